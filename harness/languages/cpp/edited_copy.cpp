#include "harness/languages/cpp/edited_copy.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/languages/cpp/variants.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kMostEdits = 2000;
constexpr int kDeepestNesting = 50;
constexpr std::string_view kSelector =
    "namespace hangjury_edits { extern bool on[], ran[]; void pass(int, int), refuse(bool); }\n"
    "#line 1\n";

bool isName(std::string_view token) {
  return token[0] == '_' || std::isalpha(static_cast<unsigned char>(token[0])) != 0;
}

/// As in `int n = 0`, `set<char> seen` or `const auto& [key, words] = ...`.
bool isDeclaration(CppCode code) {
  if (code.empty() || isAmong(code[0], {"return", "throw", "delete", "*"})) return false;
  for (size_t i = 1; i < code.size() && !isAmong(code[i], {"=", "(", "[", ".", "<<"}); ++i) {
    const bool followsType = isName(code[i - 1]) || code[i - 1].ends_with('>');
    if (followsType && code[i - 1] != "->" &&
        (isName(code[i]) || isAmong(code[i], {"&", "&&", "*"}))) {
      return true;
    }
  }
  return code[0] == "auto";
}

class EditedCppCopy {
 public:
  EditedCppCopy(const SourceFile& source, const std::set<int>& spared, std::vector<Edit>& edits)
      : source_(source), spared_(spared), edits_(edits), tokens_(cppTokens(source.text)) {}

  std::string text() {
    markUsualCauses();
    bool isOutsideGames = false;
    for (size_t i = 0; i < tokens_.size(); ++i) {
      isOutsideGames = isAmong(at(i), {"main", "constexpr"}) || (isOutsideGames && at(i) != ";");
      if (at(i + 1) == "{" && isAmong(at(i), {")", "}", "const", "noexcept", "override"})) {
        i = (std::exchange(isOutsideGames, false) ? after(i + 1) : statement(i + 1, 0)) - 1;
      }
    }
    std::string copy(kSelector);
    const char* done = source_.text.data();
    for (const auto& [place, addition] : additions_) {
      copy.append(std::exchange(done, place), place).append(addition);
    }
    return copy.append(done, source_.text.data() + source_.text.size());
  }

 private:
  std::string_view at(size_t index) const { return index < tokens_.size() ? tokens_[index] : ""; }

  CppCode code(size_t first, size_t end) const {
    return CppCode(tokens_).subspan(first, end - first);
  }

  /// The index that follows the brackets which open here.
  size_t after(size_t opening) const {
    const std::string_view closing = at(opening) == "(" ? ")" : "}";
    return std::min(findOutsideBrackets(tokens_, closing, opening + 1) + 1, tokens_.size());
  }

  int lineOf(size_t index) const {
    return 1 + static_cast<int>(std::count(source_.text.data(), at(index).data(), '\n'));
  }

  /// The edit's number, or 0 if there can be none.
  size_t add(std::string_view kind, size_t index) {
    if (edits_.size() == kMostEdits || spared_.contains(lineOf(index))) return 0;
    edits_.push_back({std::string(kind), source_.path, lineOf(index)});
    return edits_.size();
  }

  /// These edits have no code, since a declaration cannot change as the program runs.
  void markUsualCauses() {
    for (size_t i = 0; i < tokens_.size(); ++i) {
      if (at(i) == "unordered_map") add("hashed", i);
      if (at(i) == "static" && !isAmong(at(i + 1), {"const", "constexpr"}) &&
          findOutsideBrackets(tokens_, ";", i) < findOutsideBrackets(tokens_, "(", i)) {
        add("shared-field", i);
      }
    }
  }

  void open(size_t first, const std::string& text) { additions_[at(first).data()] += text; }

  void close(size_t end, const std::string& text) {
    const std::string_view last = tokens_[std::min(end, tokens_.size()) - 1];
    additions_[last.data() + last.size()] += text;
  }

  /// Takes the index at which it starts, and returns the one that follows it.
  // NOLINTNEXTLINE(misc-no-recursion): its depth is kDeepestNesting.
  size_t statement(size_t first, int depth) {
    if (first + 1 >= tokens_.size() || depth > kDeepestNesting) return tokens_.size();
    if (at(first) == "{") {
      const size_t end = after(first);
      for (size_t i = first + 1; i + 1 < end;) i = statement(i, depth + 1);
      return end;
    }
    if (isAmong(at(first), {"case", "default"}))
      return findOutsideBrackets(tokens_, ":", first) + 1;
    if (at(first) == "try") return statement(first + 1, depth + 1);
    if (isAmong(at(first), {"catch", "switch"})) return statement(after(first + 1), depth + 1);
    const size_t semicolon = findOutsideBrackets(tokens_, ";", first);
    const bool isCompound = isAmong(at(first), {"if", "for", "while", "do"});
    if (semicolon == tokens_.size() && !isCompound) return semicolon;
    if (!isCompound && isDeclaration(code(first, semicolon))) {
      declaration(first, semicolon);
      return semicolon + 1;
    }
    open(first, fmt::format("{{hangjury_edits::ran[{}] = true;", add("none", first)));
    size_t end = semicolon + 1;
    if (at(first) == "if") {
      const bool isConstant = at(first + 1) == "constexpr";
      const size_t body = after(first + (isConstant ? 2 : 1));
      if (!isConstant) test(first + 2, body - 1, true);
      const std::string raising = isConstant ? "" : raisingTheBest(first + 2, body - 1);
      if (!raising.empty()) open(body, "{" + raising);
      end = statement(body, depth + 1);
      if (!raising.empty()) close(end, "}");
      if (at(end) == "else") end = statement(end + 1, depth + 1);
    } else if (isCompound) {
      end = loop(first, depth);
    } else {
      action(first, semicolon);
    }
    close(end, "}");
    return end;
  }

