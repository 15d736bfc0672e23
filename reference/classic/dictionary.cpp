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
  const std::string text = readTextFile(file);
  Category category{toUtf8(composed(printableLine(file.stem().string()))), phrasesIn(text)};
  if (category.phrases.empty()) {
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

}  // namespace

std::vector<std::string> phrasesIn(std::string_view bytes) {
  std::vector<std::string> phrases;
  for (const std::string& line : splitLines(decodeText(bytes).text)) {
    const std::u32string characters = withoutInvisibles(composed(line));
    if (std::ranges::any_of(characters, isLetter)) {
      phrases.push_back(join(splitWords(toUtf8(characters)), " "));
    }
  }
  return phrases;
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
      categories.push_back({std::filesystem::path(file.name).stem(), phrasesIn(file.bytes)});
    }
  }
  return categories;
}

}  // namespace hangjury::classic
