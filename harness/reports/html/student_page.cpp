#include "harness/reports/html/student_page.h"

#include <algorithm>

#include "harness/course/points.h"
#include "harness/intake/expected_work.h"
#include "harness/reports/feedback.h"
#include "harness/reports/html/finding_views.h"
#include "harness/reports/html/listing.h"
#include "harness/reports/layout.h"
#include "harness/reports/renderers.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kPlacesOnACard = 10;

const char* toneOf(const ScoredCheck& check) {
  if (check.status == Status::Pass) return "good";
  if (isMereAdvice(check)) return "info";
  return check.status == Status::Fail ? "bad" : "warn";
}

/// Whether its game would fill a phone's screen.
bool isLongGame(const Finding& finding) {
  if (!finding.counterexample) return false;
  const Counterexample& game = *finding.counterexample;
  const std::string text = game.snippet.empty() ? gameTable(game) : game.snippet;
  return text.size() > 400 || std::ranges::count(text, '\n') > 9 || game.families.size() > 6;
}

class StudentPage {
 public:
  StudentPage(const Scorecard& card, const StudentPageExtras& extras)
      : unmarked_(studentView(withoutHostDetails(card))),
        card_(withMarks(unmarked_, extras.marks)),
        extras_(extras),
        listing_(extras.sources, card.language),
        outline_(outlineOf(card_)) {
    // The score's lines tell of the manual items.
    if (!extras.scoreLines.empty()) card_.manual.clear();
    for (const Mark& mark : extras.marks) {
      if (mark.place.line > 0 && !mark.comment.empty()) listing_.annotate(mark, "marks");
    }
  }

