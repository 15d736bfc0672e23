#include "harness/classroom/test_class.h"

#include <chrono>
#include <utility>

#include "harness/classroom/rescoring.h"
#include "harness/scorecard/scoring.h"
#include "reference/support/disk.h"

namespace hangjury {
namespace {

Scorecard madeUpCard(const Submission& submission, const Rubric& rubric) {
  const std::string code = submission.sources.empty() ? "broken" : submission.sources[0].text;
  const bool builds = code.find("broken") == code.npos;
  const bool wrongTies = code.find("ties") != code.npos && !rubric.contract.ties.empty();
  Scorecard card{.assignment = "evil",
                 .submissionId = submission.id,
                 .status = builds ? Grading::Graded : Grading::NotBuilt};
  const auto add = [&](const CheckInfo& check, bool passes) {
    card.checks.push_back({findingFor(check, passes ? Status::Pass : Status::Fail)});
  };
  add({"compiles", "build"}, builds);
  add({"tie-break", "behavior"}, builds && !wrongTies);
  if (!builds) card.checks.back().status = Status::Blocked;
  add({"reflection", "reflection"}, submission.reflection.has_value());
  applyRubric(card, rubric);
  return card;
}

/// Dates can hold work, so no test may depend on the day on which it runs.
void writeDated(const std::filesystem::path& file, const std::string& text) {
  using namespace std::chrono;
  writeFile(file, text);
  const sys_seconds date = sys_days(2026y / December / 31);
  last_write_time(file, file_clock::from_sys(date));
}

void writeWork(const std::filesystem::path& folder, const std::string& code,
               const std::string& reflection) {
  std::filesystem::remove_all(folder);
  if (!code.empty())
    writeDated(folder / "hangman_manager.py", "class HangmanManager:\n    pass  # " + code + "\n");
  if (!reflection.empty()) writeDated(folder / "reflection.txt", reflection);
}

}  // namespace

TestClass::TestClass(const std::string& rubric) { giveRubric(rubric); }

std::filesystem::path TestClass::write(const std::string& name, const std::string& text) const {
  writeFile(root_.path() / name, text);
  return root_.path() / name;
}

void TestClass::handIn(const std::string& id, const std::string& code,
                       const std::string& reflection) {
  writeWork(root_.path() / "download" / id, code, reflection);
}

void TestClass::giveRubric(const std::string& rubric) {
  given_.settings.grading.rubric =
      write("course.toml",
            "assignment = 'evil'\ntranscripts.built_in = false\n"
            "points = {compiles = 4, tie-break = 6, reflection = 5}\n" +
                rubric);
}

void TestClass::giveRoster(const std::string& csv) {
  given_.settings.roster = "roster.csv";
  given_.rosterBytes = csv;
}

void TestClass::giveTimes(const std::string& rows) {
  given_.times = parseTimes("student,submitted\n" + rows, "times.csv");
}

void TestClass::grade() { gradeFrom("download", false); }

void TestClass::add(const std::string& id, const std::string& code, const std::string& reflection) {
  std::filesystem::remove_all(root_.path() / "additions");
  writeWork(root_.path() / "additions" / id, code, reflection);
  gradeFrom("additions", true);
}

void TestClass::gradeFrom(const std::string& download, bool adding) {
  static const Sandbox sandbox(layersFromEnvironment());
  ClassRun run(results(), false, [this](const std::string& message) { told.push_back(message); });
  for (const Attempt* student :
       run.takeIn(root_.path() / download, adding, std::exchange(given_, {}), sandbox, false)) {
    const Rubric& rubric = run.grader().setupFor("evil").rubric;
    const Scorecard card = madeUpCard(run.folder().readWork(*student).submission, rubric);
    const RubricRecord& kept = run.classroom().record().settings.rubrics.at("evil");
    run.folder().write(*student, {stampFor(*student, card, kept, rubric), card});
  }
  finish(run);
}

void TestClass::report() {
  ClassRun run(results(), false, [this](const std::string& message) { told.push_back(message); });
  run.changeSettings(std::exchange(given_, {}));
  finish(run);
}

void TestClass::decide(const std::string& rows, const std::string& header) {
  write("results/overrides/ta.csv", header + rows);
  report();
}

void TestClass::finish(ClassRun& run) {
  grades.clear();
  result = scoreClass(run.classroom(),
                      [&](const StudentResult& one) { grades[one.student.id] = one.grade; });
  recordReport(run.classroom(), result);
}

}  // namespace hangjury
