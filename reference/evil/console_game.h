#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/implementation.h"

namespace hangjury {

constexpr std::string_view kLengthPrompt = "What length word do you want to use? ";
constexpr std::string_view kMaxPrompt = "How many wrong answers allowed? ";
constexpr std::string_view kGuessPrompt = "Your guess? ";

// The game ends with one of these lines.
constexpr std::string_view kNoWordsLine = "No words of that length in the dictionary.";
constexpr std::string_view kWonLine = "You beat me";
constexpr std::string_view kLostLine = "Sorry, you lose";

enum class ShowCount {
  No,
  Number,  ///< `words   : 2`
  List,    ///< `2 words left: [cool, good]`
};

/// A sitting at the console game: how the course set it up, and what the player typed.
struct ConsoleGame {
  std::string greeting;  ///< Everything before the first prompt.
  ShowCount showCount = ShowCount::No;
  Setup setup;
  std::vector<std::string> typed;  ///< One word for each guess prompt.
  char blank = '-';
};

struct ConsoleOutput {
  std::string text;  ///< With what the player typed, as in a course's logs.
  bool wantsGuess = false;
  std::optional<size_t> brokenCall;  ///< The call at which the game could not go on.
  std::optional<size_t>
      intrudingCall;  ///< The first that printed, or broke the streams, by itself.
};

/// The words of a dictionary file: lowercased, and separated by white space, commas or semicolons.
/// A spreadsheet's quotes and a web page's invisible characters are no part of them.
Dictionary parseDictionary(std::string_view text);

/// The distinct letters among what was typed, in order: those that reach `record`.
std::string recordedLetters(const ConsoleGame& game);

/// The calls that the console game makes for this input.
Scenario consoleScenario(const ConsoleGame& game);

/// What the console shows, given the trace of `consoleScenario(game)` on any implementation.
ConsoleOutput renderConsole(const ConsoleGame& game, const Trace& trace,
                            const Abilities& abilities = {});

}  // namespace hangjury
