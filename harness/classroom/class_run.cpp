#include "harness/classroom/class_run.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/classroom/enrolment.h"
#include "harness/classroom/migration.h"
#include "harness/classroom/rescoring.h"
#include "harness/classroom/separation.h"
#include "harness/classroom/sheet_facts.h"
#include "harness/course/judging_digest.h"
#include "harness/course/rubric_file.h"
#include "harness/grading/work_to_find.h"
#include "reference/support/digest.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

void refuseDownloadAmongResults(const fs::path& download, const fs::path& results) {
  std::error_code unknown;
  const fs::path within = fs::relative(download, results, unknown);
  if (within.empty() || *within.begin() == "..") return;
  throw InputError("the submissions lie in the results folder; give -o a folder of its own");
}

/// With digests of the settings alone.
RubricRecord withoutFiles(const RubricRecord& record, Settings settings,
                          const std::string& assignment) {
  settings.rubrics[assignment] = record;
  const Rubric rubric = restoreRubric(settings, assignment);
  return {
      .name = rubric.name, .sha256 = sha256(rubricToml(rubric)), .judging = judgingDigest(rubric)};
}

/// Those that the class will have handed in once the entry is added.
std::set<std::string> assignmentsAfter(const Entry& entry, const ClassRecord& record) {
  std::map<std::string, std::string> byStudent;
  for (const auto& [id, attempts] : record.attempts) byStudent[id] = attempts.back().assignment;
  for (const Attempt& attempt : entry.attempts) byStudent[attempt.id] = attempt.assignment;
  for (const std::string& id : (entry.download ? *entry.download : record.download).withdrawn)
    byStudent.erase(id);
  std::set<std::string> assignments;
  for (const auto& [id, assignment] : byStudent) assignments.insert(assignment);
  return assignments;
}

}  // namespace

std::pair<GradingOptions, IntakeOptions> optionsOf(const Settings& inForce) {
  GradingOptions grading = inForce.grading;
  IntakeOptions intake{.assignment = inForce.assignment, .language = inForce.language};
  settleOptions(grading, intake);
  return {grading, intake};
}

ClassRun::ClassRun(const fs::path& results, bool trial, Tell tell)
    : results_(results), tell_(std::move(tell)), folder_(results) {
  if (trial) {
    const Descriptor copying = folder_.exists() ? lock() : Descriptor();
    folder_ = folder_.trialCopy();
  }
  if (folder_.exists()) open();
}

Descriptor ClassRun::lock() const {
  return folder_.lock([&] { tell_("waiting for another run that is using " + results_.string()); });
}

void ClassRun::open() {
  lock_ = lock();
  if (folder_.hasFirstFormat()) migrate(folder_);
  classroom_.emplace(folder_);
  // Rows written since the last run were made for the work that was here then.
  if (hasResults()) recordOverrides(classroom(), RowsToRecord::ThoseWithABasis);
}

/// Digests differ between releases, so the kept rubric is read again to see what has changed.
RubricRecord ClassRun::nextRubric(const Settings& settings, const std::string& assignment,
                                  const std::string& build, bool given) const {
  RubricRecord next = recordRubric(settings.grading, assignment, build);
  const Settings& kept = classroom_.value().record().settings;
  if (!kept.rubrics.contains(assignment)) return next;
  const RubricRecord& before = kept.rubrics.at(assignment);
  try {
    const auto [then, now] =
        kept.rubricFilesLost
            ? std::pair(withoutFiles(before, kept, assignment),
                        withoutFiles(next, settings, assignment))
            : std::pair(recordRubric(settingsInForce(kept, {}, folder_).grading, assignment, build),
                        next);
    if (now.judging == then.judging) next.judging = before.judging;
    if (!given || (now.sha256 == then.sha256 && now.name == then.name)) {
      return {before.toml, before.name, before.sha256, next.judging, next.settings};
    }
  } catch (const InputError&) {
    // The kept rubric file is for the class's other assignment.
  }
  return next;
}

