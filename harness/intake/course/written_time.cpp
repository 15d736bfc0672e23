#include "harness/intake/course/written_time.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <map>
#include <set>
#include <span>

#include "harness/intake/course/person.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/numbers.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Whether the word is one of these, or three or more of its first letters.
bool abbreviates(const std::string& word, std::string_view names) {
  return word.size() >= 3 && (" " + std::string(names)).find(" " + word) != std::string::npos;
}

/// From 1; 0 unless it names exactly one month in English, French, Spanish, German, Dutch,
/// Portuguese, Italian, Swedish or Polish.
int monthNumber(const std::string& word) {
  constexpr std::array kMonths{
      "january janvier enero januari janeiro gennaio stycznia styczen",
      "february fevrier febrero februari fevereiro febbraio lutego luty",
      "march mars marzo marz maart mrt marco marca marzec",
      "april avril abril aprile kwietnia kwiecien",
      "mayo mai mei maio maggio maja",
      "june juin junio junho giugno czerwca czerwiec",
      "july juillet julio julho luglio lipca lipiec",
      "augustus aout agosto augusti sierpnia sierpien",
      "september septembre septiembre setembro settembre wrzesnia wrzesien",
      "october octobre octubre oktober outubro ottobre pazdziernika",
      "november novembre noviembre novembro listopada",
      "december decembre diciembre dezember dezembro dicembre grudnia grudzien"};
  const auto fits = [&](std::string_view names) { return abbreviates(word, names); };
  if (std::ranges::count_if(kMonths, fits) != 1) return 0;
  return static_cast<int>(std::ranges::find_if(kMonths, fits) - kMonths.begin()) + 1;
}

bool isFillerInDate(const std::string& word) {
  return isAmong(word, {"st",  "nd", "rd", "th",  "er", "of",   "at",  "t",  "a", "as", "las",
                        "del", "de", "h",  "uhr", "um", "alle", "ore", "om", "o", "kl", "uur"}) ||
         abbreviates(word, "monday tuesday wednesday thursday friday saturday sunday");
}

/// What a date is made of, before it is known which number is which.
struct DateParts {
  std::vector<std::string> numbers;
  int month = 0;       ///< If it is written as a word.
  std::string half;    ///< "am", "pm" or empty.
  std::string offset;  ///< Such as " -08:00", or empty.
  int colons = 0;      ///< In the time of day.

  /// Whether a day, a month and a year stand before the time. In `5 Feb 10:00:30`, 10 is no year.
  bool mayShortenYear() const { return colons > 0 && std::ssize(numbers) == 3 + colons + 1; }
};

/// Takes an offset from UTC off the end. It can only stand after the time of day.
std::string takeOffset(std::string_view& date) {
  const size_t clock = date.find(':', date.find_first_of("0123456789"));
  const size_t start = std::min(
      {date.find_first_of("+-Z", clock), date.find("UTC", clock), date.find("GMT", clock)});
  if (start == date.npos) return "";
  std::string offset(trimmed(date.substr(start)));
  date = date.substr(0, start);
  if (offset.starts_with("UTC") || offset.starts_with("GMT")) offset.erase(0, 3);
  return " " + (offset.empty() ? "Z" : offset);
}

std::optional<DateParts> partsOf(std::string_view date) {
  DateParts parts{.offset = takeOffset(date)};
  parts.colons = static_cast<int>(std::ranges::count(date, ':'));
  const std::vector<std::string> words = dateWords(date);
  const auto firstNumber = std::ranges::find_if(words, isNumber);
  for (const std::string& word : std::span(firstNumber, words.end())) {
    if (isNumber(word) && word.size() <= 6) {
      parts.numbers.push_back(word);
    } else if (word == "am" || word == "pm") {
      parts.half = word;
    } else if (parts.month == 0 && monthNumber(word) > 0) {
      parts.month = monthNumber(word);
    } else if (!isFillerInDate(word)) {
      return std::nullopt;
    }
  }
  // Only now, because "mar." before a date with a month of its own is a Tuesday.
  if (parts.month == 0 && firstNumber != words.begin()) parts.month = monthNumber(firstNumber[-1]);
  return parts;
}

/// ` 21:15:00`, or empty if there are no numbers. Nothing if they are no time of day.
std::optional<std::string> timeOfDay(std::vector<std::string> numbers, const std::string& half) {
  if (numbers.empty()) return "";
  // A file's name cannot hold the colons of a time, so 915 is 9:15.
  while (numbers[0].size() > 2) {
    const size_t cut = numbers[0].size() - 2;
    numbers.insert(numbers.begin() + 1, numbers[0].substr(cut));
    numbers[0].resize(cut);
  }
  if (numbers.size() > 3) return std::nullopt;
  numbers.resize(3, "0");
  int hour = std::stoi(numbers[0]);
  const int minute = std::stoi(numbers[1]);
  const int second = std::stoi(numbers[2]);
  if (!half.empty() && hour <= 12) hour = hour % 12 + (half == "pm" ? 12 : 0);
  if (hour > 23 || minute > 59 || second > 59) return std::nullopt;
  return fmt::format(" {:02}:{:02}:{:02}", hour, minute, second);
}

