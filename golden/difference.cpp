#include "golden/difference.h"

#include <fmt/format.h>

#include <algorithm>

#include "reference/support/encoding.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kContextLines = 4;
constexpr size_t kShownBytes = 100;

/// How much of two long lines to pass over so that their difference is in view.
size_t commonStart(std::string_view expected, std::string_view actual) {
  size_t same = std::ranges::mismatch(expected, actual).in1 - expected.begin();
  if (same < kShownBytes * 3 / 4) return 0;
  same -= kShownBytes / 4;
  while (same > 0 && !startsCharacter(expected[same])) --same;
  return same;
}

std::string withVisibleSpaces(const std::vector<std::string>& lines, size_t index, size_t from) {
  if (index >= lines.size()) return "(nothing more)";
  if (lines[index].empty()) return "(an empty line)";
  const std::string part = printableLine(lines[index].substr(from, 2 * kShownBytes));
  return (from > 0 ? "..." : "") + replaceAll(shortened(part, kShownBytes), " ", "·");
}

}  // namespace

size_t firstDifference(const std::vector<std::string>& expected,
                       const std::vector<std::string>& actual) {
  return std::ranges::mismatch(expected, actual).in1 - expected.begin();
}

std::string showDifference(const std::vector<std::string>& expected,
                           const std::vector<std::string>& actual) {
  if (expected == actual) return "";
  const size_t at = firstDifference(expected, actual);
  std::string shown;
  for (size_t line = at - std::min(at, kContextLines); line < at; ++line) {
    const std::string text = shortened(printableLine(expected[line]), kShownBytes);
    shown += fmt::format("{:>8} |{}{}\n", line + 1, text.empty() ? "" : " ", text);
  }
  const bool both = at < expected.size() && at < actual.size();
  const size_t from = both ? commonStart(expected[at], actual[at]) : 0;
  return shown + fmt::format("expected | {}\n     got | {}", withVisibleSpaces(expected, at, from),
                             withVisibleSpaces(actual, at, from));
}

}  // namespace hangjury
