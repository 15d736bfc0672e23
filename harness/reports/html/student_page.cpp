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

Views differenceViews(const std::string& difference) {
  Views lines;
  for (const std::string& line : splitLines(shortened(difference, 100'000))) {
    lines.push_back({{"kind", line.starts_with('+')   ? "wanted"
                              : line.starts_with('-') ? "got"
                                                      : ""},
                     {"text", line}});
  }
  return lines.empty() ? Views() : Views{View{{"lines", std::move(lines)}}};
}

class StudentPage {
 public:
  StudentPage(const Scorecard& card, const StudentPageExtras& extras)
      : unmarked_(studentView(withoutHostDetails(card))),
        card_(withMarks(unmarked_, extras.marks)),
        extras_(extras),
        listing_(extras.sources, card.language) {
    if (card_.status != Grading::GraderError) outline_ = outlineOf(card_);
    // The score's lines tell of the manual items.
    if (!extras.scoreLines.empty()) card_.manual.clear();
    for (const Mark& mark : extras.marks) {
      if (mark.place.line > 0 && !mark.comment.empty()) listing_.annotate(mark, "marks");
    }
  }

  View view() {
    View page = heading();
    Views problems = problemViews();
    Views advice;
    for (const ScoredCheck* check : outline_.advice) advice.push_back(problemView({check}));
    const std::vector<std::string> notes = remarksOf(card_);
    Views scoreLines;
    for (const auto& [label, amount] : extras_.scoreLines)
      scoreLines.push_back({{"label", label}, {"amount", amount}});
    const bool flawless = card_.status == Grading::Graded && !extras_.pending &&
                          card_.referrals.empty() && problems.empty() &&
                          extras_.finalScore.value_or(maxScore()) >= maxScore();
    page.insert(page.end(), {{"flawless", flawless},
                             {"hasScoreLines", scoreLines.size() > 1},
                             {"scoreLines", std::move(scoreLines)},
                             {"fix", differenceViews(extras_.fixDifference)},
                             {"hasProblems", !problems.empty()},
                             {"problems", std::move(problems)},
                             {"hasAdvice", !advice.empty()},
                             {"advice", std::move(advice)},
                             {"hasMarks", !extras_.marks.empty()},
                             {"marks", markViews()},
                             {"hasSources", !extras_.sources.empty()},
                             {"sources", listing_.views()},
                             {"reflection", trimmed(card_.reflection.value_or(""))},
                             {"hasNotes", !notes.empty()},
                             {"notes", textViews(notes)},
                             {"hasGroups", !outline_.groups.empty()},
                             {"groups", groupViews()}});
    return page;
  }

 private:
  double maxScore() const { return extras_.finalScore ? classMaximum(unmarked_) : card_.maxScore; }

  View heading() const {
    const std::string& name = extras_.name.empty() ? card_.submissionId : extras_.name;
    const double score = extras_.finalScore.value_or(card_.score);
    const bool graderFailed = card_.status == Grading::GraderError;
    const bool pending = extras_.pending || (!extras_.finalScore &&
                                             std::ranges::any_of(card_.referrals, &Referral::held));
    const bool adjusted = !graderFailed && !pending && !extras_.marks.empty() &&
                          unmarked_.manual.empty() &&
                          toHundredths(score) != toHundredths(unmarked_.score);
    return {
        {"pageTitle", name + ": " + assignmentTitle(card_.assignment) + " feedback"},
        {"name", name},
        {"assignment", assignmentTitle(card_.assignment)},
        {"language", card_.files.empty() ? "" : languageTitle(card_.language)},
        {"late", extras_.late},
        {"pending", pending},
        {"score", pending || (graderFailed && !extras_.finalScore) ? "" : pointsText(score)},
        {"maxScore", maxScore() > 0 ? pointsText(maxScore()) : ""},
        {"graderScore", adjusted ? pointsText(unmarked_.score) : ""},
        {"whyNotGraded", extras_.finalScore ? whyNotGraded(card_) : join(headlinesOf(card_), "\n")},
        {"notBegun", card_.notBegun},
        {"games", card_.games > 1 ? withThousands(card_.games) : ""},
        {"rubric", card_.rubricName},
        {"seed", std::to_string(card_.seed)},
        {"actualLabel", "yours"}};
  }

  Views problemViews() {
    Views views;
    for (const Problem& problem : outline_.failures) views.push_back(problemView(problem));
    if (const CheckList& checks = outline_.moreTranscripts; !checks.empty()) {
      views.push_back(bundleView(checks, counted(checks.size(), "more transcript"),
                                 "The console game differs from these recorded games too.", {}));
    }
    for (const CheckList& checks : outline_.blocked) {
      views.push_back(checks.size() == 1
                          ? problemView({checks.front()})
                          : bundleView(checks, counted(checks.size(), "check"),
                                       "These could not be checked, so they earn nothing yet.",
                                       *checks.front()));
    }
    return views;
  }

  /// Gives `checks` a card to link to, unless an earlier card tells of them.
  std::string newAnchorFor(const CheckList& checks) {
    std::string anchor = "finding-" + std::to_string(++cards_);
    for (const ScoredCheck* check : checks) anchors_.emplace(check, anchor);
    return anchor;
  }

  View bundleView(const CheckList& checks, const std::string& label, const std::string& title,
                  const Finding& shared) {
    return {{"anchor", newAnchorFor(checks)},
            {"tone", toneOf(*checks.front())},
            {"verdict", spelling(checks.front()->status)},
            {"id", label},
            {"points", standingOf(checks)},
            {"title", title},
            {"message", trimmed(shared.message)},
            {"hint", shared.hint},
            {"members", checks.front()->status == Status::Blocked ? idsOf(checks) : ""}};
  }

  View problemView(const Problem& problem) {
    const ScoredCheck& check = *problem.check;
    const std::string anchor = newAnchorFor(problem.explains);
    anchors_[&check] = anchor;
    listing_.annotate(check, anchor);
    Views places;
    for (const Location& place : check.locations) {
      if (places.size() == kPlacesOnACard) break;
      places.push_back({{"file", place.file},
                        {"line", place.line > 0 ? std::to_string(place.line) : ""},
                        {"target", listing_.anchorOf(place)},
                        {"remark", place.message},
                        {"source", shortened(printable(trimmed(place.source)), 200)}});
    }
    const size_t morePlaces = check.locations.size() - places.size();
    return {{"anchor", anchor},
            {"tone", toneOf(check)},
            {"verdict", isMereAdvice(check) ? "advice" : spelling(check.status)},
            {"id", check.id},
            {"points", isMereAdvice(check) ? "" : standingOf({&check})},
            {"title", check.title},
            {"isRule", !isMereAdvice(check)},
            {"longGame", isLongGame(check)},
            {"game", gameViews(check, card_.language)},
            {"message", trimmed(check.message)},
            {"hint", check.hint},
            {"places", std::move(places)},
            {"morePlaces", morePlaces == 0 ? "" : counted(morePlaces, "more place")},
            {"detail", detailViews(check)},
            {"explains", whatElseItExplains(problem)}};
  }

  Views markViews() const {
    Views views;
    for (const Mark& mark : extras_.marks) {
      const double most = maximumOf(mark.check, unmarked_).value_or(0);
      const std::string outOf = most > 0 ? "/" + pointsText(most) : "";
      views.push_back({{"id", mark.check},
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
  return renderStudentPage(card, {.sources = options.sources});
}

}  // namespace hangjury
