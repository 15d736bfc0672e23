#include "properties/classic/checks/check.h"

#include <fmt/format.h>

#include <algorithm>

#include "properties/classic/checks/steps.h"
#include "reference/classic/letters.h"
#include "reference/classic/round.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

/// `Correct!` announces a hit as well as a line that names the letter does.
bool mayLeaveOutValue(Message message) {
  return message == Message::Hit || message == Message::Miss || message == Message::Won ||
         message == Message::Round;
}

bool holdsValues(const PrintedMessage& said, const Wording& wording,
                 const std::vector<std::string>& values) {
  return std::ranges::all_of(wording.parts(said.message), [&](const MessagePart& part) {
    if (part.value < 0) return true;
    const std::string shown(trimmed(toUtf8(said.fit.values.at(part.value))));
    if (shown.empty() && said.ownWords && mayLeaveOutValue(said.message)) return true;
    const std::string_view wanted = trimmed(values.at(part.value));
    const bool isWording = said.message == Message::Status || wanted == wording.say(Message::None);
    return (isWording ? shown : toUtf8(uppercased(codePoints(shown)))) == wanted;
  });
}

struct TurnEvent {
  std::string meaning;  ///< A program may put the same thing in other words each time.
  std::string text;
};

/// What a player would see of a turn, apart from the round's number.
std::vector<TurnEvent> eventsOf(const Turn& turn) {
  std::vector<TurnEvent> events;
  for (const PrintedMessage& said : turn.messages) {
    // Where no status line is due, a line like one is the program's own, such as a tally.
    const bool extra =
        said.message == Message::Status && (turn.typed.empty() || turn.find(Message::Hit));
    if (said.message == Message::Round || extra) continue;
    const std::string value = toUtf8(said.value());
    events.push_back(
        {fmt::format("{} {}", static_cast<int>(said.message), trimmed(value)), said.text()});
  }
  const std::string outcome = turn.cutShort    ? "(the program breaks down)"
                              : turn.endsRound ? "(the round ends)"
                                               : "(the round goes on)";
  events.push_back({outcome, outcome});
  return events;
}

}  // namespace

std::optional<engine::Breakdown> breakdownIn(const ConsoleRun& run) {
  if (run.ending == Ending::Hang) return engine::Breakdown::Hang;
  if (run.ending == Ending::Crash) return engine::Breakdown::Crash;
  return run.ending == Ending::Exit ? std::optional(engine::Breakdown::Exit) : std::nullopt;
}

const std::vector<ClassicCheck>& allChecks() {
  static const std::vector<ClassicCheck> checks{
      roundsCheck(),      randomWordCheck(),   maskCheck(),          revealCheck(),
      ignoreCaseCheck(),  invalidGuessCheck(), repeatedGuessCheck(), missListCheck(),
      missPhraseCheck(),  winCheck(),          lossCheck(),          colorsCheck(),
      wordingCheck(),     statisticsCheck(),   categoryCheck(),      missingDictionaryCheck(),
      runsCleanlyCheck(),
  };
  return checks;
}

std::string whenIn(const Turn& turn) {
  if (turn.piece == 0 || turn.find(Message::Round) != nullptr) return "At the start of the round";
  if (turn.typed.empty()) return "After an empty line";
  return fmt::format(
      fmt::runtime(letterIn(turn.typed) != 0 ? "After the guess {}" : "After the line \"{}\""),
      turn.typed);
}

std::string corrected(const PrintedMessage& said, const Wording& wording,
                      const std::vector<std::string>& values) {
  const std::string own = said.ownWords && values.size() == 1 ? said.textWith(values[0]) : "";
  return std::string(trimmed(own.empty() ? wording.say(said.message, values) : own));
}

std::optional<Fault> requireMessage(const Turn& turn, const Wording& wording, Message message,
                                    const std::vector<std::string>& values) {
  const auto isRight = [&](const PrintedMessage& said) {
    return said.message == message && holdsValues(said, wording, values);
  };
  if (std::ranges::any_of(turn.messages, isRight)) return std::nullopt;

  const PrintedMessage* said = turn.find(message);
  if (said == nullptr) {
    const std::string expected(trimmed(wording.say(message, values)));
    return Fault{
        .piece = turn.piece,
        .message = fmt::format("{}, your program did not print \"{}\", in these words or others.",
                               whenIn(turn), expected),
        .expected = expected,
        .actual = "(no such line)",
        .lineMissing = true};
  }
  const std::string expected = corrected(*said, wording, values);
  return Fault{turn.piece,
               fmt::format("{}, your program printed \"{}\" in place of \"{}\".", whenIn(turn),
                           said->text(), expected),
               expected, said->text()};
}

std::optional<Fault> differenceFromTwin(const Turn& turn, const Turn& twin) {
  const std::vector<TurnEvent> actual = eventsOf(turn);
  const std::vector<TurnEvent> expected = eventsOf(twin);
  // Both end in an event that stands nowhere else, so neither is the start of the other.
  const auto [got, wanted] =
      std::ranges::mismatch(actual, expected, {}, &TurnEvent::meaning, &TurnEvent::meaning);
  if (got == actual.end()) return std::nullopt;
  return Fault{.piece = turn.piece, .expected = wanted->text, .actual = got->text};
}

}  // namespace hangjury::classic
