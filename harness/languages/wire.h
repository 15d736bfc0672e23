#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/sandbox/process.h"

namespace hangjury {

/// Adds a space and a field to a line. Spaces, control characters and % are written as %XX.
void appendField(std::string& line, std::string_view field);

void appendFields(std::string& line, const std::vector<std::string>& fields);

/// A verb and its fields, with the line feed.
std::string wireLine(std::string verb, const std::vector<std::string>& fields = {});

/// A % that two hexadecimal digits do not follow stands as it is.
std::string unescaped(std::string_view field);

/// The fields of a line, unescaped.
std::vector<std::string> splitFields(std::string_view line);

/// Cuts a process's replies into lines.
class LineReader {
 public:
  enum class Stop { None, TimeUp, Ended, TooLong };

  static constexpr size_t kLongestLine = 32 << 20;

  explicit LineReader(Process& process) : process_(process) {}

  /// Whether `next` would return without waiting.
  bool ready();

  /// Waits for a line, which is then in `line()` until the next call.
  Stop next(double untilClock);

  std::string_view line() const { return line_; }

 private:
  Process& process_;
  size_t start_ = 0;    ///< Of the unread replies.
  size_t scanned_ = 0;  ///< No line feed lies between `start_` and here.
  std::string_view line_;
};

}  // namespace hangjury
