#include "harness/reports/class/student_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/course/points.h"
#include "harness/reports/class/commented_source.h"
#include "harness/reports/feedback.h"
#include "harness/reports/formats.h"
#include "harness/reports/html/student_page.h"
#include "harness/reports/layout.h"
#include "harness/scorecard/scorecard_json.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/disk.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

/// Without what only staff are told: warnings about the machine, and questions that are settled.
Scorecard cardForStudent(const StudentResult& result) {
  Scorecard card = withoutHostDetails(result.card);
  if (std::ranges::count(result.grade.settled, Concern::Referred, &Review::concern) > 0)
    card.referrals.clear();
  return card;
}

std::string partnerName(const StudentResult& student) {
  return student.partner ? printableLine(student.partner->student.nameOrId()) : "";
}

/// `shown` is the student's `shownGrade`.
std::string feedbackSummary(const StudentResult& result, const Grade& shown) {
  Scorecard card = withMarks(studentView(cardForStudent(result)), shown.marks);
  const std::string most = pointsText(classMaximum(card));
  if (!shown.lines.empty()) card.manual.clear();
  std::string text = render("text", card, {});
  const bool onlyChecks =
      shown.marks.empty() && shown.lines.size() < 2 && result.fixDifference.empty();
  if (onlyChecks && !shown.held()) return text;
  // Only one score may stand in the file.
  const bool givesFinalScore = shown.score || result.grade.held();
  if (givesFinalScore) text.erase(std::min(text.size(), text.rfind(scoreLine(card))));
  if (!result.fixDifference.empty())
    text += "\nYour work was graded with these changes by staff:\n" + result.fixDifference + "\n";
  for (const Mark& mark : shown.marks) {
    const std::string points = mark.dismisses ? "dismissed. "
                               : mark.points  ? "now " + pointsText(*mark.points) + ". "
                                              : "";
    if (points.empty() && mark.comment.empty()) continue;
    text += hanging(fmt::format("From {}, on {}: ", mark.who, mark.check), points + mark.comment);
  }
  if (!givesFinalScore) return text;
  text += "\n";
  for (const auto& [label, amount] : shown.lines) text += fmt::format("{}: {}\n", label, amount);
  return text + (shown.score ? fmt::format("Final score: {}/{}\n", pointsText(*shown.score), most)
                             : "Final score: pending, until a person decides\n");
}

/// Makes the folder hold these sources and nothing else.
void writeSources(const fs::path& folder, const Submission& submission) {
  std::map<fs::path, std::string_view> wanted;
  for (const SourceFile& source : submission.sources) {
    if (!source.standIn) wanted[folder / source.name] = source.text;
  }
  std::error_code missing;
  const auto isStray = [&](const fs::directory_entry& entry) {
    return !entry.is_directory() && !wanted.contains(entry.path());
  };
  if (std::any_of(fs::recursive_directory_iterator(folder, missing), {}, isStray))
    fs::remove_all(folder);
  for (const auto& [path, text] : wanted) updateFile(path, text);
}

/// The page is written last, so it vouches for the rest.
void writeEarlierAttempt(const ResultsFolder& folder, const Attempt& attempt) {
  const fs::path kept = folder.root() / "attempts" / attempt.id / std::to_string(attempt.number);
  if (attempt.work.empty() || fs::exists(kept / "feedback.html")) return;
  const Submission own = folder.readOwnWork(attempt).submission;
  writeSources(kept / "sources", own);
  if (own.reflection) updateFile(kept / "reflection.txt", own.reflection->text);
  if (const fs::path unread = attempt.unreadFile; !unread.empty()) {
    updateFile(kept / unread.filename(), readFile(folder.root() / unread));
  }
  if (const std::optional<StoredVerdict> verdict = folder.readVerdict(attempt)) {
    updateFile(kept / "scorecard.json", toJson(verdict->card));
    writeFile(kept / "feedback.html",
              renderStudentPage(verdict->card,
                                {.sources = pageSourcesOf(folder.readWork(attempt).submission)}));
  }
}

void moveIfPresent(const fs::path& from, const fs::path& to) {
  if (!fs::exists(from)) return;
  fs::create_directories(to.parent_path());
  fs::remove_all(to);
  fs::rename(from, to);
}

}  // namespace

