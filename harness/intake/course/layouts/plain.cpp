// A folder, clone or archive for each student, or loose files named after them.
#include <algorithm>
#include <map>
#include <set>

#include "harness/intake/course/layouts/layout.h"
#include "harness/intake/files/file_content.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// GitHub Classroom clones `<slug>-<login>` into `<slug>-submissions`. Elsewhere the name may hold
/// the class's too, as in ann_HangmanManager.zip.
std::string loginOf(const DownloadEntry& entry, const std::string& stem) {
  const std::string parent = std::filesystem::path(entry.location).parent_path().filename();
  const size_t end = parent.rfind("-submissions");
  if (end != std::string::npos && stem.starts_with(parent.substr(0, end + 1))) {
    return stem.substr(end + 1);
  }
  const std::string owner = ownerOfLooseFile(stem + ".zip");
  const bool namesTheClass = foldedName(owner) != foldedName(stem);
  return namesTheClass && !owner.empty() && !isNumber(owner) ? owner : stem;
}

}  // namespace

SortedStudents sortPlain(const DownloadListing& listing) {
  std::set<std::string> folders;
  for (const DownloadEntry& entry : listing) {
    if (entry.folder) folders.insert(entry.name);
  }
  SortedStudents students;
  std::map<std::string, size_t> byOwner;
  const auto enrol = [&](const std::string& id, const std::string& login, DownloadedFile file) {
    students.push_back(
        {{.id = id, .person = {.name = id, .login = login}, .files = {std::move(file)}}});
    byOwner[lowercased(login)] = students.size() - 1;
  };

  std::vector<const DownloadEntry*> loose;
  for (const DownloadEntry& entry : listing) {
    if (entry.name.starts_with('.')) continue;
    if (entry.folder || isArchiveFile(entry.location)) {
      const std::string stem = entry.folder ? entry.name : stemOf(entry.name);
      enrol(folders.contains(stem) ? entry.name : stem, loginOf(entry, stem), entry.as(""));
    } else {
      loose.push_back(&entry);
    }
  }
  // Code first: a document joins its owner's work, and stands alone only if there is none.
  std::stable_partition(loose.begin(), loose.end(),
                        [](auto* entry) { return looksLikeWork(*entry); });
  for (const DownloadEntry* entry : loose) {
    const std::string owner = ownerOfLooseFile(entry->name);
    const bool code = looksLikeWork(*entry);
    const auto known = byOwner.find(owner);
    Student* student = known == byOwner.end() ? nullptr : &students[known->second].student;
    if (student != nullptr && (!code || !student->files[0].upload.name.empty())) {
      student->files.push_back(entry->as(entry->name));
    } else if (code || (!owner.empty() && (hasReflectionName(entry->name) ||
                                           !nonTextKindOfName(entry->name).empty()))) {
      const std::string stem = stemOf(entry->name);
      enrol(folders.contains(stem) ? entry->name : stem, owner, entry->as(entry->name));
      // The 1 of HangmanManager-1.java is nobody's id on a roster.
      if (isNumber(owner) && sourceNameOf(entry->name).copy)
        students.back().student.person.login.clear();
    }
  }
  return students;
}

}  // namespace hangjury
