#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

/// The project's one lexer, for intake and the reports. It knows just enough to tell code from
/// comments and literals, and accepts any text, since work that does not parse must still reach its
/// compiler.
struct Token {
  /// `Pasted` is an invisible character that pasting leaves in code, such as a no-break space.
  enum class Kind { Word, Symbol, Literal, Comment, Space, Pasted };

  Kind kind;
  std::string_view text;
};

/// Cuts all of `text` into tokens. `language` is java, cpp or python; any other language is named
/// by what starts its comments, "//" or "#".
std::vector<Token> tokenize(std::string_view text, std::string_view language);

/// With no-break spaces made plain, and invisible characters removed.
/// Comments and literals stay as they are.
std::string withoutPastedCharacters(std::string_view text, std::string_view language);

/// The words, symbols and literals of a text, for matching patterns by index.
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

 private:
  std::vector<std::string_view> tokens_;
};

}  // namespace hangjury
