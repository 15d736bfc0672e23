#include "harness/reports/class/class_reports.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/course/points.h"
#include "harness/reports/class/commented_source.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/formats.h"
#include "harness/reports/html/student_page.h"
#include "harness/reports/layout.h"
#include "harness/scorecard/names.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr auto kSetAsideTitle = "Files set aside";

std::string feedbackSummary(const StudentResult& result) {
  const Scorecard& card = result.card;
  std::string text = render("text", card, {});
  const Grade& grade = result.grade;
  if (grade.marks.empty()) return text;
  text += "\n";
  for (const Mark& mark : grade.marks) {
    text += hanging(fmt::format("From {}, on {}: ", mark.who, mark.check),
                    (mark.points ? "now " + pointsText(*mark.points) + ". " : "") + mark.comment);
  }
  if (!grade.score) return text;
  return text +
         fmt::format("Final score: {}/{}\n", pointsText(*grade.score), pointsText(card.maxScore));
}

std::string feedbackPage(const StudentResult& result) {
  StudentPageExtras extras{
      .name = result.name, .late = result.student.late, .marks = result.grade.marks};
  for (const SourceFile& source : result.work.submission.sources) {
    if (!source.standIn) extras.sources.push_back({source.path, source.text});
  }
  if (!extras.marks.empty()) extras.finalScore = result.grade.score;
  return renderStudentPage(result.card, extras);
}

/// The sources with the feedback as comments; none if the grader failed and nobody has decided.
std::vector<ReturnedFile> returnedFiles(const StudentResult& result) {
  if (result.card.status == Grading::GraderError && result.grade.held()) return {};
  const std::vector<SourceFile>& sources = result.work.submission.sources;
  std::vector<ReturnedFile> files;
  std::string summary = feedbackSummary(result);
  for (const Placement& place : result.work.placements) {
    const auto source = std::ranges::find_if(sources, [&](const SourceFile& file) {
      return file.path == place.source && !file.standIn;
    });
    if (source == sources.end() || place.downloadedAs.empty()) continue;
    files.push_back(
        {place.downloadedAs, place.inArchive, commentedSource(*source, result.card, summary)});
    if (files.back().text != source->text) summary.clear();
  }
  return files;
}

/// Why the student needs a person, on one line.
std::string reviewLine(const StudentResult& result) {
  std::string line = result.student.id + ":";
  if (result.card.status != Grading::Graded)
    line += fmt::format(" {}.", spelling(result.card.status));
  bool overrides = false;
  for (const Review& review : result.grade.reviews) {
    if (review.concern == Concern::Overrides) {
      overrides = true;
    } else {
      line += " " + shortened(replaceAll(review.reason, "\n", " "), 200);
    }
  }
  return overrides ? line + " See the problems with overrides." : line;
}

std::vector<TitledList> classLists(const ClassRecord& record, const ClassResult& result) {
  TitledList rerun{"Needs a rerun of `hangjury grade`"};
  for (const auto& [reason, count] : result.reruns) {
    rerun.lines.push_back(fmt::format("{}: {}", counted(count, "student"), reason));
  }
  TitledList capped{"Capped in the worksheet, since Moodle skips a grade above the maximum"};
  if (result.gradebook) capped.lines = result.gradebook->capped;
  TitledList setAside{kSetAsideTitle};
  for (const SetAside& item : record.setAside)
    setAside.lines.push_back(item.path + ": " + item.reason);
  return {
      rerun,
      {"Warnings", {result.warnings.begin(), result.warnings.end()}},
      {"Grades changed", result.changes},
      {"Problems with overrides", result.overrideProblems},
      capped,
      {"Handed in nothing", result.handedInNothing},
      {"Not on the roster", result.notOnRoster},
      {"Could not be placed on the roster, and so left out of the gradebook", result.rosterDoubts},
      {"No longer in the download (moved to withdrawn/)", record.withdrawn},
      setAside};
}

std::string gradebookSummary(const Gradebook& book) {
  return fmt::format("{}; {} out of {} in {}\"{}\"{}", book.roster.kind,
                     counted(book.grades.size(), "grade"), pointsText(book.fullMarks),
                     book.column.index ? "" : "a new column, ", book.column.heading,
                     book.column.index ? "" : "; see --column");
}

}  // namespace

ClassReports::ClassReports(const ResultsFolder& folder, const ClassRecord& record)
    : folder_(folder), record_(record), archive_(folder.root() / "feedback.zip") {}

void ClassReports::add(const StudentResult& result) {
  const std::string link = ResultsFolder::feedbackLink(result.student.id);
  folder_.writeSources(result.work.submission);
  updateFile(folder_.root() / link, feedbackPage(result));
  archive_.add(returnedFiles(result));
  tally_.add({result.student.id, result.name, result.student.late, link, result.grade},
             result.card);
  table_.add(result);
  ++statuses_[result.card.status];
  if (result.grade.held()) held_.push_back(reviewLine(result));
  if (result.grade.listed()) listed_.push_back(reviewLine(result));
}

std::string ClassReports::finish(const ClassResult& result) {
  archive_.finish();
  updateFile(folder_.root() / "grades.csv", table_.render());
  if (result.gradebook) {
    updateFile(folder_.root() / "gradebook.csv", renderGradebook(*result.gradebook));
  } else if (std::filesystem::exists(folder_.roster())) {
    std::filesystem::remove(folder_.root() / "gradebook.csv");
  }
  const std::vector<TitledList> lists = classLists(record_, result);
  updateFile(folder_.root() / "index.html",
             renderClassPage(tally_, {record_.title, record_.layout,
                                      record_.rubrics.begin()->second.name, lists}));
  return summary(result, lists);
}

std::string ClassReports::summary(const ClassResult& result,
                                  const std::vector<TitledList>& lists) const {
  const std::filesystem::path& folder = folder_.root();
  const auto late = std::ranges::count(record_.students, true, &Enrolled::late);
  constexpr size_t kFilesShown = 10;
  std::vector<std::string> counts;
  for (const auto& [status, count] : statuses_) {
    counts.push_back(fmt::format("{} {}", count, spelling(status)));
  }
  std::string text = fmt::format(
      "{} ({} layout): {}{}.\n", counted(record_.students.size(), "student"), record_.layout,
      join(counts, ", "), late > 0 ? fmt::format("; {} late", late) : "");
  const auto add = [&](const TitledList& list) {
    if (list.lines.empty()) return;
    text += fmt::format("\n{} ({}):\n", list.title, list.lines.size());
    const size_t all = list.lines.size();
    const size_t shown = list.title == kSetAsideTitle ? std::min(all, kFilesShown) : all;
    for (size_t i = 0; i < shown; ++i) text += "  " + printableLine(list.lines[i]) + "\n";
    if (shown < all) text += fmt::format("  and {} more, in the class report\n", all - shown);
  };
  add({"Held. No grade until a person decides in " + (folder / "overrides").string(), held_});
  add({"Listed. Graded and imported as they stand, but need a person", listed_});
  std::ranges::for_each(lists, add);
  text += fmt::format("\nClass report: {}\nGrades:       {}\n", (folder / "index.html").string(),
                      (folder / "grades.csv").string());
  if (result.gradebook) {
    text += fmt::format("Gradebook:    {} ({})\n", (folder / "gradebook.csv").string(),
                        gradebookSummary(*result.gradebook));
  }
  text += fmt::format("Feedback:     {}\n", (folder / "feedback.zip").string());
  if (!record_.only.empty()) text += "These scores count only: " + join(record_.only, ", ") + "\n";
  return withoutWorkflowCommands(printable(text));
}

}  // namespace hangjury
