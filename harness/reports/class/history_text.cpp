#include "harness/reports/class/history_text.h"

#include <fmt/format.h>

#include "harness/course/points.h"
#include "harness/reports/foreign_text.h"
#include "harness/scorecard/names.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string section(const std::string& title, const std::vector<std::string>& lines) {
  std::string text = lines.empty() ? "" : "\n" + title + ":\n";
  for (const std::string& line : lines)
    text += "  " + printableLine(join(splitLines(line), " ")) + "\n";
  return text;
}

std::vector<std::string> reasonsIn(const std::vector<Review>& reviews) {
  std::vector<std::string> reasons;
  reasons.reserve(reviews.size());
  for (const Review& review : reviews)
    reasons.push_back(review.inFiles.empty() ? review.reason : review.inFiles);
  return reasons;
}

std::string gradeSections(const StudentResult& result) {
  const Grade& grade = result.grade;
  std::vector<std::string> steps;
  if (result.partner) steps.push_back("This is the grade of the partner, " + grade.partner + ".");
  for (const ScoredCheck& check : withMarks(result.graded().card, grade.marks).checks) {
    if (grade.totalGiven || result.graded().card.status != Grading::Graded ||
        check.score == check.maxScore)
      continue;
    steps.push_back(
        fmt::format("  {}: {}/{}", check.id, pointsText(check.score), pointsText(check.maxScore)));
  }
  const auto firstLine = steps.begin() + (result.partner ? 1 : 0);
  for (size_t i = 0; i < grade.lines.size(); ++i) {
    steps.insert(i == 0 ? firstLine : steps.end(),
                 grade.lines[i].label + ": " + grade.lines[i].amount);
  }
  steps.push_back(grade.score ? fmt::format("Final score: {}/{}", pointsText(*grade.score),
                                            pointsText(classMaximum(result.graded().card)))
                              : "No grade yet.");
  return section("Grade", steps) +
         section(grade.held() ? "Held, because" : "Listed, because", reasonsIn(grade.reviews)) +
         section("Decided", reasonsIn(grade.settled)) +
         section("Not counted", reasonsIn(grade.warnings));
}

std::string attemptLine(const Attempt& attempt, const ResultsFolder& folder) {
  const std::optional<StoredVerdict> verdict =
      attempt.work.empty() ? std::nullopt : folder.readVerdict(attempt);
  std::vector<std::string> facts;
  if (!verdict) {
    facts.emplace_back(attempt.work.empty() ? "from an earlier release" : "not graded");
  } else if (const Scorecard& card = verdict->card; card.status == Grading::Graded) {
    facts.push_back(
        fmt::format("the grader gave {}/{}", pointsText(card.score), pointsText(card.maxScore)));
  } else {
    facts.push_back(spelling(card.status));
  }
  if (!attempt.submitted.empty()) facts.push_back("handed in " + attempt.submitted);
  if (attempt.late) facts.emplace_back("marked late");
  if (attempt.carried == CarriedOver::Code) facts.emplace_back("the code is carried over");
  if (attempt.carried == CarriedOver::Reflection)
    facts.emplace_back("the reflection is carried over");
  if (!attempt.fixedWork.empty()) facts.emplace_back("fixed by staff");
  return fmt::format("{}. {}", attempt.number, join(facts, "; "));
}

}  // namespace

std::string historyText(const Classroom& classroom, const std::string& typed) {
  const ClassRecord& record = classroom.record();
  const People& people = classroom.people();
  const bool withdrawn = std::ranges::binary_search(record.download.withdrawn, typed);
  const ClassMember* member = withdrawn ? nullptr : people.find(typed);
  if (member == nullptr && !withdrawn) throw InputError(people.whyNotFound(typed));
  const std::string& id = withdrawn ? typed : member->id;
  std::string text = withdrawn
                         ? printableLine(id) + " is no longer in the download, and has no grade.\n"
                         : printableLine(member->person.name + " (" + id + ")") + "\n" +
                               gradeSections(classroom.resultOf(*member));

  std::vector<std::string> attempts;
  if (record.attempts.contains(id)) {
    for (const Attempt& attempt : record.attempts.at(id))
      attempts.push_back(attemptLine(attempt, classroom.folder()));
  }
  std::vector<std::string> events;
  for (const auto& [when, who, student, what, comment, movesGrades] : record.events) {
    if (student != kWholeClass && student != id && (withdrawn || people.find(student) != member))
      continue;
    events.push_back(fmt::format("{}  {}: {}{}", when, who, what,
                                 comment.empty() ? "" : ": \"" + comment + "\""));
  }
  return withoutWorkflowCommands(text + section("Attempts", attempts) + section("Record", events));
}

}  // namespace hangjury
