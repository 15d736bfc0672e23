#pragma once

#include <optional>

#include "properties/classic/checks/check.h"
#include "properties/engine/test_run.h"

namespace hangjury::classic {

using ClassicRun = engine::TestRun<ClassicTypes>;

/// Runs a program on scripts, and reads what it prints in the wording that it speaks.
class ConsoleRunner {
 public:
  ConsoleRunner(Program& program, Recognizer recognizer, Menu menu)
      : program_(program), recognizer_(std::move(recognizer)), menu_(std::move(menu)) {}

  /// Nothing if the time is up, or such games have broken down too often. The menu gets its usual
  /// answer unless the input has another.
  std::optional<ObservedGame> play(ConsoleInput input, Focus focus, const engine::PlayTerms& terms);

  /// Null likewise.
  std::shared_ptr<const PlayedScript> play(const Script& script, const engine::PlayTerms& terms);

  /// The dictionary is the phrase alone, or (with `copies`, or after `useCopies`) more often than
  /// there are rounds.
  ConsoleInput inputOf(const Script& script, bool copies = false) const;

  /// From now on scripts are played with copies, for a program that cannot do with one line.
  void useCopies() { copies_ = true; }

  const Menu& menu() const { return menu_; }
  const Wording& courseWording() const { return recognizer_.courseWording(); }
  std::vector<std::string> furtherDictionaries() const { return program_.furtherDictionaries(); }
  size_t games() const { return games_; }

 private:
  /// Tries again a few times if it throws before its first read, as a bad draw does by chance.
  std::optional<ObservedGame> start(const Script& script, Focus focus,
                                    const engine::PlayTerms& terms);

  Program& program_;
  Recognizer recognizer_;
  Menu menu_;
  bool hasOpened_ = false;  ///< Some game has shown a puzzle.
  bool copies_ = false;
  size_t games_ = 0;
};

/// For the games that are chosen as they go, by what the last one showed. They are a part of the
/// core, but only the checks that are named judge them.
struct AdaptiveGames {
  ConsoleRunner& runner;
  ClassicRun& run;

  engine::PlayTerms terms() const { return {true, run.coreDeadline(), run.restarts}; }

  std::optional<ObservedGame> play(const ConsoleInput& input, Focus focus) const {
    return runner.play(input, focus, terms());
  }

  void record(std::string_view check, ClassicVerdict verdict, const ObservedGame& game) const;
  bool failed(std::string_view check) const { return run.evidenceFor(check).failed(); }
};

}  // namespace hangjury::classic
