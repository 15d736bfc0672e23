#include "harness/reports/html/finding_views.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/reports/feedback.h"
#include "harness/reports/layout.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// One tile for each character of a pattern. A dash leaves its tile blank.
Views patternTiles(std::string_view pattern) {
  Views tiles;
  for (const char32_t letter : codePoints(pattern)) {
    if (letter != ' ')
      tiles.push_back({{"letter", toUtf8({&letter, 1})}, {"blank", letter == '-'}});
  }
  return tiles;
}

View familyView(const FamilyRow& row) {
  const size_t unlisted = row.size - std::min(row.size, row.words.size());
  return {{"tiles", patternTiles(row.pattern)},
          {"words", textViews(row.words)},
          {"unlisted", unlisted == 0 ? "" : withThousands(unlisted)},
          {"size", withThousands(row.size)},
          {"isExpected", row.expected},
          {"isActual", row.actual}};
}

}  // namespace

Views codeViews(const CodeLine& line) {
  Views runs;
  for (const CodeRun& run : line) runs.push_back({{"kind", run.kind}, {"text", run.text}});
  return runs;
}

Views proseViews(std::string_view prose) {
  if (prose.empty()) return {};
  std::vector<std::string> pieces = split(prose, '`');
  if (pieces.size() % 2 == 0) pieces = {std::string(prose)};
  Views runs;
  for (const std::string& piece : pieces) {
    runs.push_back({{"isCode", runs.size() % 2 == 1}, {"text", piece}});
  }
  return {View{{"runs", std::move(runs)}}};
}

Views gameViews(const Finding& finding, std::string_view language) {
  if (!finding.counterexample) return {};
  const Counterexample& game = *finding.counterexample;
  Views lines;
  const bool isCode = !game.snippet.empty();
  for (const CodeLine& line :
       colouredLines(isCode ? game.snippet : gameTable(game), isCode ? language : "")) {
    lines.push_back({{"runs", codeViews(line)}});
  }
  Views families;
  for (const FamilyRow& row : game.families) families.push_back(familyView(row));
  return {View{{"snippet", std::move(lines)},
               {"compare", !isCode && !(game.expected.empty() && game.actual.empty())},
               {"expected", game.expected},
               {"actual", game.actual},
               {"families", std::move(families)}}};
}

Views differenceViews(std::string_view text, std::string_view wanted, std::string_view got) {
  if (trimmed(text).empty()) return {};
  Views lines;
  for (const std::string& line : splitLines(text)) {
    const char* kind = line.starts_with(wanted) ? "wanted" : line.starts_with(got) ? "got" : "";
    lines.push_back({{"kind", kind}, {"text", line}});
  }
  return {View{{"lines", std::move(lines)}}};
}

Views detailViews(const Finding& finding) {
  return differenceViews(finding.detail, "expected |", "     got |");
}

std::string barLength(double part, double whole) {
  return fmt::format("{:.1f}%", whole > 0 ? std::clamp(100 * part / whole, 0.0, 100.0) : 0.0);
}

}  // namespace hangjury
