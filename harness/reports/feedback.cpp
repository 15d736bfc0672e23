#include "harness/reports/feedback.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/course/points.h"
#include "harness/reports/layout.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kLocationsInFull = 10;
constexpr size_t kExplainedByName = 9;

/// "[a, b]", or "[a, b, ...] (40 words)" when `shown` is only the start.
std::string wordList(const std::vector<std::string>& shown, size_t size) {
  if (size <= shown.size()) return "[" + join(shown, ", ") + "]";
  return fmt::format("[{}{}...] ({} words)", join(shown, ", "), shown.empty() ? "" : ", ",
                     withThousands(size));
}

std::string labelled(std::string_view label, std::string_view value) {
  constexpr size_t kLabelColumns = 12;
  return padded(label, kLabelColumns) +
         replaceAll(value, "\n", "\n" + std::string(kLabelColumns, ' ')) + "\n";
}

std::string gameText(const Counterexample& game) {
  std::string text = game.snippet.empty() ? gameTable(game) : indented(game.snippet, 0);
  // A snippet ends with a comment that says both.
  if (game.snippet.empty() && !(game.expected.empty() && game.actual.empty())) {
    text += labelled("expected:", game.expected) + labelled("yours:", game.actual);
  }
  return text;
}

std::string familyDiagram(const std::vector<FamilyRow>& families) {
  size_t patternColumns = 0;
  size_t wordColumns = 0;
  for (const FamilyRow& row : families) {
    patternColumns = std::max(patternColumns, columnsOf(row.pattern));
    wordColumns = std::max(wordColumns, columnsOf(wordList(row.words, row.size)));
  }
  std::string diagram;
  for (const FamilyRow& row : families) {
    const std::string words = wordList(row.words, row.size);
    const char* mark = !row.actual ? "expected" : row.expected ? "expected, and yours" : "yours";
    diagram += padded(row.pattern, patternColumns) + "  ";
    diagram += row.expected || row.actual ? padded(words, wordColumns) + "   <- " + mark : words;
    diagram += "\n";
  }
  return diagram;
}

std::string locationsText(const std::vector<Location>& locations) {
  std::string text;
  for (size_t i = 0; i < std::min(locations.size(), kLocationsInFull); ++i) {
    const Location& place = locations[i];
    std::string heading = place.file;
    if (place.line > 0) heading += fmt::format(":{}", place.line);
    if (!place.message.empty()) heading += ": " + place.message;
    text += wrapped(heading, kReportColumns - 6);
    text += indented(shortened(trimmed(place.source), 200), 4);
  }
  if (locations.size() > kLocationsInFull) {
    text += "... and " + counted(locations.size() - kLocationsInFull, "more place") + "\n";
  }
  return text;
}

/// As a compiler's errors do, so that listing the places would say everything twice.
bool detailQuotesEveryPlace(const Finding& finding) {
  return std::ranges::all_of(finding.locations, [&](const Location& place) {
    return !place.message.empty() && finding.detail.find(place.message) != std::string::npos &&
           finding.detail.find(fmt::format("{}:{}", place.file, place.line)) != std::string::npos;
  });
}

/// Many like lines, such as the frames of a runaway recursion, are shown once.
std::string withRepeatsFolded(std::string_view detail) {
  constexpr long kMostRepeats = 2;
  const std::vector<std::string> lines = splitLines(detail);
  std::vector<std::string> shown;
  for (auto line = lines.begin(); line != lines.end();) {
    const auto next = std::find_if(line, lines.end(), [&](auto& other) { return other != *line; });
    const bool folds = next - line > kMostRepeats && !line->empty();
    shown.push_back(*line + (folds ? "   (repeated)" : ""));
    line = folds ? next : line + 1;
  }
  return join(shown, "\n");
}

/// "game-evil (12 points lost)", or "8 transcripts (excused)".
std::string effectsText(const CheckList& checks) {
  const size_t rules =
      checks.size() - std::ranges::count(checks, "transcript", &ScoredCheck::group);
  std::string names =
      rules > kExplainedByName ? counted(checks.size(), "other check") : idsOf(checks);
  if (checks.front()->excused) return names + " (excused)";
  if (pointsLostOn(checks) == 0) return names;
  const std::string points = pointsText(pointsLostOn(checks));
  // Such points stand under each of their causes, and must not seem to be lost twice.
  const bool isShared = std::ranges::any_of(
      checks, [](const ScoredCheck* check) { return check->causedBy.size() > 1; });
  return fmt::format("{} ({} point{} lost{})", names, points, points == "1" ? "" : "s",
                     isShared ? ", shared with other failures" : "");
}

