// <userId>-<assignmentId> - <name> - <date>/..., or without folders ... - <date> - <file>.
// Some sites put a student number before the name, and no space before the dash after it.
#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

#include "harness/intake/course/layouts/layout.h"
#include "harness/intake/course/written_time.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

struct BrightspaceName {
  std::array<std::string, 2> numbers;
  Person person;
  std::string date;
  std::string file;
  const DownloadEntry* entry;
};

/// `N0123456` or `jdoe`, as against `Kim` in `Kim - Lee`.
bool isStudentNumber(const std::string& part) {
  const bool login = part.find_first_not_of("abcdefghijklmnopqrstuvwxyz._") == part.npos;
  return part.find(' ') == part.npos && (login || part.find_first_of("0123456789") != part.npos);
}

std::optional<BrightspaceName> parseBrightspaceName(const DownloadEntry& entry) {
  const std::vector<std::string> parts = split(replaceAll(entry.name, "- ", "/"), '/');
  const std::vector<std::string> numbers = split(trimmed(parts[0]), '-');
  if (parts.size() < 3 || numbers.size() != 2 || !std::ranges::all_of(numbers, isNumber)) {
    return std::nullopt;
  }
  const auto text = [](auto from, auto to) { return std::string(trimmed(join({from, to}, "- "))); };
  auto date = std::find_if(parts.begin() + 2, parts.end(), [](const std::string& part) {
    return std::ranges::count_if(dateWords(part), isNumber) >= 2;
  });
  if (date == parts.end()) date = parts.begin() + 2;
  auto name = parts.begin() + 1;
  BrightspaceName parsed{.numbers = {numbers[0], numbers[1]},
                         .date = text(date, date + 1),
                         .file = text(date + 1, parts.end()),
                         .entry = &entry};
  if (date - name > 1 && isStudentNumber(text(name, name + 1))) {
    parsed.person.studentNumber = trimmed(*name++);
  }
  parsed.person.name = text(name, date);
  if (parsed.file.empty() && !entry.folder) {
    parsed.file = entry.name;
    parsed.date = stemOf(parsed.date);
  }
  return parsed;
}

SortedStudent brightspaceStudent(const std::string& userId,
                                 const std::vector<BrightspaceName>& files) {
  SortedStudent sorted{{.id = idFrom(files[0].person.name, userId), .person = files[0].person}};
  sorted.student.person.siteId = userId;
  std::set<std::string> dates;
  std::set<std::optional<std::string>> times;
  for (const BrightspaceName& file : files) {
    dates.insert(file.date);
    times.insert(parseWrittenTime(file.date));
  }
  const bool unordered = dates.size() > 1 && times.contains(std::nullopt);
  if (!unordered) {
    sorted.student.submitted = times.rbegin()->value_or(*dates.begin());
  } else {
    sorted.student.doubt =
        "The dates do not show which attempt is the latest. Remove the others from the download: " +
        shortened(printableLine(join({dates.begin(), dates.end()}, "; ")), 300) + ".";
  }
  for (const BrightspaceName& file : files) {
    if (unordered || parseWrittenTime(file.date) == *times.rbegin()) {
      sorted.student.files.push_back(file.entry->as(file.file));
    } else {
      sorted.setAsideAsOlder(file.entry->name);
    }
  }
  return sorted;
}

}  // namespace

SortedStudents sortBrightspace(const DownloadListing& listing) {
  std::vector<BrightspaceName> names;
  std::array<std::set<std::string>, 2> distinct;
  std::set<std::string> people;
  for (const DownloadEntry& entry : listing) {
    if (std::optional<BrightspaceName> name = parseBrightspaceName(entry)) {
      distinct[0].insert(name->numbers[0]);
      distinct[1].insert(name->numbers[1]);
      people.insert(name->person.name);
      names.push_back(std::move(*name));
    }
  }
  // A number that different people share is the assignment's, wherever it stands.
  const size_t user =
      distinct[0].size() == 1 && people.size() > 1 && distinct[1].size() > 1 ? 1 : 0;
  std::map<std::pair<std::string, std::string>, std::vector<BrightspaceName>> byStudent;
  for (const BrightspaceName& name : names)
    byStudent[{name.numbers[user], name.person.name}].push_back(name);
  SortedStudents students;
  for (const auto& [key, files] : byStudent)
    students.push_back(brightspaceStudent(key.first, files));
  return students;
}

}  // namespace hangjury
