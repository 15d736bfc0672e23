#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "harness/sandbox/cell.h"
#include "reference/classic/seam.h"

namespace hangjury::classic {

/// Writes the scenario's dictionary, and returns its path within the cell. A scenario without one
/// gets the name of no file.
std::filesystem::path placeDictionary(const ConsoleInput& scenario, Cell& cell);

/// Builds the trace of a running game, and keeps its time.
class Recording {
 public:
  /// `graceSeconds` is for a runtime that has yet to warm up.
  Recording(Process& process, double secondsPerLine, double graceSeconds);

  /// When, on the process's clock, it must have read the next line or ended.
  double deadline() const { return std::min(lineDeadline_, gameDeadline_); }

  /// Of a flood, the start and the end are kept.
  void print(std::string_view bytes);

  /// The program has taken a typed line.
  void read();

  size_t linesRead() const { return trace_.linesRead(); }

  ConsoleRun end(Ending ending, std::string error = {}) &&;

  /// Ends it as a hang, with what the program was busy with.
  ConsoleRun timeUp() &&;

 private:
  void closePiece();

  Process& process_;
  double secondsPerLine_;
  double lineDeadline_;
  double gameDeadline_;
  double idleBefore_;
  ConsoleRun trace_;
  std::string tail_;  ///< The latest output, once the current piece is full.
};

}  // namespace hangjury::classic
