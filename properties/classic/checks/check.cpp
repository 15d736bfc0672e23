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

bool holdsValues(const Said& said, const Wording& wording, const std::vector<std::string>& values) {
  return std::ranges::all_of(wording.parts(said.message), [&](const MessagePart& part) {
    if (part.value < 0) return true;
    const std::string shown(trimmed(toUtf8(said.fit.values.at(part.value))));
    const std::string_view wanted = trimmed(values.at(part.value));
    const bool isWording = said.message == Message::Status || wanted == wording.say(Message::None);
    return (isWording ? shown : toUtf8(uppercased(codePoints(shown)))) == wanted;
  });
}

/// What a player would see of a turn, apart from the round's number.
std::vector<std::string> eventsOf(const Turn& turn) {
  std::vector<std::string> events;
  for (const Said& said : turn.messages) {
    // Where no status line is due, a line like one is the program's own, such as a tally.
    const bool extra =
        said.message == Message::Status && (turn.typed.empty() || turn.find(Message::Hit));
    if (said.message != Message::Round && !extra) events.push_back(said.text());
  }
  events.emplace_back(turn.cutShort    ? "(the program breaks down)"
                      : turn.endsRound ? "(the round ends)"
                                       : "(the round goes on)");
  return events;
}

}  // namespace

const std::vector<ClassicCheck>& allChecks() {
  static const std::vector<ClassicCheck> checks{
      roundsCheck(),
      randomWordCheck(),
      maskCheck(),
      revealCheck(),
      ignoreCaseCheck(),
      invalidGuessCheck(),
      repeatedGuessCheck(),
      missListCheck(),
      missPhraseCheck(),
      winCheck(),
      lossCheck(),
      colorsCheck(),
      missingDictionaryCheck(),
      runsCleanlyCheck(),
  };
  return checks;
}

ClassicDiagnosis wordingMistake(std::string id, std::string_view what) {
  return {std::move(id), fmt::format("word {} differently", what),
          "The line is nearly right. Compare it with the expected one character by "
          "character: "
          "accents, capitals, punctuation and the line break after it all count."};
}

std::string whenIn(const Turn& turn) {
  if (turn.piece == 0 || turn.find(Message::Round) != nullptr) return "At the start of the round";
  if (turn.typed.empty()) return "After an empty line";
  return fmt::format(
      fmt::runtime(letterIn(turn.typed) != 0 ? "After the guess {}" : "After the line \"{}\""),
      turn.typed);
}

std::optional<Fault> requireMessage(const Turn& turn, const Wording& wording, Message message,
                                    const std::vector<std::string>& values,
                                    const std::string& diagnosis) {
  const auto isRight = [&](const Said& said) {
    return said.message == message && said.fit.exact && holdsValues(said, wording, values);
  };
  if (std::ranges::any_of(turn.messages, isRight)) return std::nullopt;

  Fault fault{.piece = turn.piece, .expected = std::string(trimmed(wording.say(message, values)))};
  const Said* said = turn.find(message);
  if (said == nullptr) {
    fault.message =
        fmt::format("{}, your program did not print \"{}\".", whenIn(turn), fault.expected);
    fault.actual = "(no such line)";
    return fault;
  }
  fault.actual = said->text();
  fault.message =
      fault.actual == fault.expected
          ? fmt::format("{}, your program did not end the line \"{}\".", whenIn(turn), fault.actual)
          : fmt::format("{}, your program printed \"{}\" in place of \"{}\".", whenIn(turn),
                        fault.actual, fault.expected);
  if (fault.actual == fault.expected) fault.actual += " (and more on the same line)";
  if (!said->fit.exact && holdsValues(*said, wording, values)) fault.symptom = diagnosis;
  return fault;
}

std::optional<Fault> differenceFromTwin(const Turn& turn, const Turn& twin) {
  const std::vector<std::string> actual = eventsOf(turn);
  const std::vector<std::string> expected = eventsOf(twin);
  // Both end in an event that stands nowhere else, so neither is the start of the other.
  const auto [got, wanted] = std::ranges::mismatch(actual, expected);
  if (got == actual.end()) return std::nullopt;
  return Fault{.piece = turn.piece, .expected = *wanted, .actual = *got};
}

}  // namespace hangjury::classic
