#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "harness/cli/subcommand.h"

namespace hangjury {

/// One game of `hangjury play`. Each has its own folder here.
class PlayableGame {
 public:
  virtual ~PlayableGame() = default;
  virtual std::string name() const = 0;

  /// Those that only this game has. They store their values in this object.
  virtual std::vector<Option> options() = 0;

  /// Plays on standard input and output. An empty `submission` means the reference, and no
  /// `dictionaries` mean the game's own.
  virtual ExitStatus play(const std::string& submission,
                          const std::vector<std::filesystem::path>& dictionaries) = 0;
};

std::unique_ptr<PlayableGame> playableEvil();
std::unique_ptr<PlayableGame> playableClassic();

}  // namespace hangjury
