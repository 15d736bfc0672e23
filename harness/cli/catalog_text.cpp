#include "harness/cli/catalog_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "golden/replayer.h"
#include "harness/cli/terminal.h"
#include "harness/grading/grading_setup.h"
#include "harness/grading/work_to_find.h"
#include "harness/handouts/worked_example.h"
#include "harness/reports/layout.h"
#include "reference/support/input_error.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

struct ReportTerm {
  std::string_view name;
  std::string_view kind;
  std::string_view meaning;
};

constexpr ReportTerm kReportTerms[] = {
    {"pass", "status",
     "The rule held every time that it was tried, so the check earns its points."},
    {"fail", "status",
     "The rule was broken. The report shows how, and where to look in your code."},
    {"blocked", "status",
     "The rule could not be tried, usually because of another failure. Mend that one first. The "
     "check earns nothing until then, unless it is excused."},
    {"skipped", "status",
     "The check does not apply to your language or course, or was not asked for. It counts "
     "neither for you nor against you."},
    {"excused", "status",
     "The check did not pass, but earns its points, because the failure that causes it has "
     "already cost you points."},
    {"wait", "status",
     "This cannot pass until something else is mended. Start with the first FAIL."},
    {"part", "status", "Some checks of the group pass, and some do not."},
    {"held", "status",
     "The grader cannot settle this grade. It stays out of the gradebook until a person decides."},
    {"listed", "status",
     "The grade counts, but a person is asked to look at the work, because something is in doubt."},
    {"build", "group",
     "Your code compiles, and has the class and members that the assignment asks for. Little "
     "else can be tried until it does."},
    {"behavior", "group",
     "Your code plays many games, and each check watches one rule of the assignment. A failure "
     "shows the smallest game found that breaks the rule."},
    {"transcript", "group",
     "The console game is played on your code, and what it prints is compared with a recorded "
     "game. To see one again: hangjury replay transcript/NAME ."},
    {"test", "group", "These are tests that your course wrote itself."},
    {"style", "group",
     "Your source is read, not run, and compared with your course's rules of style."},
    {"advice", "group",
     "These are ways to make working code better. They cost no points unless your course gives "
     "them some."},
};

std::string paragraph(std::string_view prose) { return hanging("  ", prose, proseColumns()); }

/// The rubric if it is for this game, and otherwise the game's default one.
Rubric rubricOfGame(const Assignment& assignment, const std::string& rubric) {
  return rubricFor({.rubric = assignmentOf(rubric) == assignment.name ? rubric : ""},
                   assignment.name);
}

/// In the user's own course if that has the check, and otherwise in the first that does.
std::string exampleSection(const std::string& id, const Assignment& assignment,
                           const std::string& rubric) {
  const std::string own = workedExample(id, rubricOfGame(assignment, rubric), proseColumns());
  if (!own.empty()) return "\nFor example, right code does this:\n\n" + folded(own, proseColumns());
  for (const Rubric& course : builtInCourses(assignment.name)) {
    const std::string example = workedExample(id, course, proseColumns());
    if (example.empty()) continue;
    return fmt::format("\nFor example, under the rubric {}, right code does this:\n\n{}",
                       course.name, folded(example, proseColumns()));
  }
  return "";
}

template <typename Info>
void addUnlisted(std::vector<Info>& list, const std::vector<Info>& more) {
  for (const Info& one : more) {
    if (std::ranges::count(list, one.id, &Info::id) == 0) list.push_back(one);
  }
}

/// In the words of the rubric, if it is for this game, and with the checks of the other courses.
Catalog catalogWithTranscripts(const Assignment& assignment, const std::string& rubric = {}) {
  Catalog catalog = assignment.catalog(rubricOfGame(assignment, rubric));
  std::vector<Rubric> courses = builtInCourses(assignment.name);
  // No built-in course has a solution, so one is imagined for the checks that need it.
  Rubric& withSolution = courses.emplace_back(rubricOfGame(assignment, ""));
  withSolution.solution.emplace();
  withSolution.ownRule.title = kOwnRuleTitle;
  withSolution.api.members.push_back(parseMember("", "boolean isOver()"));
  for (const Rubric& course : courses) {
    const Catalog more = assignment.catalog(course);
    addUnlisted(catalog.checks, more.checks);
    addUnlisted(catalog.diagnoses, more.diagnoses);
  }
  catalog.checks.push_back(transcriptCheck("NAME"));
  catalog.checks.push_back(testCheck("NAME"));
  return catalog;
}