std::string_view headlineFor(Grading status) {
  switch (status) {
    case Grading::Graded:
      return "";
    case Grading::NotBuilt:
      return "Not built.";
    case Grading::NotFound:
      return "Nothing to grade was found.";
    case Grading::Ambiguous:
      return "It is not clear which files to grade.";
    case Grading::Refused:
      return "The submission was refused.";
    case Grading::GraderError:
      break;
  }
  return "GRADER ERROR: this is not a grade. The fault is the grader's or its machine's, not "
         "yours. Try again, and tell your instructor if it happens twice.";
}

std::string baselineLine(const Scorecard& card) {
  const CheckList fresh = failuresThatAre(Novelty::New, card);
  const CheckList known = failuresThatAre(Novelty::Known, card);
  if (fresh.empty() && known.empty()) return "";
  const auto list = [](const CheckList& checks) { return checks.empty() ? "none" : idsOf(checks); };
  return fmt::format("New failures since the baseline: {}. Known failures: {}.", list(fresh),
                     list(known));
}

}  // namespace

std::string gameTable(const Counterexample& game) {
  std::string table;
  if (!game.dictionary.empty() || game.length) {
    table += labelled("dictionary:", wordList(game.dictionary, game.dictionarySize));
  }
  if (game.length) table += labelled("length:", std::to_string(*game.length));
  if (game.max) table += labelled("max:", std::to_string(*game.max));
  if (!game.guesses.empty() && game.length) table += labelled("guesses:", game.guesses);
  if (!game.guesses.empty() && !game.length) {
    table += labelled("typed:", "\"" + join(split(game.guesses, '\n'), "\", \"") + "\"");
  }
  if (!game.call.empty()) table += labelled("call:", game.call);
  return table;
}

Heading headingOf(const Problem& problem) {
  const ScoredCheck& check = problem.check();
  const size_t count = problem.checks.size();
  const std::string points = standingOf(problem.checks);
  switch (problem.kind) {
    case Problem::Kind::Advice:
      return {"ADVICE", check.id, "no points", check.title};
    case Problem::Kind::MoreTranscripts:
      return {"FAIL", counted(count, "more transcript"), points,
              count == 1 ? check.id : "These differ too."};
    case Problem::Kind::Blocked:
      if (count == 1) return {"BLOCKED", check.id, points, check.title};
      return {"BLOCKED", counted(count, "check"), points,
              "These could not be checked, so they earn nothing yet."};
    case Problem::Kind::Failure:
      break;
  }
  const std::string cost = ", costs " + pointsText(problem.cost) + " in all";
  return {"FAIL", check.id, points + (pointsLostOn(problem.explains) > 0 ? cost : ""), check.title};
}

std::vector<Passage> passagesOf(const Problem& problem) {
  if (problem.kind == Problem::Kind::MoreTranscripts) return {};
  const ScoredCheck& check = problem.check();
  std::vector<Passage> passages;
  using enum Passage::Kind;
  using enum Passage::Topic;
  const auto add = [&](Passage::Topic topic, Passage::Kind kind, std::string text) {
    if (!trimmed(text).empty()) passages.push_back({kind, std::move(text), topic});
  };
  if (check.counterexample) {
    add(Game, Verbatim, gameText(*check.counterexample));
    add(Families, Verbatim, familyDiagram(check.counterexample->families));
  }
  add(Message, Prose, std::string(trimmed(check.message)));
  add(Detail, Verbatim, withRepeatsFolded(check.detail));
  if (!check.hint.empty()) add(Hint, Prose, "Hint: " + check.hint);
  if (!detailQuotesEveryPlace(check)) add(Places, Verbatim, locationsText(check.locations));
  add(Effects, Prose, otherChecksOf(problem));
  return passages;
}

