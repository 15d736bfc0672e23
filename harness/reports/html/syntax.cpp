#include "harness/reports/html/syntax.h"

#include <algorithm>
#include <cctype>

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

bool isPartOfName(char c) { return std::isalnum(static_cast<unsigned char>(c)) || c == '_'; }

/// The length of what starts `code` and ends with `closer`, looked for from `from`.
size_t lengthThrough(std::string_view code, std::string_view closer, size_t from) {
  const size_t end = code.find(closer, from);
  return end == code.npos ? code.size() : end + closer.size();
}

/// A quote that is never closed ends with its line.
size_t lengthOfQuoted(std::string_view code) {
  size_t end = 1;
  while (end < code.size() && code[end] != code[0] && code[end] != '\n') {
    end += code[end] == '\\' ? 2 : 1;
  }
  return std::min(end + 1, code.size());
}

/// The kind and the length of the token that starts `code`.
std::pair<std::string_view, size_t> firstCodeToken(std::string_view code, bool python) {
  if (code.starts_with(python ? "#" : "//")) return {"comment", lengthThrough(code, "\n", 1)};
  if (!python && code.starts_with("/*")) return {"comment", lengthThrough(code, "*/", 2)};
  if (code.starts_with(R"(""")") || code.starts_with("'''")) {
    return {"literal", lengthThrough(code, code.substr(0, 3), 3)};
  }
  if (code[0] == '"' || code[0] == '\'') return {"literal", lengthOfQuoted(code)};
  if (!isPartOfName(code[0])) return {"", 1};
  const std::string name(code.begin(), std::ranges::find_if_not(code, isPartOfName));
  const std::string_view keywords = python ? kPythonKeywords : kBraceKeywords;
  return {keywords.find(" " + name + " ") == keywords.npos ? "" : "keyword", name.size()};
}

}  // namespace

std::vector<CodeLine> colouredLines(std::string_view code, std::string_view language) {
  const bool known = language == "java" || language == "cpp" || language == "python";
  std::vector<CodeLine> lines(1);
  while (!code.empty()) {
    const auto [kind, length] = known ? firstCodeToken(code, language == "python")
                                      : std::pair(std::string_view(), code.size());
    for (const char c : code.substr(0, length)) {
      if (c == '\n') {
        lines.emplace_back();
        continue;
      }
      if (lines.back().empty() || lines.back().back().kind != kind) lines.back().push_back({kind});
      lines.back().back().text += c;
    }
    code.remove_prefix(length);
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace hangjury