std::string feedbackPage(const StudentResult& student) {
  const StudentResult& result = student.graded();
  const Grade shown = shownGrade(result.card, student.grade);
  StudentPageExtras extras{.name = student.student.person.name,
                           .partner = partnerName(student),
                           .late = result.late.value_or(false),
                           .marks = shown.marks,
                           .finalScore = shown.score,
                           .pending = student.grade.held(),
                           .scoreLines = shown.lines,
                           .fixDifference = result.fixDifference};
  extras.sources = pageSourcesOf(result.work.submission);
  return renderStudentPage(cardForStudent(result), extras);
}

std::vector<ReturnedFile> returnedFiles(const StudentResult& student) {
  const StudentResult& result = student.graded();
  const Grade shown = shownGrade(result.card, student.grade);
  if (result.card.status == Grading::GraderError && student.grade.held()) return {};
  // What a partner's feedback says of lines is not about these files.
  const std::vector<SourceFile>& sources = student.work.submission.sources;
  std::vector<ReturnedFile> files;
  std::string summary = feedbackSummary(result, shown);
  if (student.partner) {
    summary.insert(0, fmt::format("Your own files were not graded. This feedback and its line\n"
                                  "numbers are about the work of your partner, {}.\n\n",
                                  partnerName(student)));
  }
  for (const Placement& place : student.work.placements) {
    const auto source = std::ranges::find_if(sources, [&](const SourceFile& file) {
      return file.path == place.source && !file.standIn;
    });
    if (source == sources.end() || place.downloadedAs.empty()) continue;
    files.push_back({place.downloadedAs, place.inArchive,
                     student.partner
                         ? commentedSource(*source, {.language = student.card.language}, summary)
                         : commentedSource(*source, result.card, summary, shown.marks)});
    if (files.back().text != source->text) summary.clear();
  }
  return files;
}

std::string feedbackLink(const StudentResult& result) {
  const bool hasComment = std::ranges::any_of(
      result.grade.marks, [](const Mark& mark) { return !mark.comment.empty(); });
  return result.graded().student.absent() && !hasComment
             ? ""
             : "feedback/" + result.student.id + ".html";
}

std::string reflectionLink(const ClassMember& student) {
  const fs::path file = student.absent() ? "" : student.attempts.back().unreadFile;
  return file.empty() ? "" : "reflections/" + student.id + file.extension().string();
}

void writePageAndScorecard(const ResultsFolder& folder, const StudentResult& result) {
  const ClassMember& student = result.student;
  if (const std::string link = feedbackLink(result); !link.empty()) {
    updateFile(folder.root() / link, feedbackPage(result));
  } else {
    fs::remove(folder.root() / "feedback" / (student.id + ".html"));
  }
  if (student.absent()) return;
  if (result.card.checks.empty()) {
    fs::remove(folder.scorecard(student.id));
  } else {
    updateFile(folder.scorecard(student.id), toJson(result.card));
  }
}

void writeWork(const ResultsFolder& folder, const StudentResult& result) {
  const ClassMember& student = result.student;
  writeSources(folder.root() / "sources" / student.id, result.work.submission);
  if (const std::string link = reflectionLink(student); !link.empty()) {
    updateFile(folder.root() / link, readFile(folder.root() / student.attempts.back().unreadFile));
  }
  for (const Attempt& attempt : student.attempts.first(student.attempts.size() - 1))
    writeEarlierAttempt(folder, attempt);
  fs::remove_all(folder.root() / "withdrawn" / student.id);
}

void clearFormerStudents(const Classroom& classroom) {
  const fs::path& root = classroom.folder().root();
  for (const std::string& id : classroom.record().download.withdrawn) {
    const fs::path kept = root / "withdrawn" / id;
    if (fs::exists(kept / "scorecard.json")) continue;
    moveIfPresent(root / "feedback" / (id + ".html"), kept / "feedback.html");
    moveIfPresent(root / "sources" / id, kept / "sources");
    moveIfPresent(classroom.folder().scorecard(id), kept / "scorecard.json");
  }
  // An id changes when its student first hands in work, and the old page must not be sent.
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::directory_iterator(root / "feedback", missing)) {
    const fs::path& page = entry.path();
    const ClassMember* member = classroom.people().find(page.stem());
    if (page.extension() == ".html" && (member == nullptr || member->id != page.stem()))
      fs::remove(page);
  }
}

}  // namespace hangjury
