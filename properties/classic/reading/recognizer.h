#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "properties/classic/reading/alignment.h"
#include "properties/classic/reading/screen.h"
#include "reference/classic/wording.h"

namespace hangjury::classic {

/// A line of output, taken for one of the game's messages.
struct Said {
  Message message;
  Alignment fit;
  ScreenLine line;

  /// Without colours, or spaces at either end.
  std::string text() const;

  /// Its first value: the puzzle, the letter, the answer and so on.
  const std::u32string& value() const { return fit.values[0]; }
};

/// Finds the game's messages in a program's output, slips and all. Every other line, the tally and
/// the category among them, is an extra line and is left out.
class Recognizer {
 public:
  explicit Recognizer(Wording wording);

  const Wording& wording() const { return wording_; }

  /// The messages in each piece of a trace's output.
  std::vector<std::vector<Said>> messagesIn(const std::vector<std::string>& output);

 private:
  std::optional<Said> recognize(const ScreenLine& line);
  std::optional<Said> closestTo(const std::u32string& text) const;
  std::vector<Said> messagesOn(const ScreenLine& line);
  std::vector<Said> messagesAmong(const std::vector<ScreenLine>& lines);

  Wording wording_;
  std::vector<MessageShape> shapes_;
  std::map<std::u32string, std::optional<Said>> remembered_;
  size_t extraLines_ = 0;
};

/// The built-in wording, with the course's overrides, that fits the output best.
Wording wordingOf(const std::vector<std::string>& output,
                  const std::map<std::string, std::string>& overrides);

}  // namespace hangjury::classic
