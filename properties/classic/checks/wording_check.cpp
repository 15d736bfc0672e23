#include <fmt/format.h>

#include <algorithm>

#include "properties/classic/checks/check.h"
#include "reference/classic/round.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

struct WordingMistake {
  std::string id;
  std::string what;
  std::vector<Message> messages;
};

const std::vector<WordingMistake>& wordingMistakes() {
  using enum Message;
  static const std::vector<WordingMistake> mistakes{
      {"rounds-wording", "the round's heading or the goodbye", {Round, Goodbye}},
      {"puzzle-wording", "the puzzle's label or the prompt", {Puzzle, Prompt}},
      {"announcement-wording", "the message for a hit or a miss", {Hit, Miss}},
      {"invalid-wording", "the message for invalid input", {Invalid}},
      {"repeat-wording", "the message for a repeat", {Repeated}},
      {"miss-list-wording", "the line that lists the misses", {WrongGuesses}},
      {"status-wording", "the status line", {Status}},
      {"win-wording", "the congratulation", {Won}},
      {"loss-wording", "the message for a loss", {Lost}}};
  return mistakes;
}

/// A line that is only a bit like a message may be an extra line, such as `Stats: 1`.
bool isReworded(const PrintedMessage& said) {
  if (said.fit.exact) return said.ownWords || said.runsOn;
  return said.message == Message::Puzzle ||
         (said.message != Message::Status && said.fit.distance <= kLetterSlip);
}

/// The line in the course's words.
std::string inCourseWords(const PrintedMessage& said, const Turn& turn,
                          const PlayedScript& played) {
  std::vector<std::string> values{toUtf8(said.fit.values[0]), toUtf8(said.fit.values[1])};
  if (said.message == Message::Status) {
    values[0] = played.courseWording->phraseAfter(static_cast<int>(said.value().size()));
  } else if (values[0].empty()) {
    values[0] = said.message == Message::Won ? played.script.phrase : turn.typed;
  }
  if (values[1].empty()) values[1] = std::to_string(played.script.rounds);
  return std::string(trimmed(played.courseWording->say(said.message, values)));
}

std::optional<Fault> judgeWords(const PrintedMessage& said, const Turn& turn,
                                const PlayedScript& played) {
  const bool ownPhrase =
      said.message == Message::Status && said.fit.exact && *played.wording != *played.courseWording;
  if (!isReworded(said) && !ownPhrase) return std::nullopt;
  Fault fault{
      .piece = turn.piece, .expected = inCourseWords(said, turn, played), .actual = said.text()};
  if (fault.expected == fault.actual && !said.runsOn) return std::nullopt;
  fault.message = said.runsOn
                      ? fmt::format("Your program did not end the line \"{}\".", fault.actual)
                      : fmt::format("Your program printed \"{}\" in place of \"{}\".", fault.actual,
                                    fault.expected);
  if (said.runsOn) fault.actual += " (and more on the same line)";
  for (const WordingMistake& mistake : wordingMistakes()) {
    if (std::ranges::count(mistake.messages, said.message) > 0) fault.symptom = mistake.id;
  }
  return fault;
}

ClassicVerdict judgeWording(const PlayedScript& played) {
  if (!played.game.opens(0)) return {};
  const RoundSeen& round = played.game.rounds.front();
  std::vector<Turn> turns{round.opening};
  turns.insert(turns.end(), round.turns.begin(), round.turns.end());
  if (played.game.goodbye) {
    turns.push_back({.piece = played.game.trace.linesRead(), .messages = {*played.game.goodbye}});
  }
  for (const Turn& turn : turns) {
    for (const PrintedMessage& said : turn.messages) {
      if (auto fault = judgeWords(said, turn, played)) return {1, fault};
    }
  }
  return {1};
}

}  // namespace

ClassicCheck wordingCheck() {
  ClassicCheck check{
      .id = "classic-wording",
      .stage = Stage::Guessing,
      .title = "The messages are the course's, to the letter.",
      .explanation =
          "Each message has the course's words, in English or in Slovak. The phrase may be END OF GAME "
          "in both. Other words, another language and lost accents fail this check alone: the other "
          "checks learn what the program says, and judge what it does.",
      .judge = judgeWording};
  for (const WordingMistake& mistake : wordingMistakes()) {
    check.diagnoses.push_back(
        {mistake.id, fmt::format("word {} differently", mistake.what),
         "Compare the line with the expected one character by character: accents, capitals, "
         "punctuation and the line break after it all count."});
  }
  return check;
}

}  // namespace hangjury::classic
