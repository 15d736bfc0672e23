#include "harness/reports/html/staff_words.h"

#include <algorithm>

#include "harness/course/built_in.h"
#include "reference/support/strings.h"

namespace hangjury {

ConcernWords wordsFor(Concern concern) {
  switch (concern) {
    case Concern::GraderError:
      return {"The grader failed", "grading again", "Mend the cause and run hangjury grade again."};
    case Concern::NotBuilt:
      return {"Not built", "a total",
              "Put a corrected file in fixes/ID/ and run hangjury grade again, or write accept or "
              "a total in overrides/."};
    case Concern::NotFound:
      return {"Nothing to grade was found", "a total",
              "Give a total in overrides/, or grade new work with hangjury grade --add."};
    case Concern::Ambiguous:
      return {"Not clear which files to grade", "a total",
              "Put the right files in fixes/ID/ and run hangjury grade again, or give a total."};
    case Concern::Refused:
      return {"Refused", "a total",
              "Put the source files in fixes/ID/ and run hangjury grade again, or give a total."};
    case Concern::Reflection:
      return {"The reflection could not be read, or may be in another file",
              "points for the reflection",
              "Read it, and give points for reflection in overrides/."};
    case Concern::Late:
      return {"Late", "a decision on lateness",
              "Give a missing time on the marking page or with --times. Accept work that is too "
              "late with an extension, or with a total, from which the penalty is still taken."};
    case Concern::Fix:
      return {"A change by staff is out of date", "grading again",
              "Bring fixes/ID/ up to date or remove it, and run hangjury grade again."};
    case Concern::Roster:
      return {"Could not be placed on the roster", "a place on the roster",
              "The gradebook lacks these grades. Mend the roster and give it to hangjury report "
              "--roster, or enter them by hand."};
    case Concern::Repaired:
      return {"Repaired before grading", "a look",
              "Nothing need be done if the repair is right. Otherwise give a total in overrides/."};
    case Concern::Overrides:
      return {"Problems with marks", "a second look at a mark",
              "Mend the row and run hangjury report, or change the mark on the marking page."};
    case Concern::Unconfirmed:
      return {"Marks that need to be confirmed", "a mark to be confirmed",
              "Change the mark, remove it or confirm it, and run hangjury report."};
    case Concern::Unmarked:
      return {"Still to be marked", "marking",
              "Mark them in a browser with hangjury serve, or fill in the marking sheets in "
              "overrides/ and run hangjury report."};
    case Concern::Referred:
      break;
  }
  return {"The grader asks for a person", "a person's judgement",
          "Read the student's page, and write accept or a total in overrides/."};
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
