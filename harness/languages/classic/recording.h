#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "harness/sandbox/cell.h"
#include "reference/classic/seam.h"

namespace hangjury::classic {

/// Where the dictionary is written. No program would have this name written into it.
constexpr const char* kDictionaryFile = "hangjury-phrases.txt";

/// Writes the scenario's dictionary, also at the `further` paths, and returns its path within the
/// cell. A scenario without one gets the name of no file.
std::filesystem::path placeDictionary(const ConsoleInput& scenario, Cell& cell,
                                      const std::set<std::string>& further = {});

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

  /// What it has printed since it last took one.
  const std::string& sinceRead() const { return trace_.output.back(); }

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
