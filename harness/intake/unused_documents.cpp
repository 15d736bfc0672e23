#include "harness/intake/unused_documents.h"

#include <algorithm>

#include "harness/intake/class_search.h"
#include "harness/intake/explanations.h"
#include "harness/intake/file_name.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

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

void noteUnusedDocuments(std::span<const HandedFile> files, Submission& submission) {
  std::vector<std::string> names;
  for (const HandedFile& file : files) {
    // Code and reflections that lose to others have notes of their own.
    if (file.neighbour || hasReflectionName(file.path) || (file.bytes && mayHoldCode(file.path)))
      continue;
    if (std::ranges::count(submission.sources, printableLine(file.path), &SourceFile::path) > 0)
      continue;
    if (mayBeOwnWriting(file.path)) names.push_back(shownPath(file.path));
  }
  if (names.empty()) return;
  // First, so that it is kept however many notes there are.
  submission.notes.insert(submission.notes.begin(),
                          std::string(kUnusedDocumentsNote) + firstFew(names, 5) + ".");
}

}  // namespace hangjury
