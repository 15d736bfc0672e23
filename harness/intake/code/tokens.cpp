#include "harness/intake/code/tokens.h"

#include <algorithm>

namespace hangjury {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00A0";

bool isDigitByte(char c) { return c >= '0' && c <= '9'; }

bool isWordByte(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigitByte(c) || c == '_' ||
         c == '$' || (c & 0x80) != 0;
}

size_t pastedLength(std::string_view rest) {
  if ((rest[0] & 0x80) == 0) return 0;
  if (rest.starts_with(kNoBreakSpace)) return kNoBreakSpace.size();
  return rest.starts_with("\uFEFF") || rest.starts_with("\u200B") ? 3 : 0;
}

size_t lengthThrough(std::string_view rest, std::string_view closing, size_t from) {
  const size_t found = rest.find(closing, from);
  return found == std::string_view::npos ? rest.size() : found + closing.size();
}

size_t commentLength(std::string_view rest, bool python) {
  if (python ? rest[0] == '#' : rest.starts_with("//"))
    return std::min(rest.find('\n'), rest.size());
  return !python && rest.starts_with("/*") ? lengthThrough(rest, "*/", 2) : 0;
}

/// A one-line literal that is never closed ends with its line.
size_t literalLength(std::string_view rest, bool tripleQuotes) {
  const bool block = tripleQuotes && rest.starts_with(std::string(3, rest[0]));
  const std::string_view quote = rest.substr(0, block ? 3 : 1);
  for (size_t i = quote.size(); i < rest.size(); i += rest[i] == '\\' ? 2 : 1) {
    if (rest[i] == '\n' && !block) return i;
    if (rest[i] == quote[0] && rest.substr(i).starts_with(quote)) return i + quote.size();
  }
  return rest.size();
}

size_t wordLength(std::string_view rest, bool cpp) {
  const bool digitSeparators = cpp && isDigitByte(rest[0]);
  size_t end = 1;
  while (end < rest.size() && (isWordByte(rest[end]) || (digitSeparators && rest[end] == '\'')) &&
         pastedLength(rest.substr(end)) == 0) {
    ++end;
  }
  if (cpp && end <= 3 && rest[end - 1] == 'R' && rest.substr(end).starts_with('"')) {
    const std::string_view opening = rest.substr(end + 1, 17);
    if (const size_t bracket = opening.find('('); bracket != std::string_view::npos) {
      return lengthThrough(rest, ")" + std::string(opening.substr(0, bracket)) + '"', end);
    }
  }
  return end;
}

}  // namespace

Tokens::Tokens(std::string_view text, std::string_view language) : text_(text) {
  const bool python = language == "python";
  const bool cpp = language == "cpp";
  tokens_.reserve(text.size() / 4);
  while (!text.empty()) {
    const char first = text[0];
    size_t length = 1;
    if (first == ' ' || first == '\t' || first == '\f' || (first == '\n' && !python)) {
      // White space only separates.
    } else if (python && text.starts_with("\\\n")) {
      length = 2;
    } else if (const size_t comment = commentLength(text, python)) {
      length = comment;
    } else if (const size_t pasted = pastedLength(text)) {
      length = pasted;
      pasted_.push_back(text.substr(0, length));
    } else {
      if (first == '"' || first == '\'')
        length = literalLength(text, python || (!cpp && first == '"'));
      if (isWordByte(first)) length = wordLength(text, cpp);
      tokens_.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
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

std::string Tokens::withoutPastedCharacters() const {
  std::string text;
  const char* copied = text_.data();
  for (const std::string_view character : pasted_) {
    text.append(copied, character.data()).append(character == kNoBreakSpace ? " " : "");
    copied = character.data() + character.size();
  }
  return text.append(copied, text_.data() + text_.size());
}

}  // namespace hangjury
