// A folder, clone or archive for each student, or loose files named after them.
#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "harness/intake/course/layouts/layout.h"
#include "harness/intake/files/file_content.h"
#include "harness/intake/files/file_name.h"
#include "harness/intake/intake_limits.h"
#include "reference/support/nearest.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// GitHub Classroom clones `<slug>-<login>` into `<slug>-submissions`. Elsewhere the name may hold
/// the class's too, as in ann_WordGame.zip.
std::string loginOf(const DownloadEntry& entry, const std::string& stem, ExpectedGames games) {
  const std::string parent = std::filesystem::path(entry.location).parent_path().filename();
  const size_t end = parent.rfind("-submissions");
  if (end != std::string::npos && stem.starts_with(parent.substr(0, end + 1))) {
    return stem.substr(end + 1);
  }
  const std::string owner = ownerOfLooseFile(stem + ".zip", games);
  const bool namesTheClass = foldedName(owner) != foldedName(stem);
  return namesTheClass && !owner.empty() && !isNumber(owner) ? owner : stem;
}

using StudentsByOwner = std::map<std::string, size_t>;

/// For ann_Helper.java or Helper-ann.java: Ann's position, and Helper.java. If there is also an
/// ann_lee, ann_lee_Helper.java is hers. Nothing if the name fits nobody, or two students.
std::optional<std::pair<size_t, std::string>> splitOffOwner(const std::string& name,
                                                            const StudentsByOwner& byOwner) {
  const std::string stem = stemOf(name);
  std::optional<std::pair<size_t, std::string>> front;
  std::optional<std::pair<size_t, std::string>> back;
  for (size_t gap = 1; gap + 1 < stem.size(); ++gap) {
    if (std::string_view("-_. ").find(stem[gap]) == std::string_view::npos) continue;
    if (const auto owner = byOwner.find(lowercased(stem.substr(0, gap))); owner != byOwner.end()) {
      front = {owner->second, name.substr(name.find_first_not_of("-_ ", gap + 1))};
    }
    if (const auto owner = byOwner.find(lowercased(stem.substr(gap + 1)));
        !back && owner != byOwner.end()) {
      back = {owner->second, std::string(trimmed(stem.substr(0, gap))) + name.substr(stem.size())};
    }
  }
  if (front && back) return std::nullopt;
  return front ? front : back;
}

/// Gives a file that is no solution by itself to the student whom it is named after, if any.
bool joinAsHelper(const DownloadEntry& entry, const StudentsByOwner& byOwner,
                  const IntakeOptions& options, SortedStudents& students) {
  const auto helper = splitOffOwner(entry.name, byOwner);
  if (!helper) return false;
  // ann_lee_WordGame.java is not Ann's, however little it holds.
  const bool namesAnother =
      ownerOfLooseFile(entry.name, options.games) != lowercased(stemOf(entry.name)) &&
      stemOf(helper->second).find_first_of("-_. ") != std::string::npos;
  if (namesAnother || sourceNameOf(entry.name).language.empty() ||
      takeInUploads({{entry.name, entry.location}}, options).status != Intake::NotFound) {
    return false;
  }
  std::vector<DownloadedFile>& files = students[helper->first].student.files;
  const bool importedAsNamed = std::ranges::any_of(files, [&](const DownloadedFile& file) {
    const auto text = readStart(file.upload.location, intake_limits::kSourceBytes);
    return text && text->find(stemOf(entry.name)) != std::string::npos;
  });
  files.push_back(entry.as(importedAsNamed ? entry.name : helper->second));
  return true;
}

}  // namespace

SortedStudents sortPlain(const DownloadListing& listing, const IntakeOptions& options) {
  std::set<std::string> folders;
  for (const DownloadEntry& entry : listing) {
    if (entry.folder) folders.insert(entry.name);
  }
  SortedStudents students;
  StudentsByOwner byOwner;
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
      enrol(folders.contains(stem) ? entry.name : stem, loginOf(entry, stem, options.games),
            entry.as(""));
    } else {
      loose.push_back(&entry);
    }
  }
  // Code first: a document joins its owner's work, and stands alone only if there is none.
  // Among the code, "ann" has to be known before "ann_helper" is met.
  std::ranges::stable_sort(loose, {}, [&](const DownloadEntry* entry) {
    return std::pair(!looksLikeWork(*entry, options.games),
                     ownerOfLooseFile(entry->name, options.games).size());
  });
  for (const DownloadEntry* entry : loose) {
    const std::string owner = ownerOfLooseFile(entry->name, options.games);
    const bool code = looksLikeWork(*entry, options.games);
    const auto known = byOwner.find(owner);
    Student* student = known == byOwner.end() ? nullptr : &students[known->second].student;
    if (student != nullptr && (!code || !student->files[0].upload.name.empty())) {
      student->files.push_back(entry->as(entry->name));
    } else if (joinAsHelper(*entry, byOwner, options, students)) {
      continue;
    } else if (code || (!owner.empty() && (hasReflectionName(entry->name) ||
                                           !nonTextKindOfName(entry->name).empty()))) {
      const std::string stem = stemOf(entry->name);
      enrol(folders.contains(stem) ? entry->name : stem, owner, entry->as(entry->name));
      // The 1 of WordGame-1.java is nobody's id on a roster.
      if (isNumber(owner) && sourceNameOf(entry->name).copy)
        students.back().student.person.login.clear();
    }
  }
  return students;
}

}  // namespace hangjury