  // NOLINTNEXTLINE(misc-no-recursion)
  size_t loop(size_t first, int depth) {
    const size_t body = at(first) == "do" ? first + 1 : after(first + 1);
    if (body >= tokens_.size()) return body;
    open(first, fmt::format("int passes{} = 0;", first));
    if (at(first) == "while") test(first + 2, body - 1, false);
    if (const size_t start = findOutsideBrackets(code(0, body - 1), ";", first + 2);
        start + 1 < body) {
      declaration(first + 2, start);
      test(start + 1, findOutsideBrackets(code(0, body - 1), ";", start + 1), false);
    }
    open(body, fmt::format("{{hangjury_edits::pass(++passes{}, {});", first, lineOf(first)));
    const size_t end = statement(body, depth + 1);
    close(end, "}");
    return at(first) == "do" ? std::min(after(end + 1) + 1, tokens_.size()) : end;
  }

  /// For `if (size > best)`, whose block may not raise `best`.
  std::string raisingTheBest(size_t first, size_t end) {
    if (first + 3 > end || !isAmong(at(end - 2), {">", ">="})) return "";
    const size_t best = std::ranges::find(tokens_, at(end - 1)) - tokens_.begin();
    if (!isAmong(at(best - 1), {"int", "size_t"}) || at(best + 1) != "=" ||
        isAmong(at(best - 2), {"const", "constexpr"})) {
      return "";
    }
    const std::string raise = fmt::format("{} = {}", at(best), onOneLine(code(first, end - 2)));
    return behindTests({{"stale-best", raise}}, first, "if ({}) {{{};}}");
  }

  void test(size_t first, size_t end, bool mayBeForced) {
    if (first >= end || isDeclaration(code(first, end))) return;
    std::vector<CppVariant> variants = variantsOfTest(code(first, end));
    if (mayBeForced) variants.insert(variants.end(), {{"forced", "true"}, {"forced", "false"}});
    open(first, behindTests(variants, first, "{} ? bool({}) : ") + "bool(");
    close(end, ")");
  }

  void declaration(size_t first, size_t end) {
    const size_t value = findOutsideBrackets(code(0, end), "=", first) + 1;
    if (value >= end || isAmong(at(value), {"{", "["}) ||
        isAmong(at(first), {"char", "const", "constexpr"}))
      return;
    const CppCode initial = code(value, findOutsideBrackets(code(0, end), ",", value));
    open(value, behindTests(variantsOf(initial), first, "{} ? ({}) : "));
  }

  void action(size_t first, size_t end) {
    const CppCode action = code(first, end);
    std::vector<CppVariant> variants = variantsOf(action);
    if (at(first) == "throw") {
      variants = {{"exception", "hangjury_edits::refuse(true)"},
                  {"exception", "hangjury_edits::refuse(false)"}};
    } else if (at(first) != "return") {
      const bool prints = std::ranges::any_of(action, [](std::string_view token) {
        return isAmong(token, {"cout", "cerr", "printf", "puts", "write"});
      });
      variants.push_back({prints ? "prints" : "needless-statement", ""});
    }
    open(first, behindTests(variants, first, "if ({}) {{{};}} else "));
  }

  /// The form takes the test of an edit, and then its code.
  std::string behindTests(const std::vector<CppVariant>& variants, size_t first,
                          std::string_view form) {
    std::string all;
    for (const auto& [kind, text] : variants) {
      if (const size_t edit = add(kind, first)) {
        all += fmt::format(fmt::runtime(form), fmt::format("hangjury_edits::on[{}]", edit), text);
      }
    }
    return all;
  }

  const SourceFile& source_;
  const std::set<int>& spared_;
  std::vector<Edit>& edits_;
  std::vector<std::string_view> tokens_;
  std::map<const char*, std::string> additions_;  ///< By their places in the source.
};

}  // namespace

std::string editedCppCopy(const SourceFile& source, const std::set<int>& spared,
                          std::vector<Edit>& edits) {
  return EditedCppCopy(source, spared, edits).text();
}

}  // namespace hangjury
