#include "harness/handouts/points_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/course/points.h"
#include "harness/handouts/course_rules.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/layout.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string methodLengthInWords(const StyleSettings& style) {
  std::vector<std::string> free;
  if (!style.countBlankLines) free.emplace_back("blank lines");
  if (!style.countCommentLines) free.emplace_back("comments");
  if (!style.countBraceLines) free.emplace_back("lone braces");
  return fmt::format("Its body may have {}{}.", counted(style.maxMethodLines, "line"),
                     free.empty() ? "" : ", not counting " + joinedWithAnd(free));
}

/// What a check's title leaves unsaid. The comments on the members do that for most of behavior.
std::string detailsOf(const CheckInfo& check, const Rubric& rubric, const std::string& language) {
  if (check.id == "style-method-length") return methodLengthInWords(rubric.style);
  if (check.id == "style-features")
    return "Do not use: " + join(rubric.style.forbidden, ", ") + ".";
  if (check.id == "reflection") {
    return fmt::format(
        "In `reflection.txt`, say what you learned, what you enjoyed, what was hard and what was "
        "helpful. It needs {} or more.",
        counted(rubric.reflectionWords, "word"));
  }
  if (check.id == "large-dictionary") {
    const std::string own =
        rubric.largeDictionary ? withThousands(rubric.largeDictionary->size()) : "over 100,000";
    return fmt::format("It has {} words, and the limit is {} s.", own, rubric.budgets.largeGames);
  }
  if (check.id == "compiles" && rubric.mends && language == "java") {
    return "If only small slips stop it, a mended copy earns the other points.";
  }
  return check.group == "style" || check.group == "advice" ? check.explanation : "";
}

/// Transcripts and tests share a row, since their names say nothing of the rules.
std::string wordsForGroup(const std::string& group, const Rubric& rubric) {
  if (group == "transcript") return "The console game prints each recorded game exactly.";
  if (group != kTestGroup) return "";
  return fmt::format(
      "The course has further tests of its own, which only grading runs. Each has {} s, and all "
      "together have {} s.",
      rubric.tests.seconds, rubric.tests.totalSeconds);
}

struct PointsRow {
  std::string name;
  std::string words;
  Hundredths points = 0;
};

PointsRow rowFor(const ScoredCheck& check, const GradingSetup& setup, const std::string& language) {
  const Rubric& rubric = setup.rubric;
  if (check.visibility == Visibility::Hidden) {
    const std::optional<Time>& until = rubric.term.hiddenUntil;
    return {"hidden", "Further checks pass, whose results you do not see" +
                          (until ? " until " + readableText(*until) : "") + "."};
  }
  const std::string shared = wordsForGroup(check.group, rubric);
  if (!shared.empty()) return {"`" + check.group + "`", shared};
  const CheckInfo& info = *std::ranges::find(setup.checks, check.id, &CheckInfo::id);
  return {"`" + check.id + "`", info.title + " " + detailsOf(info, rubric, language)};
}

PointsRow rowFor(const ManualItem& item) {
  std::string words = item.title + (item.title.ends_with('.') ? "" : ".");
  for (const Deduction& deduction : item.deductions) {
    words += fmt::format(" {} off for \"{}\".", pointsText(deduction.points), deduction.comment);
  }
  return {"by hand", words, toHundredths(item.points)};
}

std::string tableCell(const std::string& words) {
  // A bar ends a cell even between backticks.
  return replaceAll(replaceAll(markdownLine(printableLine(words)), "\\|", "|"), "|", "\\|");
}

}  // namespace

std::string pointsInWords(const GradingSetup& setup, const std::string& language) {
  std::vector<PointsRow> rows;
  for (const ScoredCheck& check : checksWithPoints(setup, language)) {
    const PointsRow own = rowFor(check, setup, language);
    auto row = std::ranges::find(rows, own.name, &PointsRow::name);
    if (row == rows.end()) row = rows.insert(row, own);
    row->points += toHundredths(check.maxScore);
  }
  std::ranges::stable_partition(rows, [](const PointsRow& row) { return row.name != "hidden"; });
  for (const ManualItem& item : setup.rubric.term.manual) rows.push_back(rowFor(item));

  Hundredths total = 0;
  std::string table = "| Points | Check | What it asks |\n|--:|---|---|\n";
  for (const auto& [name, words, points] : rows) {
    table +=
        fmt::format("| {} | {} | {} |\n", pointsText(toPoints(points)), name, tableCell(words));
    total += points;
  }
  return fmt::format(
      "The work is worth {} points. `hangjury explain` with the name of a check says more about "
      "it.\n\n{}",
      pointsText(toPoints(total)), table);
}

}  // namespace hangjury
