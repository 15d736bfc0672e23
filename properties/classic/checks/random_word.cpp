#include "properties/classic/checks/random_word.h"

#include <fmt/format.h>

#include <algorithm>

#include "properties/classic/checks/steps.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

// A right program draws each of n lines with chance 1/n in every round, or avoids repeats, which
// only makes each verdict below rarer still. It is failed with a chance of at most:
//
//   one of 3 lines missing from 64 draws                3 * (2/3)^64     = 1.6e-11
//   24 draws each equal to the one before it            (1/3)^24         = 3.5e-12
//   40 draws all from the first half of 60 lines        (1/2)^40         = 9.1e-13
//   40 draws of 60 lines in the order of the file       below 20!/59!    < 1e-60
//
// That is 2.1e-11 in all, or once in 48 billion runs. A single game has that many rounds, so this
// holds for a program that seeds from the clock and draws alike in games started together. Looking
// at further games before failing lowers it again.

namespace hangjury::classic {
namespace {

constexpr size_t kDrawsOfThree = 64;
constexpr size_t kRepeatsToFail = 24;
constexpr size_t kLongDictionary = 60;
constexpr size_t kDrawsOfSixty = 40;
constexpr size_t kSecondLooks = 4;
constexpr size_t kMostDrawGames = 24;  // Enough for 64 draws at three rounds a game.

/// The index of each round's secret. The lines differ in length, so the first puzzle identifies
/// it where the answer told does not.
std::vector<size_t> drawsIn(const ObservedGame& game) {
  const std::vector<std::string>& lines = game.scenario.dictionary.value();
  std::vector<size_t> draws;
  for (const RoundSeen& round : game.rounds) {
    const std::u32string told = answerTold(round);
    auto line = std::ranges::find(lines, toUtf8(told));
    if (line == lines.end() && round.last().endsRound) {
      line = std::ranges::find(lines, lettersInPuzzle(round), &std::string::size);
    }
    if (line != lines.end()) draws.push_back(line - lines.begin());
  }
  return draws;
}

class DrawJudge {
 public:
  explicit DrawJudge(const AdaptiveGames& adaptive) : adaptive_(adaptive) {}

  void judgeWholeLines() {
    const std::string phrase = "OLD ST. NICK'S 2ND-BEST HAT, TOO";
    const auto game = play({std::vector(3, phrase), 1, oneALine(kAlphabet)});
    auto fault = game ? judgeSecret(*game) : std::nullopt;
    if (!fault) return;
    const bool splits = fault->symptom.empty();
    reportFault(*game, fault->message, fault->expected,
                splits ? "a part of that line" : "another secret",
                splits ? "splits-lines" : fault->symptom);
  }

  // Typing S, N, O, W over and over wins every round within four lines, whatever was drawn. A
  // program that cannot be beaten so goes on to the alphabets, and loses its rounds instead.
  void judgeEveryLineDrawn(bool runsOut) {
    const std::vector<std::string> lines{"ON", "NOW", "SNOW"};
    const size_t rounds = runsOut ? lines.size() : kDrawsOfThree;
    std::vector<std::string> typed = oneALine("SNOW", rounds);
    std::ranges::copy(oneALine(kAlphabet, rounds), std::back_inserter(typed));
    std::array<size_t, 3> times{};
    size_t draws = 0;
    size_t repeats = 0;
    bool varies = false;
    std::optional<ObservedGame> game;
    for (size_t games = 0; games < kMostDrawGames && draws < kSecondLooks * kDrawsOfThree;
         ++games) {
      auto next = play({lines, static_cast<int>(rounds), typed});
      if (!next) break;
      game = std::move(next);
      const std::vector<size_t> drawn = drawsIn(*game);
      for (size_t i = 0; i < drawn.size(); ++i, ++draws) {
        ++times.at(drawn[i]);
        varies = varies || drawn[i] != drawn[0];
        repeats += i > 0 ? 1 : 0;
      }
      if (varies && std::ranges::count(times, 0) == 0) break;
    }

    const size_t never = std::ranges::find(times, 0) - times.begin();
    if (!varies && repeats >= kRepeatsToFail) {
      reportFault(*game,
                  "Every round of a game had the same secret, although the dictionary has three "
                  "lines.",
                  "a new draw in each round", "the same secret throughout", "always-the-same-word");
    } else if (never < times.size() && draws >= kDrawsOfThree) {
      constexpr std::array kMistakes{"never-the-first-line", "", "never-the-last-line"};
      reportFault(*game,
                  fmt::format("In {} rounds or more, your program never drew {}, line {} of 3.",
                              kDrawsOfThree, lines[never], never + 1),
                  "each line now and then", "never " + lines[never],
                  std::ranges::count(times, 0) == 1 ? kMistakes.at(never) : "");
    } else if (never == times.size()) {
      adaptive_.record("classic-random-word", {lines.size()}, *game);
    }
  }

