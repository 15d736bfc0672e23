#include "harness/languages/classic/recording.h"

#include <fmt/format.h>

#include <utility>

#include "reference/support/printable.h"

namespace hangjury::classic {
namespace {

constexpr size_t kBytesKeptAtEachEnd = 16 << 10;

/// A whole game may take as long as this many lines.
constexpr int kLinesOfTimeInGame = 4;

}  // namespace

std::filesystem::path placeDictionary(const ConsoleInput& scenario, Cell& cell,
                                      const std::set<std::string>& further) {
  if (!scenario.dictionary) return "no-such-dictionary.txt";
  const auto write = [&](const std::string& path, const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    cell.write(path, text);
  };
  write(kDictionaryFile, *scenario.dictionary);
  for (const std::string& path : further) {
    if (!scenario.otherFiles.contains(path)) write(path, *scenario.dictionary);
  }
  for (const auto& [path, lines] : scenario.otherFiles) write(path, lines);
  return scenario.path.empty() ? kDictionaryFile : scenario.path;
}

Recording::Recording(Process& process, double secondsPerLine, double graceSeconds)
    : process_(process),
      secondsPerLine_(secondsPerLine),
      lineDeadline_(process.clock() + graceSeconds + secondsPerLine),
      gameDeadline_(lineDeadline_ + (kLinesOfTimeInGame - 1) * secondsPerLine),
      idleBefore_(process.idleSeconds()) {}

void Recording::print(std::string_view bytes) {
  std::string& piece = trace_.output.back();
  const size_t taken = std::min(bytes.size(), kBytesKeptAtEachEnd - piece.size());
  piece += bytes.substr(0, taken);
  tail_ += bytes.substr(taken);
  if (tail_.size() > kBytesKeptAtEachEnd) tail_.erase(0, tail_.size() - kBytesKeptAtEachEnd);
}

void Recording::closePiece() { trace_.output.back() += std::exchange(tail_, {}); }

void Recording::read() {
  closePiece();
  trace_.output.emplace_back();
  lineDeadline_ = process_.clock() + secondsPerLine_;
  idleBefore_ = process_.idleSeconds();
}

ConsoleRun Recording::end(Ending ending, std::string error) && {
  closePiece();
  trace_.ending = ending;
  trace_.error = shortened(printableLine(error), 400);
  return std::move(trace_);
}

ConsoleRun Recording::timeUp() && {
  const bool flooded = !std::exchange(tail_, {}).empty();  // Where a flood stops is chance.
  const bool slept = process_.idleSeconds() - idleBefore_ > secondsPerLine_ / 2;
  trace_.tooLongInAll = gameDeadline_ < lineDeadline_;
  return std::move(*this).end(
      Ending::Hang,
      trace_.tooLongInAll
          ? fmt::format("one game took over {} s", kLinesOfTimeInGame * secondsPerLine_)
          : fmt::format("for {} s it {}", secondsPerLine_,
                        flooded ? "kept printing, as in an endless loop"
                        : slept ? "was sleeping or waiting"
                                : "kept running, as in an endless loop"));
}

}  // namespace hangjury::classic
