#pragma once

#include <optional>
#include <string>
#include <vector>

#include "properties/classic/learning/trial_games.h"
#include "properties/classic/reading/screen.h"

namespace hangjury::classic {

// No language has a word of one of these letters, but for the last few misses.
constexpr std::u32string_view kSampleSecret = U"XJQH";
constexpr std::string_view kSampleMisses = "GBFLMRTDCNKV";

/// A line of a sample game.
struct SampleLine {
  ScreenLine line;
  std::u32string pattern;  ///< With its first value in place of the secret, or else of the guess.
  bool tellsSecret = false;
};

/// What was printed in answer to one typed line.
using SampleTurn = std::vector<SampleLine>;

/// A game that is played to see what the program says.
class Sample {
 public:
  Sample(TrialGames& games, const std::vector<std::string>& typed, int rounds = 1,
         std::u32string_view secret = kSampleSecret);

  /// The answer to that many typed lines. It is empty past the end, and at a breakdown.
  const SampleTurn& after(size_t lines) const { return turns_[std::min(lines, turns_.size() - 1)]; }

  /// How many lines the first round took; more than were read if it did not end.
  size_t roundLength() const { return roundLength_; }
  const SampleTurn& endOfRound() const { return after(roundLength_); }

  bool endsRound() const { return roundLength_ <= run_.linesRead(); }

  const ConsoleRun& run() const { return run_; }

 private:
  ConsoleRun run_;
  std::vector<SampleTurn> turns_;  ///< The last is empty.
  size_t roundLength_ = 0;
};

/// A part of a line or a pattern.
struct Stretch {
  size_t start = 0;
  size_t end = 0;
};

/// Where a line of a round's opening holds the puzzle, if it does and has a label.
std::optional<Stretch> puzzleIn(const std::u32string& text);

/// Where a line lists the first three misses, if it does.
std::optional<Stretch> missListIn(const std::u32string& text);

/// Where the last of these patterns holds a phrase, if the three are one line as the phrase grows.
std::optional<Stretch> growingPhraseIn(const std::u32string& first, const std::u32string& middle,
                                       const std::u32string& last);

}  // namespace hangjury::classic
