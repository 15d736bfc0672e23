#include "harness/intake/code/tokens.h"

#include <algorithm>

#include "reference/support/encoding.h"

namespace hangjury {
namespace {

bool isDigitByte(char c) { return c >= '0' && c <= '9'; }

bool isWordByte(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigitByte(c) || c == '_' ||
         c == '$' || (c & 0x80) != 0;
}

size_t lengthThrough(std::string_view rest, std::string_view closing, size_t from) {
  const size_t found = rest.find(closing, from);
  return found == std::string_view::npos ? rest.size() : found + closing.size();
}

size_t commentLength(std::string_view rest, bool hashes) {
  if (hashes ? rest[0] == '#' : rest.starts_with("//"))
    return std::min(rest.find('\n'), rest.size());
  return !hashes && rest.starts_with("/*") ? lengthThrough(rest, "*/", 2) : 0;
}

/// A one-line literal that is never closed ends with its line.
size_t literalLength(std::string_view rest, bool tripleQuotes) {
  const bool triple = tripleQuotes && rest.starts_with(std::string(3, rest[0]));
  const bool block = triple || rest[0] == '`';
  const std::string_view quote = rest.substr(0, triple ? 3 : 1);
  for (size_t i = quote.size(); i < rest.size(); i += rest[i] == '\\' ? 2 : 1) {
    if (rest[i] == '\n' && !block) return i;
    if (rest[i] == quote[0] && rest.substr(i).starts_with(quote)) return i + quote.size();
  }
  return rest.size();
}

Token firstWordOrRawString(std::string_view rest, bool cpp) {
  const bool digitSeparators = cpp && isDigitByte(rest[0]);
  size_t end = 1;
  while (end < rest.size() && (isWordByte(rest[end]) || (digitSeparators && rest[end] == '\'')) &&
         oddSpacingLength(rest.substr(end)) == 0) {
    ++end;
  }
  if (cpp && end <= 3 && rest[end - 1] == 'R' && rest.substr(end).starts_with('"')) {
    const std::string_view opening = rest.substr(end + 1, 17);
    if (const size_t bracket = opening.find('('); bracket != std::string_view::npos) {
      const std::string closing = ")" + std::string(opening.substr(0, bracket)) + '"';
      return {Token::Kind::Literal, rest.substr(0, lengthThrough(rest, closing, end))};
    }
  }
  return {Token::Kind::Word, rest.substr(0, end)};
}

}  // namespace

std::vector<Token> tokenize(std::string_view text, std::string_view language) {
  using enum Token::Kind;
  const bool hashes = language == "python" || language == "#";
  const bool backquotes = language == "//" || language == "#";
  const bool cpp = language == "cpp";
  const auto firstOf = [&](std::string_view rest) -> Token {
    const char c = rest[0];
    if (c == ' ' || c == '\t' || c == '\f' || (c == '\n' && !hashes))
      return {Space, rest.substr(0, 1)};
    if (hashes && rest.starts_with("\\\n")) return {Space, rest.substr(0, 2)};
    if (const size_t length = commentLength(rest, hashes)) return {Comment, rest.substr(0, length)};
    if (const size_t length = oddSpacingLength(rest)) return {Pasted, rest.substr(0, length)};
    if (c == '"' || c == '\'' || (c == '`' && backquotes)) {
      return {Literal, rest.substr(0, literalLength(rest, hashes || (!cpp && c == '"')))};
    }
    return isWordByte(c) ? firstWordOrRawString(rest, cpp) : Token{Symbol, rest.substr(0, 1)};
  };
  std::vector<Token> tokens;
  for (; !text.empty(); text.remove_prefix(tokens.back().text.size()))
    tokens.push_back(firstOf(text));
  return tokens;
}

std::string withoutPastedCharacters(std::string_view text, std::string_view language) {
  std::string cleaned;
  for (const Token& token : tokenize(text, language)) {
    cleaned += token.kind == Token::Kind::Pasted ? withPlainSpacing(token.text) : token.text;
  }
  return cleaned;
}

Tokens::Tokens(std::string_view text, std::string_view language) {
  using enum Token::Kind;
  for (const auto& [kind, spelling] : tokenize(text, language)) {
    if (kind == Word || kind == Symbol || kind == Literal) tokens_.push_back(spelling);
  }
}

bool Tokens::isName(size_t index) const {
  const std::string_view token = (*this)[index];
  return !token.empty() && isWordByte(token[0]) && !isDigitByte(token[0]);
}

std::string Tokens::dottedName(size_t& index) const {
  if (!isName(index)) return "";
  std::string name(tokens_[index++]);
  for (; (*this)[index] == "." && isName(index + 1); index += 2) {
    name.append(".").append(tokens_[index + 1]);
  }
  return name;
}

}  // namespace hangjury
