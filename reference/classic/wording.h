#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace hangjury::classic {

enum class SpokenLanguage { English, Slovak };

/// The language called "en" or "sk". Throws InputError for any other code.
SpokenLanguage languageCalled(std::string_view code);

std::string_view languageCode(SpokenLanguage language);

/// Everything the game says. Each has a line in `wording/*.txt`, in this order.
enum class Message {
  Round,         ///< Values: the round, the number of rounds.
  Puzzle,        ///< Value: the spaced puzzle.
  WrongGuesses,  ///< Value: the list of misses, or `None`.
  None,
  Prompt,  ///< Printed with a space after it.
  Invalid,
  Repeated,
  Hit,     ///< Value: the letter.
  Miss,    ///< Value: the letter.
  Status,  ///< Value: the start of `Phrase`.
  Phrase,
  Won,   ///< Value: the secret.
  Lost,  ///< Value: the secret.
  Goodbye,
  Category,  ///< Value: its name.
  Tally,     ///< Values: rounds won, rounds lost.
};

/// A stretch of a message: fixed text, or the place of a value.
struct MessagePart {
  std::string text;
  int value = -1;  ///< Which of the message's values stands here; negative for fixed text.

  bool operator==(const MessagePart&) const = default;
};

/// The text of every message.
class Wording {
 public:
  Wording() : Wording(SpokenLanguage::English) {}

  /// A built-in wording with some messages replaced. Keys and placeholders are those of
  /// `wording/en.txt`: `{"hit", "Yes, {letter}!"}`. A label such as `Word: ` that leaves out a
  /// message's one value gets it at the end. Throws InputError for a key or text that cannot work.
  explicit Wording(SpokenLanguage language,
                   const std::map<std::string, std::string>& overrides = {});

  SpokenLanguage language() const { return language_; }

  /// Whether the course has given this message words of its own.
  bool isReplaced(Message message) const { return replaced_.contains(message); }

  /// The message with its values filled in, without a line feed.
  std::string say(Message message, const std::vector<std::string>& values = {}) const;

  /// As much of the phrase as that many misses show.
  std::string phraseAfter(int misses) const;

  void setPhrase(const std::string& phrase) { messages_[Message::Phrase] = {{phrase}}; }

  const std::vector<MessagePart>& parts(Message message) const { return messages_.at(message); }

  bool operator==(const Wording&) const = default;

 private:
  SpokenLanguage language_;
  std::map<Message, std::vector<MessagePart>> messages_;
  std::set<Message> replaced_;
};

}  // namespace hangjury::classic
