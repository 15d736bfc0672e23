#include "harness/intake/documents/documents.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/intake/code/explanations.h"
#include "harness/intake/documents/document_text.h"
#include "harness/intake/documents/markup_text.h"
#include "harness/intake/files/file_content.h"
#include "harness/intake/files/file_name.h"
#include "harness/intake/intake_limits.h"
#include "reference/support/encoding.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

Reflection readReflection(const HandedFile& file) {
  Reflection reflection{.path = printableLine(file.path)};
  if (!file.bytes) {
    reflection.unreadable =
        file.unread.empty() ? "it is " + nonTextKindOfName(file.path) : file.unread;
    return reflection;
  }
  std::optional<std::string> text = documentText(*file.bytes);
  if (const std::string kind = nonTextKind(*file.bytes); !text && !kind.empty()) {
    reflection.unreadable = "it is " + kind;
    return reflection;
  }
  if (!text) text = decodeText(*file.bytes).text;
  if (isMarkup(file.path, *text)) text = markupText(*text);
  constexpr size_t kLimit = intake_limits::kReflectionText;
  reflection.text = shortened(printable(trimmed(*text).substr(0, 2 * kLimit)), kLimit);
  return reflection;
}

/// Whether it is ann's, as ann_hw4_reflection.txt is and anna_reflection.txt is not.
bool isNamedAfter(const HandedFile& file, const std::string& author, ExpectedGames games) {
  const std::string owner = ownerOfLooseFile(file.path, games) + ' ';
  return !author.empty() && owner.starts_with(author) &&
         owner.find_first_of("-_. ", author.size()) == author.size();
}

/// Beside a single file may lie the work of others: alice.java goes with alice-reflection.txt, and
/// never with the bob-reflection.txt of a bob.java.
void dropThoseOfOthers(std::span<const HandedFile> files, ExpectedGames games,
                       std::vector<const HandedFile*>& named) {
  const auto handedIn = std::ranges::find(files, false, &HandedFile::neighbour);
  if (handedIn == files.end()) return;
  const std::string author = ownerOfLooseFile(handedIn->path, games);
  const auto isOwn = [&](const HandedFile* file) {
    return !file->neighbour || isNamedAfter(*file, author, games);
  };
  if (std::ranges::any_of(named, isOwn)) {
    std::erase_if(named, std::not_fn(isOwn));
    return;
  }
  for (const HandedFile& other : files) {
    if (!other.neighbour || hasReflectionName(other.path)) continue;
    const std::string otherAuthor = ownerOfLooseFile(other.path, games);
    std::erase_if(named,
                  [&](const HandedFile* file) { return isNamedAfter(*file, otherAuthor, games); });
  }
}

bool mayBeOwnWriting(std::string_view path) {
  if (!isAmong(extensionOf(path),
               {"txt", "md", "html", "htm", "pdf", "doc", "docx", "rtf", "odt", "pages"})) {
    return false;
  }
  const std::string stem = foldedName(withoutCopyMarks(stemOf(path)));
  const bool wordList = stem.find("dictionary") != stem.npos || stem.starts_with("wordlist") ||
                        stem.starts_with("words") || stem.ends_with("words") || stem == "dict";
  const bool boilerplate = stem.starts_with("readme") ||
                           isAmong(stem, {"license", "cmakelists", "cmakecache", "requirements"});
  const bool generated =
      std::ranges::any_of(split(folderOf(path), '/'), [](const std::string& folder) {
        return folder.starts_with('.') || isAmong(folder, {"javadoc", "apidocs", "transcripts"});
      });
  return !wordList && !boilerplate && !generated && !isInSideFolder(path);
}

}  // namespace

size_t reflectionReadLimit(std::string_view path) {
  if (!hasReflectionName(path)) return 0;
  const bool readable =
      nonTextKindOfName(path).empty() || isAmong(extensionOf(path), {"docx", "odt", "rtf", "doc"});
  return readable ? intake_limits::kDocumentBytes : 0;
}

void takeReflection(std::span<const HandedFile> files, ExpectedGames games,
                    Submission& submission) {
  constexpr size_t kMostCompared = 10;
  std::vector<const HandedFile*> named;
  for (const HandedFile& file : files) {
    if (hasReflectionName(file.path)) named.push_back(&file);
  }
  dropThoseOfOthers(files, games, named);
  if (named.empty()) return;
  std::stable_partition(named.begin(), named.end(),
                        [](auto* file) { return file->bytes.has_value(); });
  named.resize(std::min(named.size(), kMostCompared));

  std::vector<Reflection> reflections;
  for (const HandedFile* file : named) reflections.push_back(readReflection(*file));
  std::ranges::stable_sort(reflections, std::greater(), [](const Reflection& reflection) {
    return std::tuple(!reflection.text.empty(), !isInSideFolder(reflection.path),
                      reflection.text.size(), !reflection.unreadable.empty());
  });
  submission.reflection = reflections.front();
  for (const Reflection& rival : reflections) {
    if (!rival.unreadable.empty()) submission.reflection->unreadableRival = rival.path;
  }
  const auto other =
      std::ranges::find_if(reflections.begin() + 1, reflections.end(),
                           [&](auto& one) { return one.text != reflections.front().text; });
  if (other != reflections.end()) {
    submission.notes.push_back(fmt::format("Took {} as the reflection; there is also {}.",
                                           shownPath(reflections.front().path),
                                           shownPath(other->path)));
  }
}

void noteUnusedDocuments(std::span<const HandedFile> files, ExpectedGames games,
                         Submission& submission) {
  std::vector<std::string>& names = submission.unreadDocuments;
  for (const HandedFile& file : files) {
    // Code and reflections that lose to others have notes of their own.
    if (file.neighbour || hasReflectionName(file.path) ||
        (file.bytes && mayHoldCode(file.path, games)))
      continue;
    if (std::ranges::count(submission.sources, printableLine(file.path), &SourceFile::path) > 0)
      continue;
    if (mayBeOwnWriting(file.path)) names.push_back(shownPath(file.path));
  }
  if (names.empty()) return;
  // First, so that it is kept however many notes there are.
  submission.notes.insert(submission.notes.begin(),
                          "Handed in but not read: " + firstFew(names, 5) + ".");
}

}  // namespace hangjury
