// <userId>-<assignmentId> - <name> - <date>/..., or without folders ... - <date> - <file>.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "harness/intake/course/layouts/layout.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Year, month, day, then the time as hhmm.
using BrightspaceTime = std::array<int, 4>;

struct BrightspaceName {
  std::array<std::string, 2> numbers;
  std::string name;
  std::string date;
  std::string file;
  const DownloadEntry* entry;
};

int monthNumber(std::string_view word) {
  constexpr std::array kMonths{"jan", "feb", "mar", "apr", "may", "jun",
                               "jul", "aug", "sep", "oct", "nov", "dec"};
  const auto month =
      std::ranges::find_if(kMonths, [&](auto name) { return word.starts_with(name); });
  return month == kMonths.end() ? 0 : static_cast<int>(month - kMonths.begin()) + 1;
}

/// Reads `Mar 4, 2025 915 PM`, `4 March 2025 21_15` and `2025-03-04 2115`, but never `3-4-2025`.
std::optional<BrightspaceTime> parseBrightspaceTime(std::string_view date) {
  std::vector<int> numbers;
  int month = 0;
  std::string half;
  for (std::string word : nameWords(replaceAll(date, ".M.", "M"))) {
    if (const std::string_view end =
            std::string_view(word).substr(std::max<size_t>(word.size(), 2) - 2);
        isAmong(end, {"am", "pm"})) {
      half = end;
      word.resize(word.size() - 2);
    }
    if (isNumber(word) && word.size() <= 4) numbers.push_back(std::stoi(word));
    if (month == 0) month = monthNumber(word);
  }
  if (month == 0 && numbers.size() > 3 && numbers[0] > 31) {
    month = numbers[1];
    numbers.erase(numbers.begin() + 1);
  }
  if (month == 0 || numbers.size() < 3) return std::nullopt;
  int time = numbers.size() > 3 ? numbers[2] * 100 + numbers[3] : numbers[2];
  if (!half.empty()) time = time % 1200 + (half == "pm" ? 1200 : 0);
  return BrightspaceTime{std::max(numbers[0], numbers[1]), month, std::min(numbers[0], numbers[1]),
                         time};
}

std::optional<BrightspaceName> parseBrightspaceName(const DownloadEntry& entry) {
  const std::vector<std::string> parts = split(replaceAll(entry.name, " - ", "/"), '/');
  const std::vector<std::string> numbers = split(parts[0], '-');
  if (parts.size() < 3 || numbers.size() != 2 || !std::ranges::all_of(numbers, isNumber)) {
    return std::nullopt;
  }
  const auto hasYear = [](const std::string& part) {
    return std::ranges::any_of(nameWords(part), [](const std::string& word) {
      return word.size() == 4 && isNumber(word) && word.starts_with("20");
    });
  };
  auto date = std::find_if(parts.begin() + 2, parts.end(), hasYear);
  if (date == parts.end()) date = parts.begin() + 2;
  std::string file = join({date + 1, parts.end()}, " - ");
  if (file.empty() && !entry.folder) file = entry.name;
  return BrightspaceName{
      {numbers[0], numbers[1]}, join({parts.begin() + 1, date}, " - "), *date, file, &entry};
}

SortedStudent brightspaceStudent(const std::string& userId,
                                 const std::vector<BrightspaceName>& files) {
  SortedStudent sorted{
      {.id = idFrom(files[0].name, userId), .person = {.name = files[0].name, .siteId = userId}}};
  std::set<std::string> dates;
  std::set<std::optional<BrightspaceTime>> times;
  for (const BrightspaceName& file : files) {
    dates.insert(file.date);
    times.insert(parseBrightspaceTime(file.date));
  }
  const bool unordered = dates.size() > 1 && times.contains(std::nullopt);
  if (unordered) {
    sorted.student.notes.emplace_back(
        "The dates do not show which attempt is the latest, so all were searched.");
  }
  for (const BrightspaceName& file : files) {
    if (unordered) {
      sorted.student.files.push_back(file.entry->as(pathIn(file.date, file.file)));
    } else if (parseBrightspaceTime(file.date) == *times.rbegin()) {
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
      people.insert(name->name);
      names.push_back(std::move(*name));
    }
  }
  // A number that different people share is the assignment's, wherever it stands.
  const size_t user =
      distinct[0].size() == 1 && people.size() > 1 && distinct[1].size() > 1 ? 1 : 0;
  std::map<std::pair<std::string, std::string>, std::vector<BrightspaceName>> byStudent;
  for (const BrightspaceName& name : names)
    byStudent[{name.numbers[user], name.name}].push_back(name);
  SortedStudents students;
  for (const auto& [key, files] : byStudent)
    students.push_back(brightspaceStudent(key.first, files));
  return students;
}

}  // namespace hangjury
