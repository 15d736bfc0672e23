#include "harness/intake/code/code_file.h"

#include <algorithm>

#include "harness/intake/files/file_content.h"
#include "harness/intake/intake_limits.h"
#include "reference/api.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

bool namesClash(const std::string& one, const std::string& other) {
  const auto& [shorter, longer] = std::minmax(one, other);
  return longer.starts_with(shorter) && (one == other || longer[shorter.size()] == '/');
}

}  // namespace

CodeFile::CodeFile(const HandedFile& file)
    : handed(&file),
      name(sourceNameOf(file.path)),
      isBackup(name.backup || isInSideFolder(file.path)) {
  if (!file.bytes) return;
  notSource = nonTextKind(*file.bytes);
  if (!notSource.empty()) return;
  DecodedText decoded = decodeText(*file.bytes);
  text = std::move(decoded.text);
  encoding = decoded.encoding;
}

bool CodeFile::isUsableAs(std::string_view language) const {
  return handed->bytes && notSource.empty() && name.language == language;
}

NameFit nameFit(const CodeFile& file, std::string_view className) {
  const SourceName& name = file.name;
  if (foldedName(name.stem) != foldedName(className)) return NameFit::Other;
  if (name.copy) return NameFit::Copy;
  const bool spelt =
      name.stem == className || (name.language != "java" && name.stem == snakeCased(className));
  return spelt && baseName(file.path()) == name.stem + "." + name.extension ? NameFit::Exact
                                                                            : NameFit::Misspelt;
}

std::tuple<bool, bool, size_t, NameFit> closeness(const CodeFile& file, const CodeFile& user,
                                                  std::string_view wantedStem) {
  return {file.handed->supplied, file.isBackup != user.isBackup,
          folderDistance(user.path(), file.path()), nameFit(file, wantedStem)};
}

bool isSafeSourceName(std::string_view name) {
  // A compiler takes a leading `-` for an option and `@` for a file of options.
  if (name.size() > 1000 || name.starts_with('-') || name.starts_with('@')) return false;
  return printableLine(name) == name &&
         std::ranges::none_of(split(name, '/'), [](const std::string& part) {
           return part.empty() || part == "." || part == ".." || part.size() > 240;
         });
}

bool Selection::add(const CodeFile* file, const std::string& name) {
  const auto clashes = [&](const Item& item) { return namesClash(item.source.name, name); };
  if (isOverLimit() || !isSafeSourceName(name) || std::ranges::any_of(items, clashes)) return false;
  SourceFile source{
      .path = name, .name = name, .standIn = file == nullptr || file->handed->supplied};
  if (file != nullptr) {
    source.path = printableLine(file->path());
    source.text = file->text;
  }
  items.push_back({file, std::move(source)});
  return true;
}

Selection::Item* Selection::find(const CodeFile* file) {
  const auto item = std::ranges::find(items, file, &Item::file);
  return item == items.end() ? nullptr : &*item;
}

bool Selection::isOverLimit() const { return items.size() > intake_limits::kSources; }

}  // namespace hangjury
