#include "harness/languages/command/shell_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

bool isOneOf(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

void refuseShellSign(char sign, std::string_view signs) {
  if (!isOneOf(sign, signs)) return;
  throw InputError(fmt::format(
      "--command is not run by a shell, so {} has no meaning in it. Name one program and its "
      "arguments, and put the sign in single quotes if it belongs to one",
      sign));
}

}  // namespace

std::vector<std::string> shellWords(std::string_view line) {
  std::vector<std::string> words;
  bool inWord = false;
  char quote = 0;
  for (size_t i = 0; i < line.size(); ++i) {
    const char letter = line[i];
    const bool escapes = letter == '\\' && quote != '\'' && i + 1 < line.size() &&
                         (quote == 0 || isOneOf(line[i + 1], "\"\\$`\n"));
    if (escapes && line[i + 1] == '\n') {
      ++i;
      continue;
    }
    if (quote == 0 && isOneOf(letter, " \t\r\n")) {
      inWord = false;
      continue;
    }
    if (!inWord) words.emplace_back();
    inWord = true;
    if (escapes) {
      words.back() += line[++i];
    } else if (quote == 0 ? isOneOf(letter, "'\"") : letter == quote) {
      quote = quote == 0 ? letter : '\0';
    } else {
      if (quote != '\'') refuseShellSign(letter, quote == 0 ? "|&;<>()$`" : "$`");
      words.back() += letter;
    }
  }
  if (quote != 0) throw InputError(fmt::format("--command has a {} that is never closed", quote));
  return words;
}

std::string shellLine(const std::vector<std::string>& words) {
  const auto isPlain = [](unsigned char c) {
    return std::isalnum(c) ||
           std::string_view("./-_=:").find(static_cast<char>(c)) != std::string_view::npos;
  };
  std::vector<std::string> quoted;
  for (const std::string& word : words) {
    const bool plain = !word.empty() && std::ranges::all_of(word, isPlain);
    quoted.push_back(plain ? word : "'" + replaceAll(word, "'", R"('\'')") + "'");
  }
  return join(quoted, " ");
}

}  // namespace hangjury
