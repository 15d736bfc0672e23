#include "harness/reports/class/class_reports.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "harness/course/points.h"
#include "harness/reports/class/commented_source.h"
#include "harness/reports/class/similar_reports.h"
#include "harness/reports/feedback.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/formats.h"
#include "harness/reports/html/student_page.h"
#include "harness/reports/layout.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr auto kSetAsideTitle = "Files set aside";

/// `shown` is the student's `shownGrade`, here and below.
std::string feedbackSummary(const StudentResult& result, const Grade& shown) {
  Scorecard card = withMarks(studentView(withoutHostDetails(result.card)), shown.marks);
  const std::string most = pointsText(classMaximum(card));
  if (!shown.lines.empty()) card.manual.clear();
  std::string text = render("text", card, {});
  const bool onlyChecks =
      shown.marks.empty() && shown.lines.size() < 2 && result.fixDifference.empty();
  if (onlyChecks && !shown.held()) return text;
  // Only one score may stand in the file.
  if (!hidesChecks(result.card)) text.erase(std::min(text.size(), text.rfind(scoreLine(card))));
  if (!result.fixDifference.empty())
    text += "\nYour work was graded with these changes by staff:\n" + result.fixDifference + "\n";
  for (const Mark& mark : shown.marks) {
    const std::string points = mark.dismisses ? "dismissed. "
                               : mark.points  ? "now " + pointsText(*mark.points) + ". "
                                              : "";
    if (points.empty() && mark.comment.empty()) continue;
    text += hanging(fmt::format("From {}, on {}: ", mark.who, mark.check), points + mark.comment);
  }
  if (hidesChecks(result.card)) return text;
  text += "\n";
  for (const auto& [label, amount] : shown.lines) text += fmt::format("{}: {}\n", label, amount);
  return text + (shown.score ? fmt::format("Final score: {}/{}\n", pointsText(*shown.score), most)
                             : "Final score: pending, until a person decides\n");
}

std::string feedbackPage(const StudentResult& result, const Grade& shown) {
  StudentPageExtras extras{.name = result.name,
                           .late = result.late.value_or(false),
                           .marks = shown.marks,
                           .finalScore = shown.score,
                           .pending = result.grade.held(),
                           .scoreLines = shown.lines,
                           .fixDifference = result.fixDifference};
  // A hidden reflection may be what holds the work, and a total would not be shown.
  if (hidesChecks(result.card)) extras.pending = result.card.status != Grading::Graded;
  extras.sources = pageSourcesOf(result.work.submission);
  return renderStudentPage(result.card, extras);
}

/// The sources with the feedback as comments; none if the grader failed and nobody has decided.
std::vector<ReturnedFile> returnedFiles(const StudentResult& result, const Grade& shown) {
  if (result.card.status == Grading::GraderError && result.grade.held()) return {};
  const std::vector<SourceFile>& sources = result.work.submission.sources;
  std::vector<ReturnedFile> files;
  std::string summary = feedbackSummary(result, shown);
  for (const Placement& place : result.work.placements) {
    const auto source = std::ranges::find_if(sources, [&](const SourceFile& file) {
      return file.path == place.source && !file.standIn;
    });
    if (source == sources.end() || place.downloadedAs.empty()) continue;
    files.push_back({place.downloadedAs, place.inArchive,
                     commentedSource(*source, result.card, summary, shown.marks)});
    if (files.back().text != source->text) summary.clear();
  }
  return files;
}

/// Why the student needs a person, on one line. It is empty if the only reasons are the roster and
/// manual items, which the summary tells of elsewhere.
std::string reviewLine(const StudentResult& result) {
  std::string line;
  bool overrides = false;
  for (const Review& review : result.grade.reviews) {
    if (review.concern == Concern::Overrides) {
      overrides = true;
    } else if (review.concern != Concern::Roster && review.concern != Concern::Unmarked) {
      line += " " + shortened(replaceAll(review.reason, "\n", " "), 250);
      if (std::isalnum(static_cast<unsigned char>(line.back())) != 0) line += '.';
    }
  }
  if (overrides) line += " See the problems with overrides.";
  if (line.empty()) return line;
  const Grading status = result.card.status;
  return result.student.id + ":" + (status == Grading::Graded ? "" : " " + spelling(status) + ".") +
         line;
}

