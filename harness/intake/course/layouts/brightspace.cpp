// <userId>-<assignmentId> - <name> - <date>/..., or without folders ... - <date> - <file>.
// Some sites put a student number before the name, and no space before the dash after it.
#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

#include "harness/intake/course/layouts/layout.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Year, month, day, hour, minute and second.
using BrightspaceTime = std::array<int, 6>;

struct BrightspaceName {
  std::array<std::string, 2> numbers;
  Person person;
  std::string date;
  std::string file;
  const DownloadEntry* entry;
};

/// The runs of letters and the runs of digits: `2nd 9p.m.` gives 2, nd, 9 and pm.
std::vector<std::string> dateWords(std::string_view date) {
  std::string text = " ";
  for (const char c : join(nameWords(date), " ") + " ") {
    if (isNumber({&c, 1}) != isNumber({&text.back(), 1})) text += ' ';
    text += c;
  }
  return splitWords(replaceAll(replaceAll(text, " p m ", " pm "), " a m ", " am "));
}

/// Whether the word is one of these, or three or more of its first letters.
bool abbreviates(const std::string& word, std::string_view names) {
  return word.size() >= 3 && (" " + std::string(names)).find(" " + word) != std::string::npos;
}

/// From 1; 0 unless it names exactly one month in English, French, Spanish, German or Dutch.
int monthNumber(const std::string& word) {
  constexpr std::array kMonths{"january janvier enero januari",
                               "february fevrier febrero februari",
                               "march mars marzo marz maart mrt",
                               "april avril abril",
                               "mayo mai mei",
                               "june juin junio",
                               "july juillet julio",
                               "augustus aout agosto",
                               "september septembre septiembre",
                               "october octobre octubre oktober",
                               "november novembre noviembre",
                               "december decembre diciembre dezember"};
  const auto fits = [&](std::string_view names) { return abbreviates(word, names); };
  if (std::ranges::count_if(kMonths, fits) != 1) return 0;
  return static_cast<int>(std::ranges::find_if(kMonths, fits) - kMonths.begin()) + 1;
}

bool isFillerInDate(const std::string& word) {
  return isAmong(word,
                 {"st", "nd", "rd", "th", "of", "at", "t", "a", "de", "h", "um", "uhr", "om"}) ||
         abbreviates(word, "monday tuesday wednesday thursday friday saturday sunday");
}

/// Reads `Mar 4, 2025 915 PM`, `4 March 2025 21_15` and `2025-03-04 2115`. It gives nothing for
/// `3-4-2025`, or for any word that it does not know, since that might mean "afternoon".
std::optional<BrightspaceTime> parseBrightspaceTime(std::string_view date) {
  std::vector<std::string> numbers;
  int month = 0;
  std::string half;
  for (const std::string& word : dateWords(date)) {
    if (isNumber(word) && word.size() <= 6) {
      numbers.push_back(word);
    } else if (word == "am" || word == "pm") {
      half = word;
    } else if (month == 0 && monthNumber(word) > 0) {
      month = monthNumber(word);
    } else if (!isFillerInDate(word)) {
      return std::nullopt;
    }
  }
  if (month > 0 && numbers.size() >= 2) {
    if (numbers[0].size() != 4) std::swap(numbers[0], numbers[1]);
    numbers.insert(numbers.begin() + 1, std::to_string(month));
  }
  if (numbers.size() < 3 || numbers[0].size() != 4) return std::nullopt;
  // A file's name cannot hold the colons of a time, so 915 is 9:15.
  while (numbers.size() > 3 && numbers[3].size() > 2) {
    const size_t cut = numbers[3].size() - 2;
    numbers.insert(numbers.begin() + 4, numbers[3].substr(cut));
    numbers[3].resize(cut);
  }
  constexpr BrightspaceTime kLatest{9999, 12, 31, 23, 59, 59};
  BrightspaceTime time{};
  if (numbers.size() > time.size()) return std::nullopt;
  std::ranges::transform(numbers, time.begin(), [](const std::string& n) { return std::stoi(n); });
  if (!half.empty()) time[3] = time[3] % 12 + (half == "pm" ? 12 : 0);
  if (!std::ranges::equal(time, kLatest, std::less_equal())) return std::nullopt;
  return time;
}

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
  std::set<std::optional<BrightspaceTime>> times;
  for (const BrightspaceName& file : files) {
    dates.insert(file.date);
    times.insert(parseBrightspaceTime(file.date));
  }
  const bool unordered = dates.size() > 1 && times.contains(std::nullopt);
  if (unordered) {
    sorted.student.doubt =
        "The dates do not show which attempt is the latest. Remove the others from the download: " +
        shortened(printableLine(join({dates.begin(), dates.end()}, "; ")), 300) + ".";
  }
  for (const BrightspaceName& file : files) {
    if (unordered || parseBrightspaceTime(file.date) == *times.rbegin()) {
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
