// What an edited copy of the work uses as it runs. See cpp/edited_copy.h.
#pragma once

#include <fcntl.h>

#include <stdexcept>
#include <utility>

#include "channel.h"

namespace hangjury_edits {

constexpr int kMostEdits = 2000;

bool on[kMostEdits + 1];
bool ran[kMostEdits + 1];

/// Whether this game only tries edits, so that nobody will ask where it failed.
inline bool isTrial = false;

struct EndlessLoop : std::exception {
  explicit EndlessLoop(int line) : text("endless loop " + std::to_string(line)) {}
  const char* what() const noexcept override { return text.c_str(); }

  std::string text;
};

/// Ends a loop by its passes and not by seconds, so that every run names the same loop.
void pass(int passes, int line) {
  constexpr int kMostPasses = 2000;  // Many more than any loop needs in a small game.
  if (passes > kMostPasses) throw EndlessLoop(line);
}

void refuse(bool badArgument) {
  if (badArgument) throw std::invalid_argument("");
  throw std::logic_error("");
}

inline void reportWhatRan(int label) {
  std::string line = std::to_string(label);
  for (int edit = 1; edit <= kMostEdits; ++edit) {
    if (ran[edit]) line += " " + std::to_string(edit);
  }
  static const int file = ::open("ran", O_WRONLY | O_APPEND);
  hangjury_adapter::writeAll(file, line + "\n");
}

/// Starts a game with the edits on the rest of the line. See `Proposals` in language.h.
inline void select(hangjury_adapter::Channel& channel) {
  static int label = 0;
  if (label < 0) reportWhatRan(std::exchange(label, 0));
  if (isTrial) std::ranges::fill(on, false);
  for (isTrial = channel.hasField(); channel.hasField();) {
    const int number = channel.number();
    if (number < 0) {
      label = number;
      std::ranges::fill(ran, false);
    } else {
      on[number] = true;
    }
  }
}

}  // namespace hangjury_edits