std::string dayText(std::chrono::year_month_day day) {
  return fmt::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()},
                     unsigned{day.day()});
}

/// A spreadsheet's count of days, which shows when a cell has lost its format.
std::optional<std::string> fromSerialNumber(std::string_view date) {
  using namespace std::chrono;
  constexpr sys_days kDayZero = year{1899} / December / 30;
  constexpr double kYear2000 = 36'526;
  constexpr double kYear2100 = 73'051;
  const double serial = parseNumber<double>(replaceAll(date, ",", ".")).value_or(0);
  if (!(serial >= kYear2000 && serial < kYear2100)) return std::nullopt;
  const sys_seconds time = kDayZero + seconds(std::llround(serial * seconds(days(1)).count()));
  const sys_days day = floor<days>(time);
  if (serial == std::floor(serial)) return dayText(day);
  const hh_mm_ss clock(time - day);
  return fmt::format("{} {:02}:{:02}:{:02}", dayText(day), clock.hours().count(),
                     clock.minutes().count(), clock.seconds().count());
}

/// `Plain` is that of a date which leaves no doubt by its form, and so says nothing of others.
enum class DateOrder { Plain, DayFirst, MonthFirst, YearFirst };
using DateReadings = std::map<DateOrder, std::string>;

DateReadings readingsOf(std::string_view date) {
  if (auto serial = fromSerialNumber(trimmed(date))) return {{DateOrder::Plain, *serial}};
  std::optional<DateParts> parts = partsOf(date);
  if (!parts || parts->numbers.size() < (parts->month > 0 ? 2U : 3U)) return {};
  std::vector<std::string>& numbers = parts->numbers;
  if (parts->month > 0) numbers.insert(numbers.begin() + 1, std::to_string(parts->month));
  const auto time = timeOfDay({numbers.begin() + 3, numbers.end()}, parts->half);
  if (!time) return {};

  DateReadings readings;
  const auto read = [&](DateOrder order, const std::string& year, const std::string& month,
                        const std::string& day) {
    const bool shortYear = year.size() == 2 && parts->mayShortenYear();
    if ((year.size() != 4 && !shortYear) || month.size() > 2 || day.size() > 2) return;
    const auto civil = std::chrono::year(std::stoi(year) + (shortYear ? 2000 : 0)) /
                       std::stoi(month) / std::stoi(day);
    if (civil.ok()) readings[order] = dayText(civil) + *time + parts->offset;
  };
  if (numbers[0].size() == 4) {
    read(DateOrder::Plain, numbers[0], numbers[1], numbers[2]);
  } else if (parts->month > 0) {
    read(DateOrder::Plain, numbers[2], numbers[1], numbers[0]);
  } else {
    read(DateOrder::DayFirst, numbers[2], numbers[1], numbers[0]);
    // No country puts the month first between dots, or a short year first except between dashes.
    const size_t separator = date.find_first_of("./-");
    if (separator != date.find('.') || separator == date.npos || readings.empty())
      read(DateOrder::MonthFirst, numbers[2], numbers[0], numbers[1]);
    if (separator == date.find('-')) read(DateOrder::YearFirst, numbers[0], numbers[1], numbers[2]);
  }
  return readings;
}

std::optional<std::string> soleReading(const DateReadings& readings) {
  std::set<std::string> times;
  for (const auto& [order, time] : readings) times.insert(time);
  return times.size() == 1 ? std::optional(*times.begin()) : std::nullopt;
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
  return soleReading(readingsOf(date));
}

std::vector<std::string> withDatesRewritten(std::vector<std::string> column) {
  std::vector<DateReadings> cells;
  std::set<DateOrder> ruledOut;
  for (const std::string& cell : column) {
    const DateReadings& readings = cells.emplace_back(readingsOf(cell));
    if (readings.empty() || readings.contains(DateOrder::Plain)) continue;
    for (const auto order : {DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst}) {
      if (!readings.contains(order)) ruledOut.insert(order);
    }
  }
  for (size_t row = 0; row < column.size(); ++row) {
    if (!soleReading(cells[row])) {
      for (const DateOrder order : ruledOut) cells[row].erase(order);
    }
    column[row] = soleReading(cells[row]).value_or(column[row]);
  }
  return column;
}

}  // namespace hangjury
