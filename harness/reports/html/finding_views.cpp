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
  std::vector<std::string> letters;
  for (const char c : pattern) {
    const bool continuesCharacter = !startsCharacter(c) && !letters.empty();
    if (continuesCharacter) {
      letters.back() += c;
    } else if (c != ' ') {
      letters.emplace_back(1, c);
    }
  }
  Views tiles;
  for (const std::string& letter : letters) {
    tiles.push_back({{"letter", letter}, {"blank", letter == "-"}});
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
  return {View{{"hasSnippet", !lines.empty()},
               {"snippet", std::move(lines)},
               {"compare", !isCode && !(game.expected.empty() && game.actual.empty())},
               {"expected", game.expected},
               {"actual", game.actual},
               {"hasFamilies", !families.empty()},
               {"families", std::move(families)}}};
}

Views detailViews(const Finding& finding) {
  if (trimmed(finding.detail).empty()) return {};
  Views lines;
  const std::vector<std::string> texts = splitLines(finding.detail);
  // That of a transcript ends with the recorded line and the one that was printed in its place.
  const size_t wanted = finding.group == "transcript" ? texts.size() - 2 : texts.size();
  for (size_t i = 0; i < texts.size(); ++i) {
    lines.push_back({{"kind", i < wanted    ? ""
                              : i == wanted ? "wanted"
                                            : "got"},
                     {"text", texts[i]}});
  }
  return {View{{"lines", std::move(lines)}}};
}

std::string barLength(double part, double whole) {
  return fmt::format("{:.1f}%", whole > 0 ? std::clamp(100 * part / whole, 0.0, 100.0) : 0.0);
}

}  // namespace hangjury
