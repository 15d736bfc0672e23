#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/evil/console_game.h"

namespace hangjury {

constexpr size_t kMostGuesses = 1000;

/// The text of one sitting at the console game, and the input that can be read off it.
struct Log {
  std::string name;
  ConsoleGame game;  ///< Without a dictionary, which a log does not name.
  std::vector<std::string> lines;
};

/// Whether `text` has any of the game's prompts.
bool looksLikeLog(std::string_view text);

/// Takes decoded text. Throws InputError, naming the line, if the input cannot be read off it.
Log parseLog(std::string name, std::string_view text);

/// The lines of console output, without blank ones at the end or a last prompt's space.
std::vector<std::string> outputLines(std::string_view text);

}  // namespace hangjury
