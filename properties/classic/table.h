#pragma once

#include <map>
#include <optional>
#include <vector>

#include "properties/classic/plan.h"
#include "properties/classic/reading.h"

namespace hangjury::classic {

/// A plan as it was played.
struct Trial {
  Plan plan;
  Game game;
  /// The same program's plain games to compare with: one, or one for each round after the first.
  std::vector<Game> twins;
};

/// Where all games are played. It counts them, and stops those that cost too many restarts or too
/// much time: first one focus, so that the others are still judged, and then all.
class Table {
 public:
  /// `seconds` is the time all games may take on the implementation's clock.
  Table(Implementation& implementation, std::map<std::string, std::string> overrides,
        double seconds);

  /// Nothing if no more such games may be played. The first game that shows a puzzle settles the
  /// wording.
  std::optional<Game> play(const Scenario& scenario, Focus focus);
  std::optional<Trial> play(const Plan& plan);

  /// The dictionary is the phrase alone, or (with `copies`, or after `useCopies`) more often than
  /// there are rounds.
  Scenario scenarioOf(const Plan& plan, bool copies = false) const;

  /// From now on plans are played with copies, for a program that cannot do with one line.
  void useCopies() { copies_ = true; }

  /// Sets the time left from now on.
  void allowSeconds(double seconds);

  bool isOpenFor(Focus focus) const;
  bool isOutOfTime() const { return implementation_.secondsUsed() > deadline_; }
  size_t games() const { return games_; }
  const Wording& wording() const { return recognizer_.wording(); }

 private:
  /// Tries again a few times if it throws before its first read, as a bad draw does by chance.
  std::optional<Game> start(const Plan& plan, Focus focus);
  void countRestart(Ending ending, Focus focus);

  Implementation& implementation_;
  std::map<std::string, std::string> overrides_;
  Recognizer recognizer_;
  bool wordingSettled_ = false;
  bool copies_ = false;
  double deadline_ = 0;
  size_t games_ = 0;
  std::map<Ending, int> restarts_;
  std::map<std::pair<Focus, Ending>, int> restartsByFocus_;
};

}  // namespace hangjury::classic
