#include <fmt/format.h>

#include <algorithm>

#include "harness/reports/feedback.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/layout.h"
#include "harness/reports/paint.h"
#include "harness/reports/renderers.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kBodyIndent = 6;

/// Gathers the report's sections, which blank lines keep apart.
class TerminalReport {
 public:
  TerminalReport(const Scorecard& card, const ReportOptions& options)
      : card_(card), color_(options.color), columns_(options.columns) {}

  std::string draw() {
    const Outline outline = outlineOf(card_);
    for (const std::string& headline : headlinesOf(card_)) add(wrapped(headline, columns_));
    if (!card_.notBegun.empty()) add(wrapped(card_.notBegun, columns_));
    for (const Problem& problem : outline.problems) addProblem(problem);
    addPasses(outline.groups);
    addNotes(outline);
    addScore(outline.groups);
    return join(sections_, "\n");
  }

 private:
  void add(std::string section) {
    if (!section.empty()) sections_.push_back(std::move(section));
  }

  /// "FAIL  tie-break  0/8   When families tie, ..."
  std::string heading(std::string_view status, std::string_view style, std::string_view name,
                      std::string_view points, std::string_view text) const {
    const std::string label = fmt::format("{}  {}  {}   ", status, name, points);
    return painted(hanging(label, text, columns_), style, color_, status.size());
  }

  void addProblem(const Problem& problem) {
    const auto [verdict, name, points, title] = headingOf(problem);
    add(heading(verdict, inkOf(problem), name, points, title));
    std::vector<Passage> passages = passagesOf(problem);
    // The first line of the report has said why the work was not graded.
    std::erase_if(passages, [&](const Passage& passage) { return passage.text == card_.message; });
    add(indented(plainText(passages, columns_ - kBodyIndent), kBodyIndent));
  }

  void addPasses(const std::vector<GroupOutline>& groups) {
    std::vector<const GroupOutline*> shown;
    size_t pointColumns = 0;
    size_t nameColumns = 0;
    for (const GroupOutline& group : groups) {
      if (std::ranges::none_of(group.checks, [](const ScoredCheck* check) {
            return check->excused || (check->status == Status::Pass && !isMereAdvice(*check));
          })) {
        continue;
      }
      shown.push_back(&group);
      nameColumns = std::max(nameColumns, columnsOf(group.name));
      pointColumns = std::max(pointColumns, pointsOf(group.checks).size());
    }
    std::string lines;
    for (const GroupOutline* group : shown) {
      const bool whole = group->passed.size() == group->checks.size();
      lines += heading(whole ? "PASS" : "PART", whole ? ink::kGreen : ink::kYellow,
                       padded(group->name, nameColumns),
                       padded(pointsOf(group->checks), pointColumns), passesText(*group));
    }
    add(lines);
  }

  std::string passesText(const GroupOutline& group) const {
    const size_t passed = group.passed.size();
    const size_t all = group.checks.size();
    std::string text = passed == all ? fmt::format("all {} checks", all)
                                     : fmt::format("{} of {} checks", passed, all);
    if (passed > 0 && passed <= (group.name == "transcript" ? 2 : 3)) {
      text = (passed == all ? "" : text + ": ") + idsOf(group.passed);
    } else if (group.name == "behavior" && card_.games > 1) {
      text += fmt::format(", in {} games", withThousands(card_.games));
    }
    return text + excusedAmong(group.checks);
  }

  void addNotes(const Outline& outline) {
    std::string lines;
    for (const std::string& note : remarksOf(card_)) lines += hanging("Note: ", note, columns_);
    const auto rule = std::ranges::find_if(outline.problems, [](const Problem& problem) {
      return problem.kind == Problem::Kind::Failure &&
             (problem.check().group != "transcript" || !problem.check().diagnosis.empty());
    });
    if (card_.status == Grading::Graded && rule != outline.problems.end()) {
      const ScoredCheck& check = rule->check();
      lines += fmt::format("To learn more: hangjury explain {}\n",
                           check.diagnosis.empty() ? check.id : check.diagnosis);
    }
    add(lines);
  }

  void addScore(const std::vector<GroupOutline>& groups) {
    std::vector<std::string> losses;
    for (const GroupOutline& group : groups) {
      if (pointsLostOn(group.checks) > 0)
        losses.push_back(group.name + " " + pointsOf(group.checks));
    }
    const bool graded = card_.status == Grading::Graded;
    const std::string style(graded && losses.empty() && card_.notFinal.empty() ? ink::kGreen
                                                                               : ink::kBold);
    std::string line = painted(scoreLine(card_), style, color_);
    if (graded && !losses.empty()) line += "   (" + join(losses, ", ") + ")";
    add(line + "\n");
  }

  const Scorecard& card_;
  bool color_;
  size_t columns_;
  std::vector<std::string> sections_;
};

}  // namespace

std::string textReport(const Scorecard& card, const ReportOptions& options) {
  if (options.rows > 0) return screenReport(card, options);
  return withoutWorkflowCommands(TerminalReport(card, options).draw());
}

}  // namespace hangjury
