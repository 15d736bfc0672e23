#include "harness/grading/grading_setup.h"

#include <fmt/format.h>

#include "harness/course/built_in.h"
#include "harness/course/rubric_file.h"
#include "harness/grading/solution.h"
#include "harness/scorecard/scoring.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

/// "FILE:LINE" for the first line of a rubric that holds `text`.
std::string placeOf(const std::string& text, const std::string& rubricFile) {
  const std::string all = readTextFile(rubricFile);
  const std::string_view before = std::string_view(all).substr(0, all.find(text));
  return fmt::format("{}:{}", rubricFile, 1 + std::ranges::count(before, '\n'));
}

/// Which transcripts and tests there are is known only once the rubric has been read.
void refuseUnknownChecks(const Rubric& rubric, const std::string& rubricFile,
                         const std::vector<std::string>& known) {
  std::set<std::string> named = rubric.off;
  for (const auto& entry : rubric.checkPoints) named.insert(entry.first);
  for (const auto& entry : rubric.visibility) named.insert(entry.first);
  for (const std::string& id : named) {
    if (id.find('/') == id.npos || std::ranges::count(known, id) > 0) continue;
    throw InputError(
        fmt::format("{}: `{}` is not among the {}; did you mean `{}`?", placeOf(id, rubricFile),
                    printableLine(id),
                    id.starts_with(kTestPrefix) ? "course's tests" : "transcripts that are played",
                    nearest(id, known)));
  }
}

/// Refuses now what would otherwise fail in the middle of a class.
std::vector<TestMethod> testsOf(const Rubric& rubric, const std::string& rubricFile,
                                const Sandbox& sandbox) {
  if (rubric.tests.sources.files.empty() && !rubric.groupPoints.contains(std::string(kTestGroup))) {
    return {};
  }
  std::vector<TestMethod> tests = findTests(rubric, sandbox);
  if (tests.empty()) {
    throw InputError(fmt::format("{}: JUnit 5 finds no test to run in the `sources` under [tests].",
                                 placeOf("sources", rubricFile)));
  }
  return tests;
}

}  // namespace

void requireConsoleGame(const Rubric& rubric) {
  if (hasConsoleGame(rubric)) return;
  throw InputError(
      fmt::format("the rubric \"{}\" has no console game to play, record or replay, since its "
                  "class has other roles or signatures than the default one. Use hangjury check "
                  "to try a solution",
                  rubric.name));
}

Rubric rubricFor(const GradingOptions& options, const std::string& assignment) {
  const Assignment& game = assignmentNamed(assignment);
  const auto& kept = options.rubricDefaults;
  Rubric rubric = loadRubric(options.rubric, assignment, game.catalog,
                             kept.contains(assignment) ? kept.at(assignment) : "");
  if (game.checksThatDoNotApply != nullptr) {
    for (const std::string& id : game.checksThatDoNotApply(rubric)) rubric.inapplicable.insert(id);
  }
  if (!options.transcripts.empty()) requireConsoleGame(rubric);
  rubric.usesInstalledJava = isBuiltInRubric(options.rubric);
  rubric.seed = options.seed.value_or(rubric.seed);
  std::ranges::copy(options.transcripts, std::back_inserter(rubric.transcripts));
  std::ranges::copy(options.dictionaries, std::back_inserter(rubric.dictionaries));
  return rubric;
}

GradingSetup::GradingSetup(const GradingOptions& options, const std::string& assignment,
                           const Sandbox& sandbox)
    : rubric(rubricFor(options, assignment)), tests(testsOf(rubric, options.rubric, sandbox)) {
  prepareJudge(options);
  std::vector<std::string> chosen = options.only;
  std::vector<std::string> names;
  for (const CheckInfo& check : checks) names.insert(names.end(), {check.id, check.group});
  refuseUnknownChecks(rubric, options.rubric, names);
  for (std::string& name : chosen) {
    if (name == "transcripts") name = "transcript";
    if (std::ranges::find(names, name) != names.end()) continue;
    if (std::ranges::count(assignmentNamed(assignment).catalog(rubric).checks, name,
                           &CheckInfo::id) > 0)
      throw InputError(
          fmt::format("--only: the rubric gives \"{}\" no points, so it is not judged.", name));
    throw InputError(fmt::format("--only: there is no check or group \"{}\"; did you mean \"{}\"?",
                                 printableLine(name), nearest(name, names)));
  }
  adoptSolution(*this, options, sandbox);  // On every check, whichever are chosen.
  only = std::move(chosen);
}

void GradingSetup::prepareJudge(const GradingOptions& options) {
  const Assignment& game = assignmentNamed(rubric.assignment);
  judge = game.makeJudge(rubric, options.thorough);
  checks = game.catalog(rubric).checks;
  // A rule that the rubric neither weighs nor gives points is not judged.
  std::erase_if(checks, [&](const CheckInfo& check) {
    return check.group == "behavior" && !rubric.checkPoints.contains(check.id);
  });
  std::vector<CheckInfo> fromFiles = judge->transcripts();
  for (const TestMethod& test : tests) fromFiles.push_back(test.check);
  const auto afterBehavior = std::ranges::find_if(checks, [](const CheckInfo& check) {
    return check.group != "build" && check.group != "behavior";
  });
  checks.insert(afterBehavior, fromFiles.begin(), fromFiles.end());
}

bool GradingSetup::applies(const CheckInfo& check, const Language& language) const {
  const bool isStyle = check.group == "style" || check.group == "advice";
  return (!isStyle || language.hasStyle) && (check.group != kTestGroup || language.hasJunit) &&
         judge->applies(check.id, language) && !leftOut.contains(check.id);
}

bool GradingSetup::counts(const std::string& id) const {
  const auto check = std::ranges::find(checks, id, &CheckInfo::id);
  return check != checks.end() && !isTurnedOff(rubric, id, check->group);
}

bool GradingSetup::wants(const std::string& id) const {
  const auto check = std::ranges::find(checks, id, &CheckInfo::id);
  if (check == checks.end() || isTurnedOff(rubric, id, check->group)) return false;
  return only.empty() || std::ranges::any_of(only, [&](const std::string& name) {
           return name == id || name == check->group;
         });
}

}  // namespace hangjury
