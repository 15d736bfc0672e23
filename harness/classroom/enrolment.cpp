#include "harness/classroom/enrolment.h"

#include <fmt/format.h>

#include <set>

#include "harness/classroom/rescoring.h"
#include "reference/support/digest.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

/// A path that goes on below an ordinary file leads into an archive.
Placement placementOf(const Student& student, const SourceFile& source) {
  const std::string whole = downloadedPath(student, source.path);
  for (const DownloadedFile& file : student.files) {
    if (!whole.starts_with(file.downloadedAs + "/")) continue;
    const size_t top = file.downloadedAs.size();
    for (size_t end = top; end != std::string::npos; end = whole.find('/', end + 1)) {
      std::error_code missing;
      const std::string location = file.upload.location + whole.substr(top, end - top);
      if (std::filesystem::is_regular_file(location, missing)) {
        return {source.path, whole.substr(0, end), whole.substr(end + 1)};
      }
    }
  }
  return {source.path, whole};
}

std::string handedInDigest(const Submission& submission) {
  return sha256((submission.status == Intake::Found ? submission.sha256 : submission.message) +
                (submission.reflection ? submission.reflection->text : ""));
}

Submission takeInToSuit(const Course& course, const Student& student, IntakeOptions options,
                        Grader& grader) {
  Submission submission = takeIn(course, student, options);
  try {
    grader.syllabus(submission.assignment);
    return submission;
  } catch (const InputError& error) {
    const std::string suited = checkSettings(grader, "");
    if (submission.status == Intake::Found) {
      throw InputError(fmt::format(
          "{} handed in the assignment \"{}\", which the settings do not suit: {}\nIf the class's "
          "assignment is \"{}\", add --assignment {}.",
          student.id, submission.assignment, error.what(), suited, suited));
    }
    // Where nothing was found, the assignment was only a guess.
    options.assignment = suited;
    return takeIn(course, student, options);
  }
}

std::vector<std::string> withdrawnSince(const ClassRecord& earlier, const ClassRecord& now) {
  std::set<std::string> ids(earlier.withdrawn.begin(), earlier.withdrawn.end());
  for (const Enrolled& student : earlier.students) ids.insert(student.id);
  for (const Enrolled& student : now.students) ids.erase(student.id);
  return {ids.begin(), ids.end()};
}

}  // namespace

std::string checkSettings(Grader& grader, const std::string& assignment) {
  std::optional<std::string> firstError;
  for (const Assignment& candidate : assignments()) {
    if (!assignment.empty() && candidate.name != assignment) continue;
    try {
      grader.syllabus(candidate.name);
      return candidate.name;
    } catch (const InputError& error) {
      if (!firstError) firstError = error.what();
    }
  }
  throw InputError(firstError.value_or("there is no assignment \"" + assignment + "\""));
}

ClassRecord enrol(const Course& course, const IntakeOptions& options, Grader& grader,
                  const ResultsFolder& folder, const std::optional<ClassRecord>& earlier) {
  const GradingOptions& grading = grader.options();
  ClassRecord record{.layout = course.layout,
                     .setAside = course.setAside,
                     .seed = grading.seed ? std::to_string(*grading.seed) : "",
                     .only = grading.only};
  const std::string build = buildDigest();
  record.students.reserve(course.students.size());
  for (const Student& student : course.students) {
    Work work{takeInToSuit(course, student, options, grader)};
    const Submission& submission = work.submission;
    for (const SourceFile& source : submission.sources) {
      if (!source.standIn) work.placements.push_back(placementOf(student, source));
    }
    record.students.push_back({student.id, student.person, student.members, student.late,
                               submission.assignment, sha256(encodeRecord(submission)),
                               handedInDigest(submission)});
    folder.write(record.students.back(), work);
    if (!record.rubrics.contains(submission.assignment)) {
      record.rubrics[submission.assignment] = recordRubric(grading, submission.assignment, build);
    }
  }
  if (earlier) {
    record.withdrawn = withdrawnSince(*earlier, record);
    record.column = earlier->column;
  }
  return record;
}

RosterMatch matchRoster(const ClassRecord& record, const Roster& roster) {
  Course course{.layout = record.layout};
  for (const Enrolled& student : record.students) {
    course.students.push_back({student.id, student.person, student.members, student.late});
  }
  return matchRoster(course, roster);
}

}  // namespace hangjury
