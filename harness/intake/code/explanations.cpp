#include "harness/intake/code/explanations.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/intake/code/tokens.h"
#include "harness/intake/files/file_content.h"
#include "reference/support/nearest.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string describeHanded(const HandedFile& file) {
  std::string kind = file.bytes ? nonTextKind(*file.bytes) : nonTextKindOfName(file.path);
  if (!isAmong(kind, {"", kNotText}) && !hasReflectionName(file.path)) kind += ", not source code";
  if (!file.unread.empty()) kind = file.unread;
  return shownPath(file.path) + (kind.empty() ? "" : " (" + kind + ")");
}

std::string listOfCode(std::span<const CodeFile* const> files) {
  std::vector<std::string> names;
  for (const CodeFile* file : files) names.push_back(describeHanded(*file->handed));
  return firstFew(names, 5);
}

/// That of most of the source files; empty if there are none.
std::string commonestLanguage(std::span<const HandedFile> files) {
  std::map<std::string, int> counts{{"", 0}};
  for (const HandedFile& file : files) {
    const std::string language = sourceNameOf(file.path).language;
    if (!file.neighbour && !language.empty()) ++counts[language];
  }
  return std::ranges::max_element(counts, {}, [](auto& entry) { return entry.second; })->first;
}

}  // namespace

std::string firstFew(std::vector<std::string> items, size_t most) {
  if (items.size() <= most) return join(items, ", ");
  const size_t rest = items.size() - most;
  items.resize(most);
  return fmt::format("{} and {} more", join(items, ", "), rest);
}

std::string explainNotFound(const ExpectedWork& work, std::string_view language,
                            std::span<const HandedFile> files) {
  std::vector<std::string> alike;
  std::vector<std::string> others;
  for (const HandedFile& file : files) {
    if (file.neighbour) continue;
    const bool named =
        foldedName(baseName(file.path)).find(foldedName(work.className)) != std::string::npos;
    (named ? alike : others).push_back(describeHanded(file));
  }
  alike.insert(alike.end(), others.begin(), others.end());
  const std::string handed = commonestLanguage(files);
  const bool takesIt = std::ranges::count(work.languages, handed) > 0;
  if (language.empty()) language = takesIt ? handed : work.languages.at(0);
  std::string message = fmt::format(
      "Found no {} and no other source file with a class {}. {}", work.fileName(language),
      work.className,
      alike.empty() ? "There are no files." : "What is there: " + firstFew(alike, 10) + ".");
  if (handed.empty()) {
    message += " Hand in the source code itself, saved as plain text.";
  } else if (handed != language) {
    message += fmt::format(" That is {}, but the work must be in {}.", languageTitle(handed),
                           languageTitle(language));
  }
  return message;
}

std::string explainAmbiguity(std::string_view className, std::span<const CodeFile* const> files) {
  return fmt::format(
      "There are different versions of {}, and nothing says which to grade: {}. Keep only one.",
      className, listOfCode(files));
}

void noteRepairs(const CodeFile& file, const SourceFile& source, Submission& submission) {
  const std::string path = shownPath(file.path());
  const auto note = [&](std::string text) {
    submission.notes.push_back(std::move(text));
    submission.repaired = true;
  };
  // Either spelling of a module, and any extension of C++, is a proper name.
  const bool proper =
      submission.language != "java" && nameFit(file, stemOf(source.name)) == NameFit::Exact;
  const bool sameName = stemOf(file.path()) == stemOf(source.name) &&
                        extensionOf(file.path()) == extensionOf(source.name);
  if (!sameName && !proper &&
      !(submission.language == "python" && nameFit(file, submission.className) == NameFit::Exact)) {
    note(fmt::format("Read {} as {}.", path, shownPath(baseName(source.name))));
  }
  if (file.encoding != Encoding::Utf8) {
    note(fmt::format("Converted {} from {} to plain UTF-8.", path, encodingName(file.encoding)));
  }
  if (file.encoding == Encoding::Windows1252) {
    submission.buildHints.push_back(fmt::format(
        "{} is not saved as UTF-8, so some characters may have been misread. Choose Save As in "
        "your editor, set the encoding to UTF-8, and save it again.",
        path));
  }
  if (source.text != file.text) {
    note(fmt::format("Cleaned {} of invisible characters, such as no-break spaces from pasting.",
                     path));
  }
}

void noteIgnored(const CodeFile& graded, std::span<const CodeFile* const> drafts,
                 std::span<const CodeFile* const> unused, Submission& submission) {
  if (!drafts.empty()) {
    submission.notes.push_back(fmt::format("Graded {} and ignored other versions: {}.",
                                           shownPath(graded.path()), listOfCode(drafts)));
    // `Game (1).java` may be the later work, so a person should see that it lost.
    submission.repaired |= std::ranges::any_of(drafts, [&](const CodeFile* draft) {
      return !draft->isBackup && foldedName(draft->name.stem) == foldedName(graded.name.stem);
    });
  }
  for (const CodeFile* file : unused.first(std::min<size_t>(unused.size(), 5))) {
    if (file->notSource != kNotText) continue;
    submission.buildHints.push_back(fmt::format("{} is {}.", shownPath(file->path()), kNotText));
  }
  if (!unused.empty()) {
    submission.notes.push_back(
        fmt::format("Ignored files that the class does not use: {}.", listOfCode(unused)));
  }
}

void hintAtMissingClass(std::string_view className, Submission& submission) {
  for (const SourceFile& source : submission.sources) {
    for (const Token& token : tokenize(source.text, submission.language)) {
      if (isAmong(token.text, {className, "class", "struct", "interface", "enum"})) return;
    }
  }
  const SourceFile& main = submission.sources.front();
  const char* why = trimmed(main.text).empty() ? ": the file is empty"
                    : main.text.find(className) != main.text.npos
                        ? " outside its comments and strings"
                        : "";
  submission.buildHints.push_back(
      fmt::format("{} holds no class {}{}. Was your work saved, and is this the right file?",
                  shownPath(main.path), className, why));
}

}  // namespace hangjury
