#include "harness/reports/class/class_reports.h"

#include "harness/classroom/overrides.h"
#include "harness/reports/class/similar_reports.h"
#include "harness/reports/class/student_files.h"
#include "harness/reports/html/staff_words.h"
#include "reference/support/input_error.h"

namespace hangjury {

ClassReports::ClassReports(const Classroom& classroom)
    : classroom_(classroom),
      drawn_(classroom),
      archive_(classroom.folder().root() / "feedback.zip") {
  prepareOverrides(classroom.folder().overrides());
  clearFormerStudents(classroom);
}

void ClassReports::add(const StudentResult& result) {
  const ClassMember& student = result.student;
  if (!drawn_.isCurrent(result)) writePageAndScorecard(classroom_.folder(), result);
  drawn_.note(result);
  if (!student.absent()) {
    writeWork(classroom_.folder(), result);
    archive_.add(returnedFiles(result));
  }
  // A partner's mistakes are counted once, with the work.
  const Scorecard& shared = result.graded().card;
  tally_.add({student.id, student.person.name, result.late.value_or(false), feedbackLink(result),
              result.grade, student.section, student.aliases, reflectionLink(student),
              student.absent(), !result.fixDifference.empty()},
             result.partner ? Scorecard{.assignment = shared.assignment,
                                        .status = shared.status,
                                        .maxScore = classMaximum(shared)}
                            : result.card);
  table_.add(result);
  sheets_.add(result);
  summary_.add(result);
}

std::string ClassReports::finish(const ClassResult& result) {
  const ResultsFolder& folder = classroom_.folder();
  const ClassRecord& record = classroom_.record();
  drawn_.save();
  archive_.finish();
  updateFile(folder.root() / "grades.csv", table_.render());
  if (result.gradebook) {
    updateFile(folder.root() / "gradebook.csv", renderGradebook(*result.gradebook));
  } else {
    std::filesystem::remove(folder.root() / "gradebook.csv");
  }
  // The page goes on showing the last changes, so that running again leaves it as it is.
  const std::vector<std::string>& changes = result.report.changes;
  ClassFacts facts{
      classTitle(record.settings, record.download), record.download.layout,
      record.settings.rubrics.begin()->second.name,
      classLists(record, result,
                 {"The last changes of grades", changes.empty() ? record.lastChanges : changes})};
  std::vector<TitledList> lists = classLists(record, result, {"Grades changed", changes});
  try {
    facts.similar = writeSimilarReports(folder, record);
    facts.compared = true;
  } catch (const InputError& error) {
    facts.lists.push_back(
        {"Near-copies were not looked for; that needs the package similarity-tester",
         {error.what()}});
    lists.push_back(facts.lists.back());
  }
  lists.push_back({"New marking sheets", sheets_.write(folder.overrides(), result.onSheets)});
  updateFile(folder.root() / "index.html", renderClassPage(tally_, facts));
  return summary_.text(classroom_, result, lists);
}

}  // namespace hangjury
