#include "reference/classic/dictionary.h"

#include <fmt/format.h>

#include <algorithm>

#include "reference/classic/data.h"
#include "reference/classic/letters.h"
#include "reference/support/disk.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

std::vector<std::filesystem::path> dictionariesIn(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::string extension = lowercased(entry.path().extension().string());
    const bool hidden = entry.path().filename().string().starts_with('.');
    std::error_code ignored;
    if (entry.is_regular_file(ignored) && !hidden && (extension == ".txt" || extension.empty())) {
      files.push_back(entry.path());
    }
  }
  if (error) throw InputError(fmt::format("cannot read {}: {}", folder.string(), error.message()));
  if (files.empty()) {
    throw InputError(fmt::format("the folder {} holds no dictionary (.txt)", folder.string()));
  }
  std::ranges::sort(files);
  return files;
}

Category loadCategory(const std::filesystem::path& file) {
  Category category(toUtf8(composed(printableLine(file.stem().string()))), readTextFile(file));
  if (category.size() == 0) {
    throw InputError(fmt::format("the dictionary {} is empty: it needs one word or phrase a line",
                                 file.string()));
  }
  return category;
}

/// Control characters and the invisible ones that editors and web pages leave behind.
std::u32string withoutInvisibles(std::u32string line) {
  std::erase_if(line, [](char32_t c) { return c == U'\u200B' || c == U'\u00AD'; });
  std::ranges::replace_if(
      line, [](char32_t c) { return c < U' ' || (c >= 0x7F && c <= 0xA0); }, U' ');
  return line;
}

bool hasLetter(std::string_view line) {
  const auto isPlainLetter = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  };
  return std::ranges::any_of(line, isPlainLetter) ||
         std::ranges::any_of(codePoints(line), isLetter);
}

/// Takes lines off `text` up to the next that has a letter, and returns that. Empty if none has.
std::string_view takePhrase(std::string_view& text) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (hasLetter(line)) return line;
  }
  return {};
}

}  // namespace

Category::Category(std::string name, std::string text)
    : name_(std::move(name)), text_(std::move(text)) {
  for (std::string_view rest = text_; !takePhrase(rest).empty();) ++size_;
}

std::string Category::phrase(size_t index) const {
  std::string_view rest = text_;
  for (size_t skipped = 0; skipped < index; ++skipped) takePhrase(rest);
  return join(splitWords(toUtf8(withoutInvisibles(composed(takePhrase(rest))))), " ");
}

std::vector<Category> loadCategories(const std::vector<std::filesystem::path>& paths) {
  std::vector<Category> categories;
  for (const auto& path : paths) {
    std::error_code ignored;
    const bool isFolder = std::filesystem::is_directory(path, ignored);
    for (const auto& file : isFolder ? dictionariesIn(path) : std::vector{path}) {
      categories.push_back(loadCategory(file));
    }
  }
  return categories;
}

std::vector<Category> builtInCategories(SpokenLanguage language) {
  const std::string folder = fmt::format("words/{}/", languageCode(language));
  std::vector<Category> categories;
  for (const EmbeddedFile& file : classicData()) {
    if (file.name.starts_with(folder)) {
      categories.emplace_back(std::filesystem::path(file.name).stem(), std::string(file.bytes));
    }
  }
  return categories;
}

}  // namespace hangjury::classic
