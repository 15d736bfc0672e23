#include "harness/grading/source_findings.h"

#include <fmt/format.h>

#include "harness/scorecard/marks.h"
#include "properties/evil/reflection.h"
#include "properties/evil/style_checks.h"
#include "properties/wording/dialect.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kMostLocations = 12;

std::string_view lineOf(std::string_view text, int number) {
  for (; number > 1 && text.find('\n') != std::string_view::npos; --number) {
    text.remove_prefix(text.find('\n') + 1);
  }
  return number == 1 ? text.substr(0, text.find('\n')) : std::string_view();
}

void addProblem(Finding& finding, const std::string& problem) {
  finding.facts.problems.push_back(problem);
  finding.message += (finding.message.empty() ? "" : "\n") + problem;
}

/// Fails the check if it pays for one of the slips.
void chargeMends(Finding& finding, const std::vector<Mend>& mends) {
  for (const Mend& mend : mends) {
    if (mend.check != finding.id) continue;
    finding.status = Status::Fail;
    addProblem(finding, mend.message);
    finding.locations.push_back({mend.file, mend.line, "", "the slip is on this line"});
  }
}

}  // namespace

Finding compilesFinding(const Build& build) {
  Finding finding =
      findingFor(buildChecks()[0], build.built ? Status::Pass : Status::Fail, build.message);
  finding.cases = 1;
  finding.detail = build.errors;
  finding.locations = build.errorLocations;
  finding.hint = build.hint;
  if (build.built) chargeMends(finding, build.mends);
  return finding;
}

Finding interfaceFinding(const Build& build, const BehaviorResults& results,
                         const Submission& submission) {
  std::vector<InterfaceProblem> problems = build.problems;
  problems.insert(problems.end(), results.problems.begin(), results.problems.end());
  Finding finding = findingFor(buildChecks()[1], problems.empty() ? Status::Pass : Status::Fail);
  finding.cases = 1;
  chargeMends(finding, build.mends);
  for (const InterfaceProblem& problem : problems) {
    addProblem(finding, problem.text);
    for (const auto& [method, frame] : results.declarations) {
      if (keyOf(method) != problem.member) continue;
      finding.locations.push_back({pathAsHandedIn(submission, frame.file), frame.line, "",
                                   "this is not declared as the assignment asks"});
    }
  }
  if (!problems.empty() && !finding.locations.empty() && build.linesTiedToSignatures) {
    std::ranges::copy(build.linesTiedToSignatures(), std::back_inserter(finding.locations));
  }

  return finding;
}

std::string mendingNotice(const std::vector<Mend>& mends) {
  std::vector<std::string> places;
  for (const Mend& mend : mends) places.push_back(fmt::format("{}:{}", mend.file, mend.line));
  return fmt::format(
      "The code cannot be used as it was handed in, so the grader mended {} ({}) in a copy, and "
      "graded that. The files themselves were not changed.",
      counted(mends.size(), "slip"), join(places, ", "));
}

std::vector<Finding> styleFindings(const std::vector<StyleViolation>& violations) {
  std::vector<Finding> findings;
  for (const CheckInfo& check : styleChecks()) {
    Finding& finding = findings.emplace_back(findingFor(check, Status::Pass));
    finding.cases = 1;
    size_t count = 0;
    for (const StyleViolation& violation : violations) {
      if (violation.check == check.id && ++count <= kMostLocations) {
        finding.locations.push_back(violation.location);
      }
    }
    if (count == 0) continue;
    finding.status = Status::Fail;
    finding.facts.placesLeftOut = count - finding.locations.size();
    finding.message = sentenceOnPlaces(finding);
  }
  return findings;
}

Finding reflectionFinding(const Submission& submission, const Rubric& rubric) {
  const std::optional<Reflection>& reflection = submission.reflection;
  if (!reflection) {
    return findingFor(
        reflectionCheck(), Status::Fail,
        "No file with \"reflection\" in its name was handed in. In reflection.txt, say "
        "what you learned, what you enjoyed, what was hard and what was helpful.");
  }
  if (!reflection->unreadable.empty()) {
    return findingFor(
        reflectionCheck(), Status::Blocked,
        fmt::format("The words of {} cannot be counted: {}. Save it as plain text, or "
                    "ask a person to read it.",
                    reflection->path, reflection->unreadable));
  }
  Finding finding = judgeReflection(reflection->path, reflection->text, rubric.reflectionWords);
  // The short one may be the starter's bare questions, with the answers in a PDF beside it.
  if (finding.status == Status::Fail && !reflection->unreadableRival.empty()) {
    finding.status = Status::Blocked;
    finding.message += fmt::format(
        " The words of {} cannot be counted. Save it as plain text, or ask a person to read it.",
        reflection->unreadableRival);
  }
  return finding;
}

void quoteSourceLines(Finding& finding, const Submission& submission) {
  std::erase_if(finding.locations, [&](const Location& location) {
    return location.line < 1 ||
           std::ranges::count(submission.sources, location.file, &SourceFile::path) == 0;
  });
  for (Location& location : finding.locations) {
    const SourceFile& source =
        *std::ranges::find(submission.sources, location.file, &SourceFile::path);
    location.source =
        shortened(printable(trimmed(lineOf(source.text, location.line)).substr(0, 400)), 200);
    location.message = shortened(printableLine(location.message), 300);
  }
}

}  // namespace hangjury
