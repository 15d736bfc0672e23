#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "reference/classic/wording.h"

namespace hangjury::classic {

/// The cost of one wrong, missing or extra letter. Punctuation and spaces cost far less, and case
/// and accents nothing.
constexpr int kLetterSlip = 10;

/// How a line fits a message.
struct Alignment {
  bool exact = false;  ///< All the message's fixed text is there to the letter, and nothing else.
  int distance = 0;
  std::array<std::u32string, 2> values;  ///< What stands at the message's placeholders.
};

/// One message, prepared for comparing lines with it.
class MessageShape {
 public:
  MessageShape(const Wording& wording, Message message);

  Message message() const { return message_; }

  /// The fixed text before the first value.
  const std::u32string& opening() const { return opening_; }

  /// Spaces at the end of the line matter only to a value that ends it.
  std::optional<Alignment> fitExactly(std::u32string_view line) const;

  /// The cheapest way to edit the line into this message, unless that changes more than about a
  /// third of it.
  std::optional<Alignment> fitRoughly(std::u32string_view line) const;

 private:
  /// A fixed character, or the place of a value.
  struct Slot {
    char32_t character = 0;
    char32_t folded = 0;
    int value = -1;
  };

  /// Whether `character` can be part of this message's values.
  bool canHold(char32_t character) const;
  size_t longestValue() const;
  bool fitFrom(size_t slot, std::u32string_view rest, Alignment& alignment) const;

  Message message_;
  std::vector<Slot> slots_;
  std::u32string opening_;
  int tolerance_ = 0;
};

}  // namespace hangjury::classic
