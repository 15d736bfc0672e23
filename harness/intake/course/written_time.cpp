#include "harness/intake/course/written_time.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "harness/intake/course/person.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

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

}  // namespace

std::vector<std::string> dateWords(std::string_view date) {
  std::string text = " ";
  for (const char c : join(nameWords(date), " ") + " ") {
    if (isNumber({&c, 1}) != isNumber({&text.back(), 1})) text += ' ';
    text += c;
  }
  return splitWords(replaceAll(replaceAll(text, " p m ", " pm "), " a m ", " am "));
}

std::optional<std::string> parseWrittenTime(std::string_view date) {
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
  constexpr std::array kLatest{9999, 12, 31, 23, 59, 59};
  std::array<int, kLatest.size()> time{};
  if (numbers.size() > time.size()) return std::nullopt;
  std::ranges::transform(numbers, time.begin(), [](const std::string& n) { return std::stoi(n); });
  if (!half.empty()) time[3] = time[3] % 12 + (half == "pm" ? 12 : 0);
  if (!std::ranges::equal(time, kLatest, std::less_equal())) return std::nullopt;
  const std::string day = fmt::format("{}-{:02}-{:02}", time[0], time[1], time[2]);
  return numbers.size() == 3 ? day
                             : fmt::format("{} {:02}:{:02}:{:02}", day, time[3], time[4], time[5]);
}

}  // namespace hangjury