std::string otherChecksOf(const Problem& problem) {
  if (problem.checks.size() > 1) return "Checks: " + idsOf(problem.checks, 16);
  std::vector<std::string> effects;
  CheckList unpaid;
  CheckList excused;
  for (const ScoredCheck* check : problem.explains) {
    const bool isCostlyRule =
        check->status == Status::Fail && check->group != "transcript" && check->maxScore > 0;
    if (check->excused) {
      excused.push_back(check);
    } else if (isCostlyRule && effects.size() < kExplainedByName) {
      effects.push_back(effectsText({check}));
    } else {
      unpaid.push_back(check);
    }
  }
  if (!unpaid.empty()) effects.push_back(effectsText(unpaid));
  if (!excused.empty()) effects.push_back(effectsText(excused));
  return effects.empty() ? "" : "This also explains: " + join(effects, "; ");
}

std::string plainText(const std::vector<Passage>& passages, size_t columns) {
  std::vector<std::string> blocks;
  blocks.reserve(passages.size());
  for (const Passage& passage : passages) {
    blocks.push_back(passage.kind == Passage::Kind::Prose ? wrapped(passage.text, columns)
                                                          : indented(passage.text, 0));
  }
  return join(blocks, "\n");
}

std::string feedbackOn(const ScoredCheck& check) {
  std::vector<Passage> passages = passagesOf({.checks = {&check}});
  if (!check.causedBy.empty()) {
    std::string cause = "Fix this first: " + join(check.causedBy, ", ");
    if (check.excused) cause += "\nExcused: this earns its points, since its cause is paid for.";
    passages.insert(passages.begin(), {Passage::Kind::Prose, cause});
  } else if (passages.empty() && check.status == Status::Blocked) {
    passages.push_back({Passage::Kind::Prose, "This could not be checked."});
  }
  return plainText(passages, kReportColumns);
}

std::string remarkAt(const Location& place, const ScoredCheck& check, const std::string& rule) {
  if (place.message.empty()) return rule;
  const bool standsAlone =
      check.id == "compiles" || check.group == "style" || check.group == "advice";
  return standsAlone ? place.message : fmt::format("{} ({})", rule, place.message);
}

std::string whyNotGraded(const Scorecard& card) {
  if (card.status == Grading::Graded) return "";
  return std::string(trimmed(fmt::format("{} {}", headlineFor(card.status), card.message)));
}

std::vector<std::string> referralsOf(const Scorecard& card, bool held) {
  const char* opening = held ? "Held for a person to decide, so this score is not final. "
                             : "When this is graded, a person is asked to look at it. ";
  std::vector<std::string> paragraphs;
  for (const Referral& referral : card.referrals) {
    if (referral.held == held) paragraphs.push_back(opening + referral.reason);
  }
  return paragraphs;
}

std::string fixedSinceBaseline(const Scorecard& card) {
  const CheckList fixed = failuresThatAre(Novelty::Fixed, card);
  if (fixed.empty()) return "";
  return fmt::format(
      "Fixed since the baseline: {}. The baseline would let that break again, so refresh it: run "
      "the same check with --format json -o FILE, and commit the file in its place.",
      idsOf(fixed));
}

std::vector<std::string> headlinesOf(const Scorecard& card) {
  std::vector<std::string> headlines = referralsOf(card, true);
  if (card.status != Grading::Graded) headlines.insert(headlines.begin(), whyNotGraded(card));
  return headlines;
}

std::vector<std::string> remarksOf(const Scorecard& card) {
  std::vector<std::string> remarks = referralsOf(card, false);
  remarks.insert(remarks.end(), card.notes.begin(), card.notes.end());
  for (const ManualItem& item : card.manual) {
    remarks.push_back(fmt::format("A person marks \"{}\", out of {}. This score leaves it out.",
                                  item.title, pointsText(item.points)));
  }
  remarks.insert(remarks.end(), {baselineLine(card), fixedSinceBaseline(card), card.notFinal});
  std::erase(remarks, "");
  return remarks;
}

std::string scoreLine(const Scorecard& card) {
  if (card.status == Grading::GraderError) return "Score: none, because the grader failed";
  return fmt::format("Score: {}/{}{}", pointsText(card.score), pointsText(card.maxScore),
                     card.notFinal.empty() ? "" : " (not final)");
}

std::string overviewOf(const Scorecard& card) {
  std::vector<std::string> lines = headlinesOf(card);
  for (const std::string& note : remarksOf(card)) lines.push_back("Note: " + note);
  lines.push_back(scoreLine(card));
  return join(lines, "\n");
}

}  // namespace hangjury