  void judgeLongDictionary() {
    std::vector<std::string> lines;
    while (lines.size() < kLongDictionary) lines.emplace_back(lines.size() + 1, 'A');
    for (size_t look = 1; look <= kSecondLooks; ++look) {
      const auto game = play({lines, kDrawsOfSixty, oneALine("A", kDrawsOfSixty)});
      const std::vector<size_t> drawn = game ? drawsIn(*game) : std::vector<size_t>{};
      if (drawn.size() < kDrawsOfSixty) return;
      const auto jumps = [](size_t from, size_t to) { return to != (from + 1) % kLongDictionary; };
      if (std::ranges::adjacent_find(drawn, jumps) == drawn.end()) {
        return reportFault(*game, "Your program took the secrets in the order of the dictionary.",
                           "secrets drawn at random", "one line after another", "draws-in-order");
      }
      if (std::ranges::max(drawn) >= kLongDictionary / 2) return;
      if (look == kSecondLooks) {
        reportFault(*game,
                    "Your program never drew from the second half of a dictionary of 60 lines.",
                    "each line now and then", "only lines near the start", "draws-from-the-start");
      }
    }
  }

 private:
  std::optional<ObservedGame> play(const ConsoleInput& scenario) {
    std::optional<ObservedGame> game = adaptive_.play(scenario, Focus::Draw);
    // Games with a known secret show the same breakdown more simply, and alike in every run. And
    // over dozens of rounds, a right program's short pauses can add up to more than a game may
    // take.
    if (game && !adaptive_.failed("runs-cleanly") && !game->trace.tooLongInAll) {
      adaptive_.record("runs-cleanly", {1, judgeEnding(*game)}, *game);
    }
    return game;
  }

  /// Shows none of the game's output, which would differ from run to run.
  void reportFault(const ObservedGame& game, std::string message, std::string expected,
                   std::string actual, std::string diagnosis) {
    adaptive_.record("classic-random-word", {1, Fault{0, message, expected, actual, diagnosis}},
                     ObservedGame{game.scenario});
  }

  const AdaptiveGames& adaptive_;
};

}  // namespace

std::optional<Fault> judgeSecret(const ObservedGame& game, size_t index) {
  if (!game.opens(index)) return std::nullopt;
  const RoundSeen& round = game.rounds[index];
  const std::u32string wanted = lettersOf(secretOf(game));
  const std::u32string told = answerTold(round);
  // Unless the puzzle agrees with the answer told, the fault lies with one of those two.
  const size_t shown = lettersInPuzzle(round);
  const bool isPart = shown < wanted.size() && wanted.find(told) != wanted.npos;
  if (told.empty() || told == wanted || told.size() != shown) return std::nullopt;
  return Fault{
      round.last().piece,
      fmt::format("Your program played a secret that is not a line of the dictionary, which "
                  "holds only \"{}\".",
                  toUtf8(secretOf(game))),
      toUtf8(secretOf(game)), toUtf8(told), isPart ? "" : "ignores-the-dictionary"};
}

void judgeDraws(const AdaptiveGames& adaptive, bool runsOut) {
  DrawJudge judge(adaptive);
  judge.judgeEveryLineDrawn(runsOut);
  if (!adaptive.failed("classic-random-word")) judge.judgeWholeLines();
  if (!adaptive.failed("classic-random-word")) judge.judgeLongDictionary();
}

ClassicCheck randomWordCheck() {
  return {
      .id = "classic-random-word",
      .stage = Stage::Starting,
      .title = "Every secret is a dictionary line, and every line can be drawn.",
      .explanation =
          "Each round draws a whole line of the given dictionary at random. Avoiding repeats is "
          "allowed. The check plays enough rounds to fail a right program less than once in a "
          "billion runs.",
      .diagnoses =
          {{"never-the-last-line", "never draw the last line",
            "Look at the range of your random number: is its upper bound included or not?"},
           {"never-the-first-line", "never draw the first line",
            "Positions are counted from 0. Look at your random number, and at how you read "
            "the file."},
           {"always-the-same-word", "play the same secret in every round",
            "Look at where you draw the secret, and at where your random generator is made and "
            "seeded."},
           {"draws-in-order", "take the lines in order", "Each secret must be drawn at random."},
           {"draws-from-the-start", "draw only from the start of the dictionary",
            "The range of your random number must follow the size of the dictionary."},
           {"splits-lines", "split dictionary lines into words",
            "A line may be a phrase of several words. Read the file by lines."},
           {"ignores-the-dictionary", "take secrets from somewhere else",
            "Read the file whose path your program is given."}},
      .isObstacle = true};
}

}  // namespace hangjury::classic
