#include "harness/languages/cpp/variants.h"

#include <algorithm>

#include "harness/intake/code/tokens.h"
#include "reference/support/numbers.h"

namespace hangjury {
namespace {

struct Swap {
  std::string_view token;
  std::string_view other;
  std::string_view kind;
};

constexpr Swap kSwaps[] = {{"<", "<=", "bound"},
                           {"<=", "<", "bound"},
                           {">", ">=", "bound"},
                           {">=", ">", "bound"},
                           {"<", ">", "comparison"},
                           {">", "<", "comparison"},
                           {"<=", ">", "comparison"},
                           {">=", "<", "comparison"},
                           {"==", "!=", "comparison"},
                           {"!=", "==", "comparison"},
                           {"&&", "||", "logic"},
                           {"||", "&&", "logic"},
                           {"!", "", "logic"},
                           {"++", "--", "arithmetic"},
                           {"--", "++", "arithmetic"},
                           {"+=", "=", "arithmetic"},
                           {"-=", "+=", "arithmetic"},
                           {"-", "+", "arithmetic"},
                           {"true", "false", "constant"},
                           {"false", "true", "constant"},
                           {"'_'", "'-'", "piece"},
                           {"'-'", "' '", "piece"}};
constexpr std::string_view kTextPieces[] = {"\"-\"", "\"- \"", "\" -\"", "\" \"", "\"\"", "\"_\""};

bool isOperator(std::string_view text) {
  constexpr std::string_view kLongOperators =
      " :: -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= <<= >>= <=> ";
  return kLongOperators.find(" " + std::string(text) + " ") != std::string_view::npos;
}

/// Only names stand between the brackets of `set<string>` or `static_cast<int>`.
std::vector<bool> templateBracketsIn(CppCode code) {
  std::vector<bool> isBracket(code.size());
  std::vector<size_t> open;
  for (size_t i = 0; i < code.size(); ++i) {
    if (code[i] == "<") {
      open.push_back(i);
    } else if (code[i] == ">" || code[i] == ">>") {
      for (size_t count = code[i].size(); count > 0 && !open.empty(); --count, open.pop_back()) {
        isBracket[i] = isBracket[open.back()] = true;
      }
    } else if (std::isalnum(static_cast<unsigned char>(code[i][0])) == 0 && code[i] != "::" &&
               code[i] != ",") {
      open.clear();
    }
  }
  return isBracket;
}

}  // namespace

std::vector<std::string_view> cppTokens(std::string_view source) {
  std::vector<std::string_view> tokens;
  bool isInDirective = false;
  for (const auto& [kind, text] : tokenize(source, "cpp")) {
    isInDirective = text == "#" || (isInDirective && (text != "\n" || text.data()[-1] == '\\'));
    if (isInDirective || kind == Token::Kind::Space || kind == Token::Kind::Comment) continue;
    const std::string_view joined(tokens.empty() ? text.begin() : tokens.back().begin(),
                                  text.end());
    if (kind == Token::Kind::Symbol && joined.size() <= 3 && isOperator(joined)) {
      tokens.back() = joined;
    } else {
      tokens.push_back(text);
    }
  }
  return tokens;
}

size_t findOutsideBrackets(CppCode code, std::string_view token, size_t first) {
  int depth = 0;
  for (size_t i = first; i < code.size(); ++i) {
    if (depth == 0 && code[i] == token) return i;
    depth += code[i] == "(" || code[i] == "[" || code[i] == "{" ? 1 : 0;
    depth -= code[i] == ")" || code[i] == "]" || code[i] == "}" ? 1 : 0;
  }
  return code.size();
}

std::string onOneLine(CppCode code) {
  std::string line;
  for (size_t i = 0; i < code.size(); ++i) {
    line.append(i > 0 && code[i - 1].end() != code[i].begin() ? " " : "").append(code[i]);
  }
  return line;
}

std::vector<CppVariant> variantsOf(CppCode code) {
  std::vector<CppVariant> variants;
  const std::vector<bool> isBracket = templateBracketsIn(code);
  for (size_t i = 0; i < code.size(); ++i) {
    const auto offer = [&](std::string_view kind, std::string_view other) {
      variants.push_back({kind, onOneLine(code.first(i)) + " " + std::string(other) + " " +
                                    onOneLine(code.subspan(i + 1))});
    };
    for (const Swap& swap : kSwaps) {
      if (swap.token == code[i] && !isBracket[i]) offer(swap.kind, swap.other);
    }
    const bool isDecimal =
        (i > 0 && code[i - 1] == ".") || (i + 1 < code.size() && code[i + 1] == ".");
    if (const std::optional<short> number = parseNumber<short>(code[i]); number && !isDecimal) {
      offer("constant", std::to_string(*number + 1));
      offer("constant", std::to_string(*number - 1));
    }
    for (const std::string_view piece : kTextPieces) {
      if (piece != code[i] && std::ranges::count(kTextPieces, code[i]) > 0) offer("piece", piece);
    }
  }
  return variants;
}

std::vector<CppVariant> variantsOfTest(CppCode test) {
  std::vector<CppVariant> variants = variantsOf(test);
  for (const std::string_view joint : {"&&", "||"}) {
    if (const size_t at = findOutsideBrackets(test, joint); at < test.size()) {
      variants.push_back({"needless-part", onOneLine(test.first(at))});
      variants.push_back({"needless-part", onOneLine(test.subspan(at + 1))});
    }
  }
  return variants;
}

}  // namespace hangjury