std::vector<TitledList> classLists(const ClassRecord& record, const ClassResult& result) {
  TitledList rerun{"Needs a rerun of `hangjury grade`"};
  for (const auto& [reason, count] : result.reruns) {
    rerun.lines.push_back(fmt::format("{}: {}", counted(count, "student"), reason));
  }
  TitledList capped{"Capped in the worksheet, since Moodle skips a grade above the maximum"};
  if (result.gradebook) capped.lines = result.gradebook->capped;
  TitledList excused{"Excused on the roster, and so left out of the gradebook"};
  if (result.gradebook) excused.lines = result.gradebook->excused;
  TitledList setAside{kSetAsideTitle};
  for (const SetAside& item : record.setAside)
    setAside.lines.push_back(item.path + ": " + item.reason);
  return {rerun,
          {"Warnings", {result.warnings.begin(), result.warnings.end()}},
          {"Grades changed", result.changes},
          {"Problems with overrides", result.overrideProblems},
          capped,
          excused,
          {"Handed in nothing", result.handedInNothing},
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
  const Grade shown = shownGrade(result.card, result.grade);
  updateFile(folder_.root() / link, feedbackPage(result, shown));
  archive_.add(returnedFiles(result, shown));
  const bool late = result.late.value_or(false);
  tally_.add({result.student.id, result.name, late, link, result.grade, result.section,
              result.aliases, result.reflectionLink},
             result.card);
  table_.add(result);
  sheets_.add(result);
  ++statuses_[result.card.status];
  if (late) ++late_;
  const std::vector<Review>& reviews = result.grade.reviews;
  if (std::ranges::count(reviews, Concern::Unmarked, &Review::concern) > 0) ++unmarked_;
  for (const Review& review : reviews) {
    if (review.concern == Concern::Roster)
      unplaced_.push_back(result.student.id + ": " + review.reason);
  }
  if (const std::string line = reviewLine(result); !line.empty())
    (result.grade.held() ? held_ : listed_).push_back(line);
}

std::string ClassReports::finish(const ClassResult& result) {
  archive_.finish();
  for (const AbsentResult& absent : result.absent) {
    tally_.add({.id = absent.aliases.empty() ? absent.person.name : absent.aliases.front(),
                .name = absent.person.name,
                .grade = absent.grade,
                .section = absent.section,
                .aliases = absent.aliases,
                .absent = true},
               {.status = Grading::NotFound, .maxScore = absent.maxScore});
    table_.add(absent);
  }
  updateFile(folder_.root() / "grades.csv", table_.render());
  if (result.gradebook) {
    updateFile(folder_.root() / "gradebook.csv", renderGradebook(*result.gradebook));
  } else if (std::filesystem::exists(folder_.roster())) {
    std::filesystem::remove(folder_.root() / "gradebook.csv");
  }
  ClassFacts facts{record_.title, record_.layout, record_.rubrics.begin()->second.name,
                   classLists(record_, result)};
  try {
    facts.similar = writeSimilarReports(folder_, record_);
    facts.compared = true;
  } catch (const InputError& error) {
    facts.lists.push_back(
        {"Near-copies were not looked for; that needs the package similarity-tester",
         {error.what()}});
  }
  const TitledList sheets{"New marking sheets", sheets_.write(folder_.overrides())};
  updateFile(folder_.root() / "index.html", renderClassPage(tally_, facts));
  facts.lists.push_back(sheets);
  return summary(result, facts.lists);
}

std::string ClassReports::summary(const ClassResult& result,
                                  const std::vector<TitledList>& lists) const {
  const std::filesystem::path& folder = folder_.root();
  constexpr size_t kFilesShown = 10;
  std::vector<std::string> counts;
  for (const auto& [status, count] : statuses_) {
    counts.push_back(fmt::format("{} {}", count, spelling(status)));
  }
  std::string text = fmt::format(
      "{} ({} layout): {}{}.\n", counted(record_.students.size(), "student"), record_.layout,
      join(counts, ", "), late_ > 0 ? fmt::format("; {} late", late_) : "");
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
  add({"Could not be placed on the roster, and so left out of the gradebook", unplaced_});
  if (unmarked_ > 0) {
    text += fmt::format("\nHeld until their manual items are marked: {}.\n",
                        counted(unmarked_, "student"));
  }
  std::ranges::for_each(lists, add);
  text += fmt::format("\nClass report: {}\nGrades:       {}\n", (folder / "index.html").string(),
                      (folder / "grades.csv").string());
  if (result.gradebook) {
    text += fmt::format("Gradebook:    {} ({})\n", (folder / "gradebook.csv").string(),
                        gradebookSummary(*result.gradebook));
  }
  text += fmt::format("Feedback:     {}\n", (folder / "feedback.zip").string());
  if (exists(folder / "similar.csv"))
    text += fmt::format("Similar work: {}\n", (folder / "similar.csv").string());
  if (!record_.only.empty()) text += "These scores count only: " + join(record_.only, ", ") + "\n";
  return withoutWorkflowCommands(printable(text));
}

ClassResult writeClassReports(const ResultsFolder& folder, const ClassRecord& record,
                              const std::function<void(const std::string&)>& show) {
  ClassReports reports(folder, record);
  ClassResult result =
      scoreClass(folder, record, [&](const StudentResult& student) { reports.add(student); });
  show(reports.finish(result));
  folder.write(result.ledger);
  return result;
}

}  // namespace hangjury
