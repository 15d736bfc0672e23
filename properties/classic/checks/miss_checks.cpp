#include <algorithm>

#include "properties/classic/checks/check.h"
#include "properties/classic/checks/steps.h"
#include "reference/classic/round.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

std::string missListMistake(const PrintedMessage& list, std::u32string misses,
                            std::u32string guessed) {
  std::u32string listed = lettersOf(list.value());
  if (listed == misses) return "miss-list-format";
  if (std::ranges::is_permutation(listed, misses)) return "misses-out-of-order";
  return std::ranges::is_permutation(listed, guessed) ? "lists-hits-too" : "";
}

ClassicVerdict judgeMissList(const PlayedScript& played) {
  const Wording& wording = *played.wording;
  const std::vector<Guess> steps = played.plainGuesses();
  if (steps.empty()) return {};
  const auto require = [&](const Turn& turn, const std::u32string& misses) {
    const std::string list = replaceAll(spaced(misses), " ", ", ");
    return requireMessage(turn, wording, Message::WrongGuesses,
                          {misses.empty() ? wording.say(Message::None) : list});
  };

  ClassicVerdict verdict{0, require(played.game.rounds.front().opening, {})};
  std::u32string guessed;
  for (const Guess& step : steps) {
    if (verdict.breach || step.turn.endsRound) break;
    guessed += step.letter;
    verdict.breach = require(step.turn, step.misses);
    verdict.cases += step.misses.empty() ? 0 : 1;
    const PrintedMessage* list = step.turn.find(Message::WrongGuesses);
    if (verdict.breach && list != nullptr && list->fit.exact) {
      verdict.breach->symptom = missListMistake(*list, step.misses, guessed);
    }
  }
  return verdict;
}

std::string phraseMistake(const PrintedMessage& status, const Wording& wording, int misses) {
  const auto shows = [&](int count) {
    return trimmed(toUtf8(status.value())) == trimmed(wording.phraseAfter(count));
  };
  if (shows(misses - 1)) return "phrase-one-behind";
  if (shows(misses + 1) && misses == 1) return "phrase-one-ahead";
  const std::u32string cutAtTen = codePoints(wording.say(Message::Phrase)).substr(0, kMissesToLose);
  return misses == kMissesToLose && status.value() == cutAtTen ? "phrase-never-whole" : "";
}

ClassicVerdict judgeMissPhrase(const PlayedScript& played) {
  const Wording& wording = *played.wording;
  ClassicVerdict verdict;
  for (const Guess& step : played.plainGuesses()) {
    const int misses = static_cast<int>(step.misses.size());
    if (verdict.breach || misses > kMissesToLose) break;
    if (!step.countedAsMiss) continue;
    ++verdict.cases;
    verdict.breach =
        requireMessage(step.turn, wording, Message::Status, {wording.phraseAfter(misses)});
    const PrintedMessage* status = step.turn.find(Message::Status);
    if (verdict.breach && status != nullptr) {
      verdict.breach->symptom = phraseMistake(*status, wording, misses);
    }
    if (verdict.breach)
      verdict.breach->message += " That was miss number " + std::to_string(misses) + ".";
  }
  return verdict;
}

}  // namespace

ClassicCheck missListCheck() {
  return {
      .id = "classic-miss-list",
      .stage = Stage::Guessing,
      .title = "Misses are listed in order.",
      .explanation =
          "Before each guess the program lists the round's wrong guesses in the order they were "
          "made, with a comma and a space between them, or the word for none.",
      .judge = judgeMissList,
      .diagnoses = {
          {"misses-out-of-order", "list the misses in another order",
           "All the misses are there. Does your collection remember the order they were "
           "added in?"},
          {"lists-hits-too", "list the hits among the misses",
           "The list holds every guess. Only those that are not in the secret belong there."},
          {"miss-list-format", "punctuate the list of misses differently",
           "The letters are right. Look at what stands between them and around them."}}};
}

ClassicCheck missPhraseCheck() {
  return {.id = "classic-miss-phrase",
          .stage = Stage::Guessing,
          .title = "Each miss shows one more character of the phrase.",
          .explanation =
              "After miss number N the status line shows the first N characters of the phrase, "
              "spaces included. The tenth miss shows all of it.",
          .judge = judgeMissPhrase,
          .diagnoses = {
              {"phrase-one-behind", "show one character of the phrase too few",
               "Is the miss counted before the phrase is cut, or after?"},
              {"phrase-one-ahead", "show one character of the phrase too many",
               "The first miss should show one character. Look at where you cut the phrase."},
              {"phrase-never-whole", "cut the phrase short at the tenth miss",
               "The phrase has more than ten characters, and the last miss must show them all."}}};
}

}  // namespace hangjury::classic
