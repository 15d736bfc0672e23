#include "harness/reports/class/class_summary.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "harness/course/points.h"
#include "harness/reports/foreign_text.h"
#include "harness/scorecard/names.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr auto kSetAsideTitle = "Files set aside";

/// Why the student needs a person, on one line. It is empty if the only reasons are the roster and
/// manual items, which the summary tells of elsewhere.
std::string reviewLine(const StudentResult& result) {
  std::string line;
  bool overrides = false;
  for (const Review& review : result.grade.reviews) {
    if (!review.decision.empty()) {
      overrides = true;
    } else if (review.concern != Concern::Roster && review.concern != Concern::Unmarked) {
      line += " " + shortened(replaceAll(review.reason, "\n", " "), 250);
      if (std::isalnum(static_cast<unsigned char>(line.back())) != 0) line += '.';
    }
  }
  if (overrides) line += " See the problems with overrides.";
  if (line.empty()) return line;
  const Grading status = result.graded().card.status;
  return result.student.id + ":" + (status == Grading::Graded ? "" : " " + spelling(status) + ".") +
         line;
}

std::string gradebookSummary(const Gradebook& book) {
  return fmt::format("{}; {} out of {} in {}\"{}\"{}", book.roster.kind,
                     counted(book.grades.size(), "grade"), pointsText(book.fullMarks),
                     book.column.index ? "" : "a new column, ", book.column.heading,
                     book.column.index ? "" : "; see --column");
}

std::string listText(const TitledList& list) {
  constexpr size_t kFilesShown = 10;
  const size_t all = list.lines.size();
  if (all == 0) return "";
  std::string text = fmt::format("\n{} ({}):\n", list.title, all);
  const size_t shown = list.title == kSetAsideTitle ? std::min(all, kFilesShown) : all;
  for (size_t i = 0; i < shown; ++i) text += "  " + printableLine(list.lines[i]) + "\n";
  if (shown < all) text += fmt::format("  and {} more, in the class report\n", all - shown);
  return text;
}

TitledList rerunList(const ClassResult& result) {
  TitledList rerun{"Needs a rerun of `hangjury grade`"};
  for (const auto& [reason, count] : result.reruns) {
    rerun.lines.push_back(fmt::format("{}: {}", counted(count, "student"), reason));
  }
  return rerun;
}

}  // namespace

std::vector<TitledList> classLists(const ClassRecord& record, const ClassResult& result,
                                   TitledList changes) {
  TitledList capped{"Capped in the worksheet, since Moodle skips a grade above the maximum"};
  if (result.gradebook) capped.lines = result.gradebook->capped;
  TitledList excused{"Excused on the roster, and so left out of the gradebook"};
  if (result.gradebook) excused.lines = result.gradebook->excused;
  TitledList setAside{kSetAsideTitle};
  for (const SetAside& item : record.download.setAside)
    setAside.lines.push_back(item.path + ": " + item.reason);
  TitledList publicVersion{
      "Work that matches a public version of the assignment, at no extra cost"};
  for (const auto& [fact, ids] : result.publicVersions)
    publicVersion.lines.push_back(fmt::format("{}: {}", fact, join(ids, ", ")));
  return {rerunList(result),
          {"Warnings", {result.warnings.begin(), result.warnings.end()}},
          std::move(changes),
          {"Earlier attempts in the download, which replace nothing", result.outdated},
          {"Carried over to the new attempt", result.carriedOver},
          {"Problems with overrides", result.overrideProblems},
          {"Notes for staff", result.notes},
          publicVersion,
          capped,
          excused,
          {"Not named for the site's upload in feedback.zip, so send them their pages",
           result.notInBulkUpload},
          {"Handed in nothing", result.handedInNothing},
          {"No longer in the download (moved to withdrawn/)", record.download.withdrawn},
          setAside};
}

void ClassSummary::add(const StudentResult& result) {
  if (result.student.absent()) return;
  ++statuses_[result.card.status];
  if (result.late.value_or(false)) ++late_;
  const std::vector<Review>& reviews = result.grade.reviews;
  if (std::ranges::count(reviews, Concern::Unmarked, &Review::concern) > 0) ++unmarked_;
  for (const Review& review : reviews) {
    if (review.concern == Concern::Roster)
      unplaced_.push_back(result.student.id + ": " + review.reason);
  }
  const bool awaitsDecision = std::ranges::any_of(reviews, [](const Review& review) {
    return review.held && review.concern != Concern::Unmarked;
  });
  if (const std::string line = reviewLine(result); !line.empty())
    (awaitsDecision ? held_ : listed_).push_back(line);
}

std::string ClassSummary::text(const Classroom& classroom, const ClassResult& result,
                               const std::vector<TitledList>& lists) const {
  const std::filesystem::path& folder = classroom.folder().root();
  const ClassRecord& record = classroom.record();
  std::vector<std::string> counts;
  for (const auto& [status, count] : statuses_) {
    counts.push_back(fmt::format("{} {}", count, spelling(status)));
  }
  std::string text = fmt::format(
      "{} ({} layout): {}{}.\n", counted(record.students.size(), "student"), record.download.layout,
      join(counts, ", "), late_ > 0 ? fmt::format("; {} late", late_) : "");
  const auto add = [&](const TitledList& list) { text += listText(list); };
  add({"Held. No grade until a person decides in " + (folder / "overrides").string(), held_});
  add({"Listed. A person should look, but the grade does not wait for that", listed_});
  add({"Could not be placed on the roster, and so left out of the gradebook", unplaced_});
  if (unmarked_ > 0) {
    text += fmt::format("\nHeld until their manual items are marked: {}.\n",
                        counted(unmarked_, "student"));
  }
  std::ranges::for_each(lists, add);
  if (statuses_.size() == 1 && statuses_.contains(Grading::NotFound))
    text += "\nFor another course's version of the assignment, name it with --rubric.\n";
  if (result.lacksTimes) text += "\nSome work has no hand-in time: give it with --times.\n";
  text += fmt::format("\nClass report: {}\nGrades:       {}\n", (folder / "index.html").string(),
                      (folder / "grades.csv").string());
  if (result.gradebook) {
    text += fmt::format("Gradebook:    {} ({})\n", (folder / "gradebook.csv").string(),
                        gradebookSummary(*result.gradebook));
  }
  text += fmt::format("Feedback:     {}\n", (folder / "feedback.zip").string());
  if (exists(folder / "similar.csv"))
    text += fmt::format("Similar work: {}\n", (folder / "similar.csv").string());
  if (const auto& only = record.settings.grading.only; !only.empty()) {
    text += "These scores count only: " + join(only, ", ") + "\n";
  }
  return withoutWorkflowCommands(printable(text));
}

std::string trialSummary(const ClassResult& result) {
  const std::string changes = listText({"Grades that would change", result.report.changes});
  const std::string unchanged = result.report.grades.empty()
                                    ? "No grade would change.\n"
                                    : fmt::format("{} would be graded for the first time.\n",
                                                  counted(result.report.grades.size(), "student"));
  return withoutWorkflowCommands(
      "This was a dry run, and nothing was stored.\n" + (changes.empty() ? unchanged : changes) +
      listText(rerunList(result)) + listText({"Problems with overrides", result.overrideProblems}));
}

}  // namespace hangjury
