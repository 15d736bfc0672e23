#include "harness/classroom/enrolment.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/classroom/fixes.h"
#include "harness/classroom/people.h"
#include "harness/classroom/rescoring.h"
#include "harness/intake/archives/archive.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

/// A path that goes on below an ordinary file leads into an archive.
Placement placementOf(const Student& student, const std::string& path) {
  const std::string whole = downloadedPath(student, path);
  for (const DownloadedFile& file : student.files) {
    if (!whole.starts_with(file.downloadedAs + "/")) continue;
    const size_t top = file.downloadedAs.size();
    for (size_t end = top; end != std::string::npos; end = whole.find('/', end + 1)) {
      std::error_code missing;
      const std::string location = file.upload.location + whole.substr(top, end - top);
      if (std::filesystem::is_regular_file(location, missing)) {
        return {path, whole.substr(0, end), whole.substr(end + 1)};
      }
    }
  }
  return {path, whole};
}

std::string handedInDigest(const Submission& submission) {
  return sha256((submission.status == Intake::Found ? submission.sha256 : submission.message) +
                (submission.reflection ? submission.reflection->text : ""));
}

Submission takeInToSuit(const Course& course, const Student& student, IntakeOptions options,
                        Grader& grader) {
  Submission submission = takeIn(course, student, options);
  try {
    grader.setupFor(submission.assignment);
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

/// Nothing if it is too large, or lies in an archive within an archive.
std::optional<std::string> bytesHandedIn(const Student& student, const std::string& path) {
  constexpr size_t kLargest = 64 * kMebibyte;
  const Placement place = placementOf(student, path);
  for (const DownloadedFile& file : student.files) {
    if (!(place.downloadedAs + "/").starts_with(file.downloadedAs + "/")) continue;
    const std::string location =
        file.upload.location + place.downloadedAs.substr(file.downloadedAs.size());
    try {
      if (place.inArchive.empty()) return readFile(location, kLargest);
      ArchiveReader archive = ArchiveReader::ofFile(location);
      while (const std::optional<ArchiveEntry> entry = archive.next()) {
        if (printableLine(entry->path) == place.inArchive) return archive.read(kLargest);
      }
    } catch (const InputError&) {
      break;
    }
  }
  return std::nullopt;
}

void copyUnreadReflection(const Student& student, const Submission& submission,
                          const ResultsFolder& folder) {
  const std::optional<Reflection>& reflection = submission.reflection;
  if (!reflection || reflection->unreadableRival.empty()) return;
  const std::filesystem::path copy =
      folder.root() / ResultsFolder::reflectionLink(student.id, *reflection);
  if (const auto bytes = bytesHandedIn(student, reflection->unreadableRival)) {
    updateFile(copy, *bytes);
  } else {
    std::filesystem::remove(copy);
  }
}

/// `before` is the student as last enrolled, or null.
Enrolled fileWork(const Student& student, const Submission& submission, const Enrolled* before,
                  bool adding, const ResultsFolder& folder) {
  Enrolled now{student.id,
               student.person,
               student.members,
               student.late,
               submission.assignment,
               sha256(encodeRecord(submission)),
               handedInDigest(submission),
               student.submitted,
               adding};
  if (before != nullptr) {
    // The class's own download must not undo a regrade.
    if (!adding && before->added && std::ranges::count(before->attempts, now.handedIn) > 0)
      return *before;
    now.attempts = before->attempts;
    now.fix = before->fix;
    now.fixMadeFor = before->fixMadeFor;
    if ((adding || before->added) && before->handedIn != now.handedIn) {
      folder.keepAttempt(*before);
      now.attempts.push_back(before->handedIn);
    }
    // New work is at least as late as the last.
    if (adding && now.submitted.empty()) {
      now.submitted = before->submitted;
      now.late = now.late || before->late;
    }
  }
  Work work{submission};
  for (const SourceFile& source : submission.sources) {
    if (!source.standIn) work.placements.push_back(placementOf(student, source.path));
  }
  folder.write(now, work);
  copyUnreadReflection(student, submission, folder);
  return now;
}

/// Adding work without naming a rubric must not change anybody else's grade.
void keepRubrics(const ClassRecord& earlier, ClassRecord& record) {
  for (auto& [assignment, rubric] : record.rubrics) {
    const auto kept = earlier.rubrics.find(assignment);
    if (kept == earlier.rubrics.end()) continue;
    if (kept->second.judging != rubric.judging) {
      throw InputError(fmt::format(
          "the class was judged under the rubric \"{}\"; give --add the same --rubric and --seed",
          kept->second.name));
    }
    rubric.toml = kept->second.toml;
    rubric.name = kept->second.name;
    rubric.sha256 = kept->second.sha256;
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
      grader.setupFor(candidate.name);
      return candidate.name;
    } catch (const InputError& error) {
      if (!firstError) firstError = error.what();
    }
  }
  throw InputError(firstError.value_or("there is no assignment \"" + assignment + "\""));
}

ClassRecord enrol(const Course& course, const IntakeOptions& options, Grader& grader,
                  const ResultsFolder& folder, const std::optional<ClassRecord>& earlier,
                  Enrolling enrolling) {
  const GradingOptions& grading = grader.options();
  const bool adding = earlier && enrolling == Enrolling::Additions;
  ClassRecord record = adding ? *earlier : ClassRecord{.layout = course.layout};
  record.seed = grading.seed ? std::to_string(*grading.seed) : "";
  record.only = grading.only;
  record.rubrics.clear();
  record.students.clear();
  for (const SetAside& item : course.setAside) {
    if (!adding || std::ranges::count(record.setAside, item.path, &SetAside::path) == 0)
      record.setAside.push_back(item);
  }

  std::map<std::string, const Enrolled*> unseen;
  if (earlier) {
    for (const Enrolled& student : earlier->students) unseen[student.id] = &student;
  }
  for (const Student& student : course.students) {
    const auto before = unseen.extract(student.id);
    record.students.push_back(fileWork(student, takeInToSuit(course, student, options, grader),
                                       before ? before.mapped() : nullptr, adding, folder));
  }
  for (const auto& [id, student] : unseen) {
    if (adding || student->added) record.students.push_back(*student);
  }
  std::ranges::sort(record.students, {}, &Enrolled::id);

  const std::string build = buildDigest();
  for (Enrolled& student : record.students) {
    applyFix(student, options, folder);
    if (record.rubrics.contains(student.assignment)) continue;
    record.rubrics[student.assignment] = recordRubric(grading, student.assignment, build);
  }
  if (adding && (grading.rubric.empty() || grading.rubric == folder.keptRubric()))
    keepRubrics(*earlier, record);
  if (earlier) {
    record.withdrawn = withdrawnSince(*earlier, record);
    record.column = earlier->column;
  }
  return record;
}

void adoptIds(Course& additions, const ClassRecord& earlier, const std::optional<Roster>& roster) {
  const bool namedByHand = additions.layout == "plain";
  if (additions.layout == earlier.layout && !namedByHand) return;
  const PeopleIndex people(earlier, roster);
  std::set<std::string> ids;
  for (Student& student : additions.students) {
    const std::optional<size_t> found = people.find(student.id);
    // Added work is never withdrawn, so a slip in a name must not make a student.
    if (!found && roster && namedByHand) {
      throw InputError(
          "name each folder of the additions after its student, and put the source files "
          "directly in it: " +
          people.whyNotFound(student.id));
    }
    const size_t index = found.value_or(earlier.students.size());
    if (index < earlier.students.size()) {
      const Enrolled& known = earlier.students[index];
      student.id = known.id;
      student.person = known.person;
      student.members = known.members;
    } else if (found) {
      student.person = roster->entries[index - earlier.students.size()].person;
    }
    if (!ids.insert(student.id).second)
      throw InputError("two of the additions are the work of " + student.id);
  }
}

}  // namespace hangjury
