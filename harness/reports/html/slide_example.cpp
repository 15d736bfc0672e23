#include "harness/reports/html/slide_example.h"

#include <algorithm>

#include "harness/reports/html/syntax.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

bool isSmallLetter(char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; }
bool isCapitalLetter(char c) { return c >= 'A' && c <= 'Z'; }

/// The runs of letters in lower case, but for initials.
std::vector<std::string> lowerCaseWords(std::string_view text) {
  std::string letters = lowercased(replaceAll(text, "\u2019", " "));
  std::ranges::replace_if(
      letters, [](char c) { return !isSmallLetter(c); }, ' ');
  std::vector<std::string> words = splitWords(letters);
  std::erase_if(words, [](const std::string& word) { return word.size() < 2; });
  return words;
}

/// A word counts inside an identifier too, as in `janeDoeGame`.
void hideWord(std::string& text, const std::string& word) {
  const std::string lower = lowercased(text);
  for (size_t at = lower.rfind(word); at != std::string::npos;
       at = at < word.size() ? std::string::npos : lower.rfind(word, at - word.size())) {
    const bool starts = at == 0 || isCapitalLetter(text[at]) || !isSmallLetter(lower[at - 1]);
    const bool ends =
        !isSmallLetter(text[at + word.size()]) || text.compare(at + word.size(), 3, "\u2019") == 0;
    if (starts && ends) text.replace(at, word.size(), "NAME");
  }
}

std::string hidingWords(std::string text, const std::vector<std::string>& words) {
  for (const std::string& word : words) hideWord(text, word);
  return text;
}

template <typename Change>
std::string withCommentsChanged(const std::string& code, const std::string& language,
                                Change change) {
  std::vector<std::string> lines;
  for (const CodeLine& line : colouredLines(code, language)) {
    std::string& text = lines.emplace_back();
    for (const CodeRun& run : line) text += run.kind == "comment" ? change(run.text) : run.text;
  }
  return join(lines, "\n");
}

}  // namespace

Finding withoutNames(Finding finding, const std::vector<std::string>& names,
                     const std::string& language) {
  std::optional<Counterexample>& game = finding.counterexample;
  // A student called Ally must not take that word out of the game.
  const std::vector<std::string> gameWords =
      lowerCaseWords(game ? join(game->dictionary, " ") + " " + game->call : "");
  std::vector<std::string> words;
  for (const std::string& name : names) {
    for (const std::string& word : lowerCaseWords(name.substr(0, name.find('@')))) {
      if (std::ranges::count(gameWords, word) == 0) words.push_back(word);
    }
  }
  const auto hidden = [&](const std::string& text) { return hidingWords(text, words); };
  const auto removed = [](const std::string&) { return std::string(); };

  finding.detail = hidden(finding.detail);
  for (std::string& problem : finding.facts.problems) problem = hidden(problem);
  for (Location& place : finding.locations) {
    place.source = hidden(withCommentsChanged(place.source, language, removed));
    place.message = hidden(place.message);
  }
  if (game) {
    game->actual = hidden(game->actual);
    // The grader wrote the snippet, and quotes the student's code only in its comments.
    game->snippet = withCommentsChanged(game->snippet, language, hidden);
  }
  return finding;
}

}  // namespace hangjury