std::vector<DiagnosisInfo> diagnosesOf(const CheckInfo& check, const Catalog& catalog) {
  std::vector<DiagnosisInfo> diagnoses;
  std::ranges::copy_if(
      catalog.diagnoses, std::back_inserter(diagnoses),
      [&](const DiagnosisInfo& one) { return one.check == check.id || one.check == check.group; });
  return diagnoses;
}

std::string explainCheck(const CheckInfo& check, const Catalog& catalog,
                         const std::string& example) {
  std::string text = wrapped(fmt::format("{} (a check of the group {}; stage: {})", check.id,
                                         check.group, titleOf(check.stage)),
                             proseColumns());
  text += fmt::format("\n{}\n{}{}", paragraph(check.title), paragraph(check.explanation), example);
  const std::vector<DiagnosisInfo> diagnoses = diagnosesOf(check, catalog);
  if (!diagnoses.empty()) text += "\nMistakes that it can name:\n";
  for (const DiagnosisInfo& one : diagnoses)
    text += hanging(fmt::format("  {:<32} ", one.id), one.mistake, proseColumns());
  return text;
}

std::string explainDiagnosis(const DiagnosisInfo& diagnosis) {
  return fmt::format("{} (a mistake found by {})\n\n{}\n{}", diagnosis.id, diagnosis.check,
                     paragraph("Students who make it " + diagnosis.mistake + "."),
                     paragraph(diagnosis.hint));
}

}  // namespace

std::string listOfChecks(const std::string& rubric) {
  std::string text;
  for (const Assignment& assignment : assignments()) {
    text +=
        fmt::format("{}Checks of the assignment {}\n", text.empty() ? "" : "\n", assignment.name);
    for (const CheckInfo& check : catalogWithTranscripts(assignment, rubric).checks) {
      text += fmt::format("  {:<27} {}\n", check.id, check.title);
    }
  }
  return text;
}

std::string checksPage() {
  std::string page =
      "# Checks and diagnoses\n\nGenerated by `hangjury explain --markdown`. "
      "A diagnosis is reported only when it explains every step\n"
      "that its check has seen. Points are set by the [rubric](rubric.md).\n";
  for (const Assignment& assignment : assignments()) {
    page += fmt::format("\n## Assignment `{}`\n", assignment.name);
    const Catalog catalog = catalogWithTranscripts(assignment);
    for (const CheckInfo& check : catalog.checks) {
      page += fmt::format("\n### `{}` ({})\n\n**{}** {}\n", check.id, check.group, check.title,
                          check.explanation);
      const std::vector<DiagnosisInfo> diagnoses = diagnosesOf(check, catalog);
      if (!diagnoses.empty())
        page += "\n| Diagnosis | Students who make it | Hint |\n|---|---|---|\n";
      for (const DiagnosisInfo& one : diagnoses) {
        page += fmt::format("| `{}` | {} | {} |\n", one.id, one.mistake, one.hint);
      }
    }
  }
  return page;
}

std::string explainId(const std::string& id, const std::string& rubric) {
  for (const std::string group : {"test/", "transcript/"}) {
    if (!id.starts_with(group) || id == group + "NAME") continue;
    return replaceAll(explainId(group + "NAME", rubric), "NAME",
                      printableLine(id.substr(group.size())));
  }
  std::vector<std::string> known;
  for (const ReportTerm& term : kReportTerms) {
    if (term.name == lowercased(id)) {
      return fmt::format("{} (a {})\n\n{}", term.name, term.kind, paragraph(term.meaning));
    }
    known.emplace_back(term.name);
  }
  for (const Assignment& assignment : assignments()) {
    const Catalog catalog = catalogWithTranscripts(assignment, rubric);
    for (const CheckInfo& check : catalog.checks) {
      if (check.id == id)
        return explainCheck(check, catalog, exampleSection(id, assignment, rubric));
      known.push_back(check.id);
    }
    for (const DiagnosisInfo& diagnosis : catalog.diagnoses) {
      if (diagnosis.id == id) {
        return explainDiagnosis(diagnosis) + exampleSection(diagnosis.check, assignment, rubric);
      }
      known.push_back(diagnosis.id);
    }
  }
  throw InputError(fmt::format("there is no check or diagnosis \"{}\"; did you mean \"{}\"?", id,
                               nearest(id, known)));
}

}  // namespace hangjury
