#include "harness/reports/html/class_tally.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "harness/course/points.h"
#include "harness/reports/html/slide_example.h"
#include "harness/reports/html/staff_words.h"
#include "harness/reports/standing.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kReasonBytes = 400;

/// Smaller for the finding that makes the better slide. A diagram beats a shorter game without.
auto slideCost(const Finding& finding) {
  const Counterexample game = finding.counterexample.value_or(Counterexample());
  return std::tuple(!finding.counterexample, game.families.empty(),
                    std::max(game.dictionarySize, game.dictionary.size()) + game.guesses.size(),
                    game.length.value_or(0), game.snippet.size());
}

/// Counts the latest student in the group of `one`, once however many checks lead there.
void countMistake(ClassTally& tally, MistakeTally one) {
  auto group = std::ranges::find(tally.mistakes, one.mistake, &MistakeTally::mistake);
  if (group == tally.mistakes.end()) {
    group = tally.mistakes.insert(group, std::move(one));
  } else if (slideCost(one.example) < slideCost(group->example)) {
    group->example = std::move(one.example);
    group->language = std::move(one.language);
  }
  const size_t student = tally.students.size() - 1;
  if (!group->students.empty() && group->students.back() == student) return;
  group->students.push_back(student);
  tally.students.back().mistakes.push_back(group - tally.mistakes.begin());
}

MistakeTally mistakeOf(const Finding& finding, const std::string& language) {
  MistakeTally one{finding.diagnosis, finding.mistake, finding, language};
  if (!one.label.empty() && !one.mistake.empty()) return one;
  one.example.diagnosis.clear();
  if (finding.group == "transcript") {
    one.label = "transcript";
    one.mistake = "differ from a recorded game";
  } else {
    one.label = finding.id;
    one.mistake = finding.id == "compiles"     ? "hand in code that does not compile"
                  : finding.id == "reflection" ? "hand in no reflection, or too short a one"
                                               : "fail " + finding.id;
  }
  return one;
}

/// The terms of the manual and of the scorecard that apply, and the checks that fail.
std::string searchTermsOf(const ClassEntry& entry, const Scorecard& card) {
  std::set<std::string> terms;
  if (!entry.grade.reviews.empty())
    terms.insert({"needs a person", entry.grade.held() ? "held" : "listed"});
  if (entry.fixed) terms.insert("fixed");
  if (!card.mends.empty()) terms.insert("mended");
  for (const ScoredCheck& check : card.checks) {
    if (check.status == Status::Blocked) terms.insert("blocked");
    if (check.excused && check.status != Status::Pass) terms.insert("excused");
    if (check.status == Status::Fail && check.group != "transcript") terms.insert(check.id);
  }
  return join({terms.begin(), terms.end()}, " ");
}

std::optional<double> percentOfScore(std::optional<double> score, double most) {
  if (!score || most <= 0) return std::nullopt;
  // From hundredths, so that 57 of 95 is 60 exactly and lands in the right bar.
  return 100.0 * static_cast<double>(toHundredths(*score)) /
         static_cast<double>(toHundredths(most));
}

void countChecks(ClassTally& tally, const Scorecard& card) {
  for (const ScoredCheck& check : card.checks) {
    if (check.status == Status::Skipped) continue;
    auto sum = std::ranges::find(tally.checks, check.id, &CheckTally::id);
    if (sum == tally.checks.end()) {
      sum = tally.checks.insert(sum, {check.id, check.group, check.title});
    }
    ++(check.status == Status::Pass   ? sum->passed
       : check.status == Status::Fail ? sum->failed
                                      : sum->blocked);
  }
}

}  // namespace

std::vector<MistakeTally> mistakesIn(const Scorecard& card, const std::vector<std::string>& names) {
  if (card.status != Grading::Graded && card.status != Grading::NotBuilt) return {};
  // An untouched starter breaks many rules, but says nothing about what the class misunderstood.
  if (!card.notBegun.empty()) return {{"not-begun", "have not begun", {.title = card.notBegun}}};
  std::vector<MistakeTally> mistakes;
  for (const Problem& problem : outlineOf(card).problems) {
    if (problem.kind != Problem::Kind::Failure) continue;
    MistakeTally one =
        mistakeOf(withoutNames(problem.check(), names, card.language), card.language);
    one.hidden = problem.check().visibility == Visibility::Hidden && hidesChecks(card);
    const std::vector<std::string> faults = one.example.facts.problems;
    if (one.label != "interface" || faults.empty()) {
      mistakes.push_back(std::move(one));
      continue;
    }
    if (faults.size() > 1) one.example.locations.clear();
    for (const std::string& fault : faults) {
      one.mistake = "declare the class wrongly: " + shortened(fault, 200);
      mistakes.push_back(one);
    }
  }
  return mistakes;
}

std::optional<double> StudentLine::percent() const { return percentOfScore(score, maxScore); }

std::optional<double> StudentLine::checksPercent() const {
  return percentOfScore(checksScore, checksMaximum);
}

void ClassTally::add(const ClassEntry& entry, const Scorecard& card) {
  if (!entry.absent)
    assignment = students.empty() || assignment == card.assignment ? card.assignment : "";
  const Grade& grade = entry.grade;
  const Scorecard marked = withMarks(card, grade.marks);
  const bool reliable = card.status == Grading::Graded && grade.partner.empty() &&
                        (grade.score || std::ranges::none_of(card.referrals, &Referral::held));
  students.push_back({.id = entry.id,
                      .name = entry.name.empty() ? entry.id : entry.name,
                      .link = entry.link,
                      .status = card.status,
                      .score = grade.score,
                      .maxScore = classMaximum(card),
                      .checksScore = reliable ? std::optional(marked.score) : std::nullopt,
                      .checksMaximum = card.maxScore,
                      .standing = standingInWords(grade),
                      .late = entry.late,
                      .mended = !card.mends.empty(),
                      .fixed = entry.fixed,
                      .decidedBy = join(grade.decidedBy, ", "),
                      .needsPerson = !grade.reviews.empty(),
                      .absent = entry.absent,
                      .section = entry.section,
                      .reflectionLink = entry.reflectionLink,
                      .keywords = join(entry.aliases, " ") + " " + searchTermsOf(entry, marked)});
  const size_t latest = students.size() - 1;
  if (const auto [first, isNew] = firstNamed.try_emplace(students.back().name, latest); !isNew) {
    students[first->second].hasNamesake = students.back().hasNamesake = true;
  }
  for (const Review& review : grade.reviews) {
    reviews[review.concern].push_back(
        {latest, review.held, shortened(reasonInWords(review, entry.absent), kReasonBytes)});
  }
  for (const Review& review : grade.settled) {
    settled.push_back(
        {latest, review.held, shortened(printable(trimmed(review.reason)), 2 * kReasonBytes)});
  }

  if (card.status != Grading::Graded && card.status != Grading::NotBuilt) return;
  std::vector<std::string> names = entry.aliases;
  names.insert(names.end(), {entry.name, entry.id});
  for (MistakeTally& one : mistakesIn(marked, names)) countMistake(*this, std::move(one));
  countChecks(*this, marked);
  if (card.submissionSha256.empty()) return;
  SameSources& same = sources[card.submissionSha256];
  same.students.push_back(students.size() - 1);
  same.notBegun = !card.notBegun.empty();
}

}  // namespace hangjury
