#include "harness/grading/locate/open_loop.h"

#include <algorithm>

#include "harness/intake/code/tokens.h"

namespace hangjury {
namespace {

int nestingStep(std::string_view token) {
  return token == "(" || token == "{" ? 1 : token == ")" || token == "}" ? -1 : 0;
}

/// The index of the last token of the statement that starts at `first`.
size_t statementEnd(const Tokens& tokens, size_t first) {
  int depth = 0;
  for (size_t i = first; i < tokens.size(); ++i) {
    depth += nestingStep(tokens[i]);
    const bool ends = tokens[i] == ";" || (tokens[i] == "}" && tokens[first] != "do");
    if (depth <= 0 && ends && tokens[i + 1] != "else") return i;
  }
  return tokens.size() - 1;
}

/// Whether the `for` at this index goes over a range, or has the form `for (...; i < n; i++)`.
bool plainlyEnds(const Tokens& tokens, size_t index) {
  int part = 0;
  bool bounded = false;
  bool rises = false;
  for (int depth = nestingStep(tokens[++index]); depth > 0 && index < tokens.size();
       depth += nestingStep(tokens[++index])) {
    part += tokens[index] == ";" ? 1 : 0;
    bounded = bounded || (part == 1 && tokens[index] == "<");
    rises = rises || (part == 2 && tokens[index] == "+" && tokens[index + 1] == "+");
  }
  return part == 0 || (bounded && rises);
}

}  // namespace

std::optional<int> openLoopAround(std::string_view source, int line) {
  const Tokens tokens(source, "cpp");
  const auto lineOfToken = [&](size_t index) {
    return 1 + static_cast<int>(std::count(source.data(), tokens[index].data(), '\n'));
  };
  for (size_t i = 0; i < tokens.size(); ++i) {
    const bool isOpen = tokens[i] == "while" || tokens[i] == "do" ||
                        (tokens[i] == "for" && !plainlyEnds(tokens, i));
    if (!isOpen) continue;
    if (lineOfToken(i) > line) break;
    const size_t end = statementEnd(tokens, i);
    if (lineOfToken(end) >= line) return lineOfToken(i);
    i = end;
  }
  return std::nullopt;
}

}  // namespace hangjury
