// <name>_<participant>_assignsubmission_<plugin>[_]/..., or without folders ..._<plugin>_<file>.
#include <map>

#include "harness/intake/course/layouts/layout.h"
#include "reference/support/strings.h"

namespace hangjury {

SortedStudents sortMoodle(const DownloadListing& listing) {
  constexpr std::string_view kAnchor = "_assignsubmission_";
  std::map<std::string, Student> byOwner;
  for (const DownloadEntry& entry : listing) {
    const size_t anchor = entry.name.find(kAnchor);
    if (anchor == std::string::npos) continue;
    const std::string owner = entry.name.substr(0, anchor);
    const size_t gap = owner.rfind('_');
    if (gap == std::string::npos || !isNumber(owner.substr(gap + 1))) continue;

    Student& student = byOwner[owner];
    student.person = {.name = owner.substr(0, gap), .siteId = owner.substr(gap + 1)};
    student.id = idFrom(student.person.name, student.person.siteId);
    const std::string rest = entry.name.substr(anchor + kAnchor.size());
    const std::string plugin = rest.substr(0, rest.find('_'));
    std::string file = rest.substr(std::min(plugin.size() + 1, rest.size()));
    if (file.empty() && !(entry.folder && plugin == "file")) file = plugin;
    student.files.push_back(entry.as(file));
  }
  SortedStudents students;
  for (auto& [owner, student] : byOwner) students.push_back({std::move(student)});
  return students;
}

}  // namespace hangjury
