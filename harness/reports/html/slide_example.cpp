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

std::string withoutComments(const std::string& source, const std::string& language) {
  std::string code;
  for (const CodeLine& line : colouredLines(source, language)) {
    for (const CodeRun& run : line) {
      if (run.kind != "comment") code += run.text;
    }
  }
  return code;
}

}  // namespace

Finding withoutNames(Finding finding, const std::vector<std::string>& names,
                     const std::string& language) {
  std::vector<std::string*> texts = {&finding.message, &finding.detail, &finding.hint};
  for (Location& place : finding.locations) {
    place.source = withoutComments(place.source, language);
    texts.insert(texts.end(), {&place.source, &place.message});
  }
  for (std::string& problem : finding.facts.problems) texts.push_back(&problem);
  // A student called Ally must not take that word out of the game.
  std::vector<std::string> gameWords;
  if (std::optional<Counterexample>& game = finding.counterexample) {
    texts.insert(texts.end(), {&game->actual, &game->snippet});
    gameWords = lowerCaseWords(join(game->dictionary, " ") + " " + game->call);
  }
  for (const std::string& name : names) {
    for (const std::string& word : lowerCaseWords(name.substr(0, name.find('@')))) {
      if (std::ranges::count(gameWords, word) > 0) continue;
      for (std::string* text : texts) hideWord(*text, word);
    }
  }
  return finding;
}

}  // namespace hangjury
