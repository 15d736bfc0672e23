#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

/// Just enough of Java, C++ and Python to tell code from comments and literals. It accepts any
/// text, since a submission that does not parse must still reach its compiler.
class Tokens {
 public:
  /// `text` must outlive the tokens. `language` is java, cpp or python.
  Tokens(std::string_view text, std::string_view language);

  size_t size() const { return tokens_.size(); }

  /// A word, a literal with its quotes, or one other character; empty at any other index.
  /// In Python the end of a line is the token "\n".
  std::string_view operator[](size_t index) const {
    return index < tokens_.size() ? tokens_[index] : std::string_view();
  }

  bool isName(size_t index) const;

  /// Reads `a.b.c` at `index` and moves past it. Empty if no name stands there.
  std::string dottedName(size_t& index) const;

  /// The text with the no-break spaces that pasting leaves in code made plain, and stray
  /// byte-order marks and zero-width spaces removed. Comments and literals stay as they are.
  std::string withoutPastedCharacters() const;

 private:
  std::string_view text_;
  std::vector<std::string_view> tokens_;
  std::vector<std::string_view> pasted_;
};

}  // namespace hangjury