  View view() {
    View page = heading();
    Views problems;
    Views advice;
    for (const Problem& problem : outline_.problems) {
      (problem.kind == Problem::Kind::Advice ? advice : problems).push_back(problemView(problem));
    }
    std::vector<std::string> notes = remarksOf(card_);
    std::erase(notes, card_.notFinal);  // It stands beside the score.
    Views scoreLines;
    for (const auto& [label, amount] : extras_.scoreLines)
      scoreLines.push_back({{"label", label}, {"amount", amount}});
    if (scoreLines.size() == 1) scoreLines.clear();  // That is no sum.
    const bool flawless = card_.status == Grading::Graded && !extras_.pending &&
                          card_.referrals.empty() && card_.notFinal.empty() && problems.empty() &&
                          extras_.finalScore.value_or(maxScore()) >= maxScore();
    page.insert(page.end(),
                {{"flawless", flawless},
                 {"scoreLines", std::move(scoreLines)},
                 {"fix", differenceViews(shortened(extras_.fixDifference, 100'000), "+", "-")},
                 {"problems", std::move(problems)},
                 {"advice", std::move(advice)},
                 {"marks", markViews()},
                 {"sources", listing_.views()},
                 {"reflection", trimmed(card_.reflection.value_or(""))},
                 {"notes", textViews(notes)},
                 {"groups", groupViews()}});
    return page;
  }

 private:
  double maxScore() const { return extras_.finalScore ? classMaximum(unmarked_) : card_.maxScore; }

  /// Once a person has decided, the reasons for holding the work are past.
  std::vector<std::string> headlines() const {
    if (extras_.pending) return headlinesOf(card_);
    std::vector<std::string> lines;
    if (card_.status != Grading::Graded) lines.push_back(whyNotGraded(card_));
    for (const Referral& referral : card_.referrals) {
      if (!referral.held || !extras_.isPractice) continue;
      lines.push_back(
          "The grader cannot judge this work as it is, so mend this before you hand it in. " +
          referral.reason);
    }
    return lines;
  }

  View heading() const {
    const std::string& name = extras_.name.empty() ? card_.submissionId : extras_.name;
    const double score = extras_.finalScore.value_or(card_.score);
    const bool graderFailed = card_.status == Grading::GraderError;
    const bool pending = extras_.pending;
    const bool adjusted = !graderFailed && !pending && !extras_.marks.empty() &&
                          unmarked_.manual.empty() &&
                          toHundredths(score) != toHundredths(unmarked_.score);
    return {{"pageTitle", name + ": " + assignmentTitle(card_.assignment) + " feedback"},
            {"name", name},
            {"assignment", assignmentTitle(card_.assignment)},
            {"language", card_.files.empty() ? "" : languageTitle(card_.language)},
            {"partner", extras_.partner},
            {"late", extras_.late},
            {"pending", pending},
            {"score", pending || (graderFailed && !extras_.finalScore) ? "" : pointsText(score)},
            {"maxScore", maxScore() > 0 ? pointsText(maxScore()) : ""},
            {"graderScore", adjusted ? pointsText(unmarked_.score) : ""},
            {"notFinal", graderFailed || pending ? "" : card_.notFinal},
            {"whyNotGraded", join(headlines(), "\n")},
            {"notBegun", card_.notBegun},
            {"games", card_.games > 1 ? withThousands(card_.games) : ""},
            {"rubric", card_.rubricName},
            {"seed", std::to_string(card_.seed)},
            {"actualLabel", "yours"}};
  }

  View problemView(const Problem& problem) {
    const std::string anchor = "finding-" + std::to_string(++cards_);
    // An effect of two causes links to the first.
    for (const ScoredCheck* effect : problem.explains) anchors_.emplace(effect, anchor);
    for (const ScoredCheck* own : problem.checks) anchors_[own] = anchor;
    const Heading heading = headingOf(problem);
    const bool isAdvice = problem.kind == Problem::Kind::Advice;
    View card{{"anchor", anchor},
              {"tone", toneOf(problem.check())},
              {"verdict", lowercased(heading.verdict)},
              {"id", heading.name},
              {"points", isAdvice ? "" : heading.points},
              {"title", heading.title},
              {"isRule", !isAdvice && heading.name == problem.check().id},
              {"explains", otherChecksOf(problem)}};
    if (problem.kind != Problem::Kind::MoreTranscripts) {
      std::ranges::move(evidenceView(problem.check(), anchor), std::back_inserter(card));
    }
    return card;
  }

  View evidenceView(const ScoredCheck& check, const std::string& anchor) {
    listing_.annotate(check, anchor);
    Views places;
    for (const Location& place : check.locations) {
      if (places.size() == kPlacesOnACard) break;
      places.push_back({{"file", place.file},
                        {"line", place.line > 0 ? std::to_string(place.line) : ""},
                        {"target", listing_.anchorOf(place)},
                        {"remark", proseViews(place.message)},
                        {"source", shortened(printable(trimmed(place.source)), 200)}});
    }
    const size_t morePlaces = check.locations.size() - places.size();
    const bool withheld = check.status == Status::Fail && check.message.empty() &&
                          check.hint.empty() && check.detail.empty() && !check.counterexample &&
                          places.empty();
    return {
        {"longGame", isLongGame(check)},
        {"game", gameViews(check, card_.language)},
        {"message", proseViews(withheld ? "Your course does not show the details of this failure."
                                        : trimmed(check.message))},
        {"hint", proseViews(check.hint)},
        {"places", std::move(places)},
        {"morePlaces", morePlaces == 0 ? "" : counted(morePlaces, "more place")},
        {"detail", detailViews(check)}};
  }

  Views markViews() const {
    Views views;
    for (const Mark& mark : extras_.marks) {
      const double most = maximumOf(mark.check, unmarked_).value_or(0);
      const std::string outOf = most > 0 ? "/" + pointsText(most) : "";
      const auto item = std::ranges::find(unmarked_.manual, mark.check, &ManualItem::id);
      views.push_back({{"id", item == unmarked_.manual.end() ? mark.check : item->title},
                       {"points", mark.dismisses ? "dismissed"
                                  : mark.points  ? pointsText(*mark.points) + outOf
                                                 : ""},
                       {"line", mark.place.line > 0 ? std::to_string(mark.place.line) : ""},
                       {"comment", mark.comment},
                       {"who", mark.who}});
    }
    return views;
  }

  Views groupViews() const {
    Views views;
    for (const GroupOutline& group : outline_.groups) {
      Views checks;
      double score = 0;
      double most = 0;
      for (const ScoredCheck* check : group.checks) {
        score += check->score;
        most += check->maxScore;
        const bool advises = isMereAdvice(*check) && check->status == Status::Fail;
        checks.push_back({{"id", check->id},
                          {"title", check->title},
                          {"tone", toneOf(*check)},
                          {"verdict", advises ? "advice" : spelling(check->status)},
                          {"target", anchors_.contains(check) ? anchors_.at(check) : ""},
                          {"points", check->maxScore > 0 ? standingOf({check}) : ""}});
      }
      views.push_back({{"group", group.name},
                       {"points", most > 0 ? pointsOf(group.checks) : ""},
                       {"earned", barLength(score, most)},
                       {"passed", std::to_string(group.passed.size())},
                       {"all", std::to_string(group.checks.size())},
                       {"checks", std::move(checks)}});
    }
    return views;
  }

  const Scorecard unmarked_;
  Scorecard card_;
  const StudentPageExtras& extras_;
  Listing listing_;
  Outline outline_;
  std::map<const ScoredCheck*, std::string> anchors_;
  size_t cards_ = 0;
};

}  // namespace

std::vector<PageSource> pageSourcesOf(const Submission& submission) {
  std::vector<PageSource> sources;
  for (const SourceFile& source : submission.sources) {
    if (!source.standIn) sources.push_back({source.path, source.text});
  }
  return sources;
}

std::string renderStudentPage(const Scorecard& card, const StudentPageExtras& extras) {
  return fillPage("student", StudentPage(card, extras).view());
}

std::string htmlReport(const Scorecard& card, const ReportOptions& options) {
  const bool held = std::ranges::any_of(card.referrals, &Referral::held);
  return renderStudentPage(card, {.sources = options.sources, .pending = held});
}

}  // namespace hangjury
