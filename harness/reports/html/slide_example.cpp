#include "harness/reports/html/slide_example.h"

#include <algorithm>
#include <utility>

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

/// The words of the names, but for those that the grader itself uses in the game: a student called
/// Ally must not take that word out of it.
std::vector<std::string> wordsToHide(const std::vector<std::string>& names,
                                     const Finding& finding) {
  const Counterexample game = finding.counterexample.value_or(Counterexample());
  std::string graders = join({join(game.dictionary, " "), game.call, game.expected}, " ");
  for (const std::string& line : splitLines(finding.detail)) {
    if (line.starts_with("expected |")) graders += " got " + line;
  }
  const std::vector<std::string> kept = lowerCaseWords(graders);
  std::vector<std::string> words;
  for (const std::string& name : names) {
    for (const std::string& word : lowerCaseWords(name.substr(0, name.find('@')))) {
      if (std::ranges::count(kept, word) == 0) words.push_back(word);
    }
  }
  return words;
}

/// Each line ends with the type of its exception, if it has one.
std::string withoutExceptionMessages(const std::string& text, const Facts& facts) {
  std::vector<std::string> lines = split(text, '\n');
  for (std::string& line : lines) {
    for (const std::string& type :
         std::vector<std::string>{facts.exception, "Exception", "Error"}) {
      const size_t at = type.empty() ? line.npos : line.find(type + ": ");
      // A program may well print "Error: " of its own accord.
      if (at != line.npos && (type == facts.exception || (at > 0 && isSmallLetter(line[at - 1]))))
        line.erase(at + type.size());
    }
  }
  return join(lines, "\n");
}

/// Without its comments, and without the words in its strings.
std::string bareCode(const std::string& code, const std::string& language) {
  std::string bare;
  for (const CodeLine& line : colouredLines(code, language)) {
    for (const CodeRun& run : line) {
      const bool hasWords = run.kind == "literal" &&
                            run.text.find_first_of("\"'") != run.text.npos &&
                            !lowerCaseWords(run.text).empty();
      if (run.kind != "comment") bare += hasWords ? "\"\u2026\"" : run.text;
    }
  }
  return bare;
}

/// Split at its quotation marks, a text has what is quoted at the odd positions.
std::vector<std::string> splitAtQuotes(const std::string& text) { return split(text, '"'); }

/// A pattern is made of the dictionary's letters. Any other word is the student's own prose, and
/// then every quote goes, since what was expected may be made from what was got.
std::string withoutQuotedProse(const std::string& comment, const Counterexample& game) {
  const std::string harmless = lowercased(join(game.dictionary, " ")) + " null none";
  std::vector<std::string> pieces = splitAtQuotes(replaceAll(comment, "\\\"", "'"));
  bool quotesProse = false;
  for (size_t i = 1; i < pieces.size(); i += 2) {
    for (const std::string& word : lowerCaseWords(std::exchange(pieces[i], "\u2026")))
      quotesProse = quotesProse || harmless.find(word) == std::string::npos;
  }
  return quotesProse ? join(pieces, "\"") : comment;
}

/// The grader wrote the snippet, and quotes the student's code only in its comments.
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
  const std::vector<std::string> words = wordsToHide(names, finding);
  const auto hidden = [&](const std::string& text) {
    return hidingWords(withoutExceptionMessages(text, finding.facts), words);
  };
  finding.detail = hidden(finding.detail);
  for (std::string& problem : finding.facts.problems) problem = hidden(problem);
  for (Location& place : finding.locations) {
    place.source = hidingWords(bareCode(place.source, language), words);
    place.message = hidden(place.message);
  }
  if (std::optional<Counterexample>& game = finding.counterexample) {
    game->actual = hidden(game->actual);
    game->snippet = withCommentsChanged(game->snippet, language, [&](const std::string& comment) {
      return hidden(withoutQuotedProse(comment, *game));
    });
  }
  return finding;
}

Finding withoutClassmates(Finding finding, const std::vector<std::string>& names) {
  const std::vector<std::string> words = wordsToHide(names, finding);
  // In the grader's sentences, only what is quoted can be the student's.
  const auto hideQuoted = [&](std::string& text) {
    std::vector<std::string> pieces = splitAtQuotes(text);
    for (size_t i = 1; i < pieces.size(); i += 2) pieces[i] = hidingWords(pieces[i], words);
    text = join(pieces, "\"");
  };
  finding.detail = hidingWords(finding.detail, words);
  for (Location& place : finding.locations) hideQuoted(place.message);
  if (std::optional<Counterexample>& game = finding.counterexample) {
    const std::string actual = std::exchange(game->actual, hidingWords(game->actual, words));
    if (actual != game->actual) game->snippet = replaceAll(game->snippet, actual, game->actual);
  }
  return finding;
}

}  // namespace hangjury
