#include "harness/grading/solution.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/grading/running_solution.h"
#include "harness/grading/work_to_find.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string whyThereIsNone(const Rubric& rubric) {
  if (!rubric.solution) return "[own_rule] needs your solution: add [solution] with its `path`";
  if (rubric.solution->places.empty())
    return "this is the students' copy of the rubric, without the solution; use the course's own";
  return fmt::format("there is no {}, which the rubric names under [solution]",
                     printableLine(rubric.solution->places[0].string()));
}

/// Only the files that the rubric has read count, since only those go into a bundle.
Submission takeInSolution(const Rubric& rubric, const GradingOptions& options) {
  std::vector<Upload> uploads;
  for (const CourseFile& file : rubric.solution->files)
    uploads.push_back({file.path, rubric.solution->places[0].parent_path() / file.path});
  IntakeOptions intake{.assignment = rubric.assignment};
  describeWorkToFind(intake, options.rubric);
  Submission solution = takeInUploads(uploads, intake);
  if (solution.status == Intake::NotFound && !options.command.empty()) {
    intake.language = "command";
    solution = takeInUploads(uploads, intake);
  }
  if (solution.status != Intake::Found)
    throw InputError("the solution cannot be used. " + solution.message);
  return solution;
}

/// Style cannot become a rule, and a solution needs no reflection. A cause comes before its
/// effects.
std::vector<Finding> failuresAmong(std::vector<Finding> findings, const GradingSetup& setup) {
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.status != Status::Fail || !setup.counts(finding.id) ||
           isAmong(finding.group, {"style", "advice", "reflection"});
  });
  std::ranges::stable_partition(findings, [](const Finding& one) { return one.causedBy.empty(); });
  return findings;
}

void refuseAny(const std::vector<Finding>& failures, const Rubric& rubric) {
  if (failures.empty()) return;
  std::vector<std::string> replaceable;
  for (const Finding& one : failures) {
    // The checks on whole games follow the solution by themselves.
    if (one.group == "behavior" && !one.id.starts_with("game-") && !rubric.api.isConsoleProgram)
      replaceable.push_back(one.id);
  }
  const Finding& first = failures.front();
  std::vector<std::string> parts{
      fmt::format("the rubric is refused, because its solution fails {}: {}", first.id,
                  first.title),
      first.message, first.detail, first.counterexample ? first.counterexample->snippet : "",
      replaceable.empty()
          ? "Mend the solution or the rubric."
          : fmt::format(
                "Mend the solution. Or, if this is your own rule, add {} to `replaces` under [own_rule].",
                joinedWithAnd(replaceable))};
  std::erase(parts, "");
  throw InputError(join(parts, "\n\n"));
}

void goOnWithoutSolution(GradingSetup& setup, const GradingOptions& options) {
  const Rubric& rubric = setup.rubric;
  const bool isWithheld = rubric.solution && rubric.solution->places.empty();
  setup.lacksSolution = std::ranges::any_of(
      setup.leftOut, [&](const auto& check) { return setup.counts(check.first); });
  if (!options.mayLackSolution && (setup.lacksSolution || !isWithheld))
    throw InputError(whyThereIsNone(rubric));
  if (!isWithheld) setup.warnings.push_back(whyThereIsNone(rubric));
}

void judgeBySolution(const Submission& solution, GradingSetup& setup, Worker& worker,
                     const Grader& grader) {
  const auto again = runSolution(solution, setup, worker, grader.sandbox());
  setup.rubric.runningSolution = runSolution(solution, setup, worker, grader.sandbox());
  setup.leftOut.clear();
  setup.prepareJudge(grader.options());
  const Judgement survey = setup.judge->surveySolution(*again, solution.language);
  refuseAny(failuresAmong(survey.findings, setup), setup.rubric);
  for (const Finding& finding : survey.findings) {
    if (finding.status == Status::Blocked)
      setup.leftOut[finding.id] = "The course's solution leaves this nothing to judge.";
  }
  setup.remarksOnSolution = survey.notes;
}

}  // namespace

void adoptSolution(GradingSetup& setup, const GradingOptions& options, const Sandbox& sandbox) {
  const Rubric& rubric = setup.rubric;
  if (!rubric.solution && !rubric.ownRule.isSet()) return;
  for (const std::string& id : setup.judge->checksThatNeedSolution())
    setup.leftOut[id] = "This needs the course's solution, which is not here.";
  if (!rubric.solution || rubric.solution->files.empty())
    return goOnWithoutSolution(setup, options);

  GradingOptions own = options;
  if (!rubric.command.empty()) own.command = rubric.command;
  const Submission solution = takeInSolution(rubric, own);
  Grader grader(sandbox, own);
  Worker worker(grader);
  const Scorecard card = worker.grade(solution, setup);
  if (card.status == Grading::GraderError) throw SandboxError(card.message);
  const std::vector<Finding> failures =
      failuresAmong({card.checks.begin(), card.checks.end()}, setup);
  // Code that leaves things to chance disagrees with itself, and the second run says so plainly.
  const bool mayBeChance = !failures.empty() && failures[0].stage == Stage::Sharing;
  if ((failures.empty() || mayBeChance) &&
      (!setup.leftOut.empty() || rubric.api.member("") != nullptr))
    judgeBySolution(solution, setup, worker, grader);
  refuseAny(failures, rubric);
  setup.solutionSha256 = solution.sha256;
  for (const ScoredCheck& check : card.checks) {
    if (check.group != "style" || check.status != Status::Fail) continue;
    setup.warnings.push_back(
        fmt::format("The course's own solution fails {}: {}", check.id, check.title));
  }
}

}  // namespace hangjury