void ClassRun::keep(Settings settings, const GivenSettings& given, Entry entry) {
  settings = keepSettings(std::move(settings), given, folder_);
  if (encodeRecord(settings) != encodeRecord(classroom().record().settings))
    entry.settings = settings;
  if (entry.settings || entry.download || !entry.attempts.empty())
    classroom().add(std::move(entry));
  for (const std::string& unused : recordTimes(classroom(), given.times))
    tell_("warning: " + unused);
}

void ClassRun::changeSettings(const GivenSettings& given) {
  if (!hasResults()) {
    throw InputError(results_.string() + (folder_.exists()
                                              ? " holds no results yet; run `hangjury grade` again"
                                              : " is not a folder that `hangjury grade -o` made"));
  }
  Settings settings = settingsInForce(classroom().record().settings, given, folder_);
  size_t unsuited = 0;
  for (auto& [assignment, kept] : settings.rubrics) {
    if (given.settings.grading.rubric.empty()) break;
    try {
      RubricRecord next = nextRubric(settings, assignment, "", /*given=*/true);
      next.settings = kept.settings;  // They tell how the work was run, which has not changed.
      kept = std::move(next);
    } catch (const InputError& error) {
      if (++unsuited == settings.rubrics.size()) throw;
      tell_("the assignment \"" + assignment + "\" keeps its rubric: " + error.what());
    }
  }
  keep(std::move(settings), given, {});
}

Students ClassRun::takeIn(const fs::path& download, bool adding, const GivenSettings& given,
                          const Sandbox& sandbox, bool separate) {
  if (adding && !hasResults())
    throw InputError("--add needs earlier results, and " + results_.string() + " holds none");
  const bool rubricGiven = !given.settings.grading.rubric.empty();
  Settings settings =
      settingsInForce(classroom_ ? classroom().record().settings : Settings(), given, folder_);
  if (settings.rubricFilesLost) {
    throw InputError(
        "an earlier release graded this class, and did not keep all that its rubric needs; give --rubric once more");
  }
  // Today's default points come only with a rubric that is given for the whole class.
  if (rubricGiven && !adding) settings.grading.rubricDefaults.clear();
  const auto [grading, intake] = optionsOf(settings);
  const std::string assignment =
      checkSettings(grader_.emplace(sandbox, grading), intake.assignment);
  refuseDownloadAmongResults(download, results_);
  Course course = openCourse(download, {sandbox.scratch(), {results_}, intake});
  if (separate) {
    requireSeparation(sandbox, download);
    requireSolutionOutOfReach(sandbox, grader_->setupFor(assignment).rubric);
  }
  folder_.create();
  shieldResults(sandbox, folder_.root());
  if (!classroom_) {
    open();
    // Another run has made the folder meanwhile, and its settings count.
    if (hasResults()) return takeIn(download, adding, given, sandbox, separate);
  }
  tell_(fmt::format("recognised the {} layout, with {}", course.layout,
                    counted(course.students.size(), "student")));

  const ClassRecord& record = classroom().record();
  const std::string title = printableLine(fs::weakly_canonical(download).filename().string());
  Entry entry = enrol(course, title, intake, grader(), classroom(), adding);
  const std::string& build = buildDigest();
  settings.rubrics.clear();
  for (const std::string& assignment : assignmentsAfter(entry, record)) {
    const RubricRecord& rubric = settings.rubrics[assignment] =
        nextRubric(settings, assignment, build, rubricGiven);
    settings.grading.rubricDefaults.try_emplace(assignment, defaultsToml(assignment));
    if (!rubricGiven && !settings.grading.rubric.empty())
      tell_("using the rubric \"" + rubric.name + "\", which the results keep");
  }
  keep(std::move(settings), given, std::move(entry));

  Students students = studentsToGrade(record, folder_, grader());
  std::erase_if(students, [&](const Attempt* student) {
    return adding && std::ranges::count(course.students, student->id, &Student::id) == 0 &&
           folder_.readVerdict(*student);
  });
  return students;
}

}  // namespace hangjury
