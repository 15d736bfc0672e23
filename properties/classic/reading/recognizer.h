#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "properties/classic/reading/alignment.h"
#include "properties/classic/reading/own_message.h"
#include "properties/classic/reading/screen.h"
#include "reference/classic/wording.h"

namespace hangjury::classic {

/// A line of output, taken for one of the game's messages.
struct PrintedMessage {
  Message message;
  Alignment fit;
  ScreenLine line;
  bool ownWords = false;  ///< It fits what was learned of the program, and not the course's text.
  bool runsOn = false;    ///< The next message follows on the same line.

  /// Without colours, or spaces at either end.
  std::string text() const;

  /// How the line would read with another first value; empty if it shows none.
  std::string textWith(const std::string& other) const;

  /// Its first value: the puzzle, the letter, the answer and so on.
  const std::u32string& value() const { return fit.values[0]; }
};

/// Finds the game's messages in a program's output, slips and all. Every other line, the tally and
/// the category among them, is an extra line and is left out.
class Recognizer {
 public:
  explicit Recognizer(Wording wording);

  /// The course's messages.
  const Wording& courseWording() const { return course_; }

  /// The same, with the phrase that the program spells.
  const Wording& wording() const { return wording_; }

  /// From now on such lines are this message, and lines that are only like the course's are not.
  void learn(OwnMessage own);
  bool hasLearned(Message message) const;

  /// The line that tells the answer beside a verdict that does not.
  void learnAnswerLine(std::u32string pattern) {
    answerLine_ = {Message::Lost, std::move(pattern)};
  }

  void learnPhrase(const std::string& phrase) { wording_.setPhrase(phrase); }

  /// Takes this for the course's phrase.
  void allowPhrase(const std::string& phrase);

  std::vector<PrintedMessage> messagesOn(const ScreenLine& line);

  /// The messages in each piece of a trace's output.
  std::vector<std::vector<PrintedMessage>> messagesIn(const std::vector<std::string>& output);

 private:
  std::optional<PrintedMessage> recognize(const ScreenLine& line);
  std::optional<PrintedMessage> closestTo(const std::u32string& text) const;
  std::optional<size_t> findAnswer(PrintedMessage& verdict, const std::vector<ScreenLine>& lines,
                                   size_t place) const;
  std::vector<PrintedMessage> messagesAmong(const std::vector<ScreenLine>& lines);

  Wording course_;
  Wording wording_;
  std::vector<OwnMessage> own_;  ///< The most particular first.
  std::optional<OwnMessage> answerLine_;
  std::vector<MessageShape> shapes_;
  std::map<std::u32string, std::optional<PrintedMessage>> remembered_;
  size_t extraLines_ = 0;
};

/// The built-in wording, with the course's overrides, that fits the output best.
Wording wordingOf(const std::vector<std::string>& output,
                  const std::map<std::string, std::string>& overrides);

}  // namespace hangjury::classic
