#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "properties/classic/checks/check.h"
#include "properties/classic/checks/steps.h"
#include "reference/classic/round.h"

namespace hangjury::classic {
namespace {

/// What differs between refusing a line that is no letter and refusing a repeat.
struct RefusalRule {
  Focus focus;
  Message message;
  std::string costMistake;
  std::string (*acceptedMistake)(const Turn& turn, const std::string& secret);
};

/// The fault, if a new letter in a plain game got this refusal.
ClassicVerdict judgeWrongRefusal(const ObservedGame& game, Message refusal) {
  for (const Turn& turn : game.rounds.front().turns) {
    if (const PrintedMessage* said = turn.find(refusal)) {
      return {1, Fault{turn.piece,
                       fmt::format(
                           "{} is a letter that had not been guessed, but your program refused it.",
                           turn.typed),
                       "(a hit or a miss)", said->text()}};
    }
  }
  return {};
}

std::optional<Fault> judgeRefusedLine(const Turn& turn, const Turn& before,
                                      const PlayedScript& played, const Wording& wording,
                                      const RefusalRule& rule) {
  auto fault = requireMessage(turn, wording, rule.message);
  const PrintedMessage* announced =
      turn.find(Message::Hit) ? turn.find(Message::Hit) : turn.find(Message::Miss);
  const ConsoleRun& trace = played.game.trace;
  const auto inPlaceOfRefusal = [&](const std::string& deed, const std::string& actual) {
    return Fault{
        turn.piece, fmt::format("{}, which it should refuse, your program {}.", whenIn(turn), deed),
        wording.say(rule.message), actual, rule.acceptedMistake(turn, played.script.phrase)};
  };
  if (announced != nullptr) {
    return inPlaceOfRefusal(fmt::format("printed \"{}\"", announced->text()), announced->text());
  }
  if (turn.cutShort && turn.find(rule.message) == nullptr) {
    fault = inPlaceOfRefusal(whatHappened(trace), trace.error);
    fault->symptom = turn.typed.empty() ? "breaks-on-empty-line" : "";
    if (trace.ending == Ending::Hang || trace.ending == Ending::Exit) fault->symptom = kUnanswered;
    return fault;
  }
  if (fault && turn.find(rule.message) == nullptr) {
    fault->symptom = rule.acceptedMistake(turn, played.script.phrase);
  }
  if (fault) return fault;

  const auto cost = [&](const std::string& expected, const std::string& actual) {
    return Fault{turn.piece,
                 whenIn(turn) + ", your program refused the line, but the round changed.", expected,
                 actual, rule.costMistake};
  };
  if (turn.endsRound) return cost("(the round goes on)", "(the round ends)");
  for (const Message shown : {Message::Puzzle, Message::WrongGuesses}) {
    const PrintedMessage* was = before.find(shown);
    const PrintedMessage* is = turn.find(shown);
    if (was && is && was->value() != is->value()) return cost(was->text(), is->text());
  }
  return std::nullopt;
}

// A cost may show only later, so the rest of the round must match the round without those lines.
ClassicVerdict judgeRefusals(const PlayedScript& played, const Wording& wording,
                             const RefusalRule& rule) {
  if (!played.game.opens(0)) return {};
  if (played.script.focus == Focus::Plain) return judgeWrongRefusal(played.game, rule.message);
  if (played.script.focus != rule.focus) return {};
  const RoundSeen& round = played.game.rounds.front();
  const bool hasTwin = !played.twins.empty() && played.twins.front().opens(0);
  const std::span<const Turn> twin =
      hasTwin ? played.twins.front().rounds.front().turns : std::span<const Turn>();

  ClassicVerdict verdict;
  std::vector<std::string> accepted;
  const Turn* before = &round.opening;
  for (const Turn& turn : round.turns) {
    if (mustBeRefused(turn.typed, accepted)) {
      ++verdict.cases;
      verdict.breach = judgeRefusedLine(turn, *before, played, wording, rule);
    } else {
      if (accepted.size() >= twin.size()) break;
      const Turn& plain = twin[accepted.size()];
      if (plain.find(Message::Invalid) || plain.find(Message::Repeated)) break;
      if (verdict.cases > 0) verdict.breach = differenceFromTwin(turn, plain);
      if (verdict.breach) {
        verdict.breach->symptom = rule.costMistake;
        verdict.breach->message = fmt::format(
            "A refused line must cost nothing. {}, your program gave \"{}\"; in the same round "
            "without the refused lines it gives \"{}\".",
            whenIn(turn), verdict.breach->actual, verdict.breach->expected);
      }
      accepted.push_back(turn.typed);
      before = &turn;
    }
    if (verdict.breach) break;
  }
  return verdict;
}

ClassicVerdict judgeInvalidGuess(const PlayedScript& played) {
  const Wording& wording = *played.wording;
  const auto accepted = [](const Turn& turn, const std::string&) -> std::string {
    if (turn.typed.empty()) return "empty-line-not-refused";
    return turn.typed.size() > 1 ? "takes-first-character" : "accepts-non-letters";
  };
  return judgeRefusals(played, wording,
                       {Focus::Invalid, Message::Invalid, "invalid-costs", accepted});
}

ClassicVerdict judgeRepeatedGuess(const PlayedScript& played) {
  const Wording& wording = *played.wording;
  const auto accepted = [](const Turn& turn, const std::string& secret) -> std::string {
    return secret.find(turn.typed) == secret.npos ? "repeated-miss-accepted"
                                                  : "repeated-hit-accepted";
  };
  return judgeRefusals(played, wording,
                       {Focus::Repeat, Message::Repeated, "repeat-costs", accepted});
}

}  // namespace

bool brokeInPlaceOfRefusal(const PlayedScript& played) {
  const ObservedGame& game = played.game;
  if (!game.opens(0) || game.trace.ending == Ending::Hang || game.trace.ending == Ending::Exit) {
    return false;
  }
  const std::vector<Turn>& turns = game.rounds.front().turns;
  if (turns.empty() || !turns.back().cutShort) return false;
  const Turn& last = turns.back();
  if (played.script.focus == Focus::Invalid) {
    return letterIn(last.typed) == 0 && last.find(Message::Invalid) == nullptr;
  }
  return played.script.focus == Focus::Repeat && last.find(Message::Repeated) == nullptr &&
         std::ranges::count(turns, last.typed, &Turn::typed) > 1;
}

ClassicCheck invalidGuessCheck() {
  return {
      .id = "classic-invalid-guess",
      .stage = Stage::Refusing,
      .title = "An empty line, a digit, a sign or two letters is refused, and free.",
      .explanation =
          "A guess is a line holding one letter. Any other line gets the message for invalid "
          "input, and the round goes on as if it had not been typed. No letter gets that "
          "message.",
      .judge = judgeInvalidGuess,
      .diagnoses = {{"empty-line-not-refused", "do not refuse an empty line",
                     "Read a whole line, and look at its length before you look at its first "
                     "character."},
                    {"breaks-on-empty-line", "take the first character of an empty line",
                     "A line can be empty. Look at its length first."},
                    {"takes-first-character", "take the first character of a longer line",
                     "Look at the length of the line as well as at what it starts with."},
                    {"accepts-non-letters", "accept a digit or a sign as a guess",
                     "One character is not always a letter. Look at what your test lets through."},
                    {"invalid-costs", "charge for an invalid line",
                     "The line is refused but still counts. Look at what has changed by then."}},
      .links = {{.effect = engine::Link::Block, .how = kUnanswered, .cause = "runs-cleanly"}},
      .isObstacle = true};
}

ClassicCheck repeatedGuessCheck() {
  return {
      .id = "classic-repeated-guess",
      .stage = Stage::Refusing,
      .title = "A repeated hit or miss is refused, and free.",
      .explanation =
          "A letter already guessed in this round gets the message for a repeat, and the round "
          "goes on as if it had not been typed. No new letter gets that message.",
      .judge = judgeRepeatedGuess,
      .diagnoses = {{"repeated-hit-accepted", "accept a hit a second time",
                     "Hits are guesses too. Look at which letters you remember."},
                    {"repeated-miss-accepted", "accept a miss a second time",
                     "Misses are guesses too. Look at which letters you remember."},
                    {"repeat-costs", "charge for a repeated letter",
                     "The letter is refused but still counts. Look at what has changed by then."}},
      .links = {{.effect = engine::Link::Block, .how = kUnanswered, .cause = "runs-cleanly"}},
      .isObstacle = true};
}

}  // namespace hangjury::classic
