#include "harness/reports/html/staff_words.h"

#include <algorithm>

#include "harness/course/built_in.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

ConcernWords wordsFor(Concern concern) {
  constexpr std::string_view kChooseFiles =
      "Put the right source files in the student's folder under fixes, and grade the class again. "
      "Or give a total on the marking page.";
  switch (concern) {
    case Concern::GraderError:
      return {"The grader failed", "grading again", "Mend the cause, and grade the class again."};
    case Concern::NotBuilt:
      return {"Not built", "a total",
              "On the marking page, accept the grader's score or give a total. Or put a corrected "
              "file in the student's folder under fixes, and grade the class again."};
    case Concern::NotFound:
      return {
          "Nothing to grade was found", "a total",
          "On the marking page, give a total or a partner's grade. Or add new work to the class."};
    case Concern::Ambiguous:
      return {"Not clear which files to grade", "a total", kChooseFiles};
    case Concern::Refused:
      return {"Refused", "a total", kChooseFiles};
    case Concern::Partner:
      return {"Waiting for a partner", "the partner's grade", "Decide or mark the partner's work."};
    case Concern::Reflection:
      return {"The reflection could not be read, or may be in another file",
              "points for the reflection", "Read it, and give it points on the marking page."};
    case Concern::Late:
      return {"Late", "a decision on lateness",
              "Give a missing time on the marking page. Accept work that is too "
              "late with an extension, or with a total, from which the penalty is still taken."};
    case Concern::Fix:
      return {
          "A change by staff is out of date", "grading again",
          "Bring the student's folder under fixes up to date or remove it, and grade the class again."};
    case Concern::Roster:
      return {"Could not be placed on the roster", "a place on the roster",
              "The gradebook lacks these grades. Draw the reports again with a mended roster, or "
              "enter them by hand."};
    case Concern::Repaired:
      return {
          "Repaired before grading", "a look",
          "Nothing need be done if the repair is right. Otherwise give a total on the marking page."};
    case Concern::Overrides:
      return {"Problems with marks", "a second look at a mark",
              "Change or remove the mark, on the marking page or in its spreadsheet."};
    case Concern::Unconfirmed:
      return {"Marks that need to be confirmed", "a mark to be confirmed",
              "Confirm, change or remove the mark on the marking page."};
    case Concern::Unmarked:
      return {"Still to be marked", "marking",
              "Mark them on the marking page, or fill in the marking sheets."};
    case Concern::Referred:
      break;
  }
  return {
      "The grader asks for a person", "a person's judgement",
      "Read the student's page. On the marking page, accept the grader's score or give a total."};
}

std::string reasonInWords(const Review& review, bool absent) {
  // The scorecard's own reason is for someone at a terminal.
  return review.concern == Concern::NotFound && !absent
             ? "None of the files holds the code that the assignment asks for."
             : printable(trimmed(review.reason));
}

std::string standingInWords(const Grade& grade) {
  std::vector<std::string> needs;
  for (const Review& review : grade.reviews) {
    const std::string need(wordsFor(review.concern).need);
    if (review.held == grade.held() && std::ranges::count(needs, need) == 0) needs.push_back(need);
  }
  if (needs.empty()) return "";
  // A total stands in for the manual items too.
  if (std::ranges::count(needs, wordsFor(Concern::NotBuilt).need) > 0)
    std::erase(needs, wordsFor(Concern::Unmarked).need);
  return (grade.held() ? "No grade yet: needs " : "Has a grade, but needs ") + joinedWithAnd(needs);
}

std::string classTitle(const Settings& settings, const Download& download) {
  for (const auto& [assignment, rubric] : settings.rubrics) {
    if (rubric.name != kDefaultRubric) return rubric.name;
  }
  return download.title;
}

}  // namespace hangjury
