#include "harness/reports/html/syntax.h"

#include "harness/intake/code/tokens.h"

namespace hangjury {
namespace {

constexpr std::string_view kBraceKeywords =
    " auto bool boolean break case catch char class const continue default do double else enum "
    "extends false final finally for if implements import include instanceof int interface long "
    "namespace new null nullptr package private protected public return static struct switch "
    "this throw throws true try using var void while ";
constexpr std::string_view kPythonKeywords =
    " False None True and as assert break class continue def del elif else except finally for "
    "from if import in is lambda not or pass raise return try while with yield ";

std::string_view colourOf(const Token& token, std::string_view language) {
  if (token.kind == Token::Kind::Comment) return "comment";
  if (token.kind == Token::Kind::Literal) return "literal";
  if (token.kind != Token::Kind::Word) return "";
  const std::string_view keywords = language == "python" ? kPythonKeywords : kBraceKeywords;
  return keywords.find(" " + std::string(token.text) + " ") == keywords.npos ? "" : "keyword";
}

}  // namespace

std::vector<CodeLine> colouredLines(std::string_view code, std::string_view language) {
  const bool known = language == "java" || language == "cpp" || language == "python";
  std::vector<CodeLine> lines(1);
  for (const Token& token : tokenize(code, language)) {
    const std::string_view kind = known ? colourOf(token, language) : "";
    for (const char c : token.text) {
      if (c == '\n') {
        lines.emplace_back();
        continue;
      }
      if (lines.back().empty() || lines.back().back().kind != kind) lines.back().push_back({kind});
      lines.back().back().text += c;
    }
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace hangjury
