#include "harness/classroom/enrolment.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/classroom/attempt_time.h"
#include "harness/classroom/downloaded_files.h"
#include "harness/classroom/fixes.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/digest.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string reflectionText(const Submission& submission) {
  return submission.reflection ? submission.reflection->text : "";
}

std::string codeText(const Submission& submission) {
  return submission.status == Intake::Found ? submission.sha256 : submission.message;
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

bool haveSameFiles(const Attempt& one, const Attempt& other) {
  return !one.files.empty() && one.files == other.files;
}

/// Whether two are one hand-in: the same bytes, with the same late mark and time.
bool isSameHandIn(const Attempt& one, const Attempt& other) {
  const bool bytesKnown = !one.files.empty() && !other.files.empty();
  return (bytesKnown ? one.files == other.files : one.arrived == other.arrived) &&
         one.late == other.late && one.submitted == other.submitted;
}

/// Makes the attempts of one download.
class Enroller {
 public:
  Enroller(const Classroom& classroom, const std::string& layout, bool adding)
      : classroom_(classroom), folder_(classroom.folder()), layout_(layout), adding_(adding) {}

  /// The student's attempt that is to be graded. If that is not what was handed in, `download` is
  /// told why.
  Attempt attemptOf(const Student& student, const Submission& submission,
                    Download& download) const {
    Work work{submission};
    for (const SourceFile& source : submission.sources) {
      if (!source.standIn) work.placements.push_back(placementOf(student, source.path));
    }
    for (const auto& [path, text] : otherTextsOf(student, submission))
      work.otherTexts[path] = text ? folder_.keep({{"text", *text}}) / "text" : "";
    Attempt now{.id = student.id,
                .person = student.person,
                .members = student.members,
                .layout = layout_,
                .added = adding_,
                .byHand = adding_ && isNamedByHand(layout_),
                .late = student.late,
                .submitted = student.submitted,
                .uploadNumber = student.uploadNumber,
                .filesDated = newestFileDate(student),
                .files = filesDigest(student),
                .arrived = sha256(codeText(submission) + reflectionText(submission))};
    if (submission.reflection && !submission.reflection->unreadableRival.empty()) {
      if (const auto bytes = bytesHandedIn(student, submission.reflection->unreadableRival)) {
        now.unreadFile = keepUnreadFile(folder_, *submission.reflection, *bytes);
      }
    }
    const auto earlier = classroom_.record().attempts.find(student.id);
    if (earlier == classroom_.record().attempts.end()) return filed(std::move(now), work);

    const Attempt& last = earlier->second.back();
    const auto cameAs = [&](const Attempt& one) {
      return one.arrived == now.arrived || haveSameFiles(one, now);
    };
    // The class's own download must not undo a regrade, whatever time it gives.
    const bool regraded = !adding_ && last.added && !cameAs(last);
    const auto isRepeated = [&](const Attempt& one) {
      return isSameHandIn(one, now) || (regraded && cameAs(one));
    };
    const auto repeated = std::ranges::find_if(earlier->second, isRepeated);
    const bool isChosen = adding_ && download.inDoubt.erase(student.id) > 0;
    if (repeated != earlier->second.end() && !isRepeated(last) && !isChosen) {
      if (last.added && cameAs(last)) return last;
      download.outdated[student.id] = repeated->number;
      // Either the student went back to that work, or an old download was copied.
      if (!adding_ && !last.added && seemsNewer(now, last)) download.inDoubt.insert(student.id);
      return last;
    }
    if (adding_ || (cameAs(last) && last.carried != CarriedOver::Nothing)) {
      carryOver(last, mayHoldCode(student), now, work);
    }
    Attempt next = following(last, filed(std::move(now), work));
    if (adding_ || next.number == last.number || !seemsNewer(last, next)) return next;
    download.inDoubt.insert(student.id);
    return last;
  }

 private:
  Attempt filed(Attempt attempt, const Work& work) const {
    attempt.work = folder_.keep(work);
    describeWork(attempt, work.submission);
    return attempt;
  }

  void carryOver(const Attempt& last, bool mayHoldCode, Attempt& now, Work& work) const {
    if (last.work.empty()) return;
    Work before = folder_.readOwnWork(last);
    Submission& submission = work.submission;
    if (submission.status == Intake::Found && !submission.reflection &&
        before.submission.reflection) {
      now.carried = CarriedOver::Reflection;
      now.unreadFile = last.unreadFile;
      submission.reflection = before.submission.reflection;
    } else if (submission.status == Intake::NotFound && submission.reflection && !mayHoldCode &&
               before.submission.status == Intake::Found) {
      now.carried = CarriedOver::Code;
      before.submission.reflection = submission.reflection;
      before.otherTexts.merge(work.otherTexts);
      work = std::move(before);
    }
  }

  /// The same work is another attempt only if it comes with another time. So are the same files, in
  /// which another rubric or release may find other work.
  Attempt following(const Attempt& last, Attempt now) const {
    const bool same =
        haveSameFiles(last, now) || (now.code == last.code && now.reflection == last.reflection);
    if (same && adding_ && !now.late && now.submitted.empty()) {
      now.layout = last.layout;
      now.byHand = last.byHand;
      now.uploadNumber = last.uploadNumber;
      now.late = last.late;
      now.submitted = last.submitted;
    }
    now.fix = last.fix;
    if (same || now.code == last.code) now.fixedWork = last.fixedWork;
    now.added = now.added || (same && last.added);
    if (same && (last.submitted.empty() || now.submitted == last.submitted)) {
      now.number = last.number;
      now.filesDated = last.filesDated;
      now.earlierTime = last.earlierTime;
      if (last.carried == CarriedOver::Nothing) now.carried = last.carried;
    } else {
      now.number = last.number + 1;
      const ClassMember* member = classroom_.people().find(now.id);
      if (member != nullptr) now.earlierTime = classroom_.firstWorksheetTime(*member);
    }
    return now;
  }

  const Classroom& classroom_;
  const ResultsFolder& folder_;
  const std::string& layout_;
  bool adding_;
};

/// Where additions are laid out otherwise than the class, as in folders named after logins, gives
/// each the id that its student has already.
void adoptIds(Course& additions, const Classroom& classroom) {
  const bool namedByHand = isNamedByHand(additions.layout);
  if (additions.layout == classroom.record().download.layout && !namedByHand) return;
  std::set<std::string> ids;
  for (Student& student : additions.students) {
    const ClassMember* known = classroom.people().find(student.id);
    // Added work is never withdrawn, so a slip in a name must not make a student.
    if (known == nullptr && classroom.roster() && namedByHand) {
      throw InputError(
          "name each folder of the additions after its student, and put the source files "
          "directly in it: " +
          classroom.people().whyNotFound(student.id));
    }
    if (known != nullptr && known->absent()) {
      student.person = known->person;
    } else if (known != nullptr) {
      student.id = known->id;
      student.person = known->attempts.back().person;
      student.members = known->attempts.back().members;
    }
    if (!ids.insert(student.id).second)
      throw InputError("two of the additions are the work of " + student.id);
  }
}

/// A student whose first work was added by hand keeps that id when they appear on the site.
void keepAddedIds(Course& course, const ClassRecord& record) {
  for (const auto& [id, attempts] : record.attempts) {
    if (!attempts.front().added || std::ranges::count(course.students, id, &Student::id) > 0)
      continue;
    const std::vector<std::string> keys = idKeys(attempts.front().person);
    const auto isKnown = [&](const std::string& key) { return std::ranges::count(keys, key) > 0; };
    const auto same = std::ranges::find_if(course.students, [&](const Student& student) {
      return student.members.empty() && !record.attempts.contains(student.id) &&
             std::ranges::any_of(idKeys(student.person), isKnown);
    });
    if (same != course.students.end()) same->id = id;
  }
}

/// A team has another id than its members, so its newer work is no attempt of theirs.
void doubtWorkOlderThanTeams(const std::map<std::string, Attempt>& present,
                             const ClassRecord& record, Download& download) {
  std::map<std::string, std::vector<const Attempt*>> teamsByMember;
  for (const auto& [id, attempts] : record.attempts) {
    for (const Person& member : attempts.back().members) {
      for (const std::string& key : idKeys(member)) teamsByMember[key].push_back(&attempts.back());
    }
  }
  for (const auto& [id, own] : present) {
    for (const std::string& key : idKeys(own.person)) {
      for (const Attempt* team : teamsByMember[key]) {
        if (id != team->id && !own.added && seemsNewer(*team, own)) download.inDoubt.insert(id);
      }
    }
  }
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

void describeWork(Attempt& attempt, const Submission& submission) {
  attempt.assignment = submission.assignment;
  // The words in which intake says that it found nothing may change with a release.
  attempt.code = sha256(submission.status == Intake::Found      ? submission.sha256
                        : submission.status == Intake::NotFound ? join(submission.otherFiles, "\n")
                                                                : submission.message);
  attempt.reflection = sha256(reflectionText(submission) + attempt.unreadFile);
}

std::string keepUnreadFile(const ResultsFolder& folder, const Reflection& reflection,
                           const std::string& bytes) {
  // Staff open this file, so it must not be a page or a program that a student wrote.
  const std::string extension = lowercased(extensionOf(reflection.unreadableRival));
  const bool document =
      isAmong(extension, {"pdf", "doc", "docx", "odt", "rtf", "pages", "png", "jpg", "jpeg"});
  const std::string name = "reflection." + (document ? extension : "bin");
  return folder.keep({{name, bytes}}) / name;
}

Entry enrol(Course& course, const std::string& title, const IntakeOptions& options, Grader& grader,
            const Classroom& classroom, bool adding) {
  const ClassRecord& record = classroom.record();
  if (adding) {
    adoptIds(course, classroom);
  } else {
    keepAddedIds(course, record);
  }
  Download download = adding ? record.download : Download{title, course.layout};
  for (const SetAside& item : course.setAside) {
    if (!adding || std::ranges::count(download.setAside, item.path, &SetAside::path) == 0)
      download.setAside.push_back(item);
  }

  std::map<std::string, Attempt> present;
  for (const Attempt& student : record.students) {
    if (adding || student.added) present[student.id] = student;
  }
  const Enroller enroller(classroom, course.layout, adding);
  for (const Student& student : course.students) {
    download.outdated.erase(student.id);
    present[student.id] =
        enroller.attemptOf(student, takeInToSuit(course, student, options, grader), download);
  }
  if (!adding) doubtWorkOlderThanTeams(present, record, download);

  Entry entry;
  for (auto& [id, attempt] : present) {
    applyFix(attempt, options, classroom.folder());
    if (record.attempts.contains(id) &&
        encodeRecord(record.attempts.at(id).back()) == encodeRecord(attempt))
      continue;
    entry.attempts.push_back(attempt);
  }
  download.withdrawn.clear();
  for (const auto& [id, attempts] : record.attempts) {
    if (!present.contains(id)) download.withdrawn.push_back(id);
  }
  if (encodeRecord(download) != encodeRecord(record.download)) entry.download = download;
  return entry;
}

}  // namespace hangjury
