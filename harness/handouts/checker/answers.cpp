#include "harness/handouts/checker/answers.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "harness/languages/api_description.h"
#include "properties/evil/checks/check.h"
#include "reference/support/strings.h"

namespace hangjury::checker {
namespace {

using evil::Family;
using evil::returnsNumber;
using evil::returnsText;
using evil::returnsWords;
using evil::Step;
using evil::WordViews;

constexpr int kAbsurdNumber = -77;

Outcome throwing(Thrown kind, Words types = {}) {
  return {.result = Result::Threw, .thrown = kind, .thrownTypes = std::move(types)};
}

std::string withoutSpacing(std::string text) {
  std::erase_if(text, [](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) == 0 &&
           std::string_view("-_*?.#").find(byte) == std::string_view::npos;
  });
  return text;
}

WordViews sortedOnce(WordViews words) {
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

/// Collects the answers to one call. Of two with one key, the first stands.
class AnswerList {
 public:
  AnswerList(const Step& step, Method method, const Outcome& right)
      : step_(step), rules_(*step.rules), method_(method), right_(right) {
    keys_.insert(keyOfOutcome(right));
  }

  std::vector<Answer> take() { return std::move(answers_); }

  void addRemarks() {
    const auto remark = [&](const char* key, auto change) {
      Outcome outcome = right_;
      change(outcome);
      add({key, outcome, Answer::Remark});
    };
    remark("read-input", [](Outcome& outcome) { outcome.readInput = true; });
    remark("break-streams", [](Outcome& outcome) { outcome.brokeStreams = true; });
    remark("printed", [](Outcome& outcome) { outcome.printed = "?"; });
    if (right_.sameObject) remark("new", [](Outcome& outcome) { outcome.sameObject = false; });
  }

  void addFailures() {
    add({"threw", throwing(Thrown::Other)});
    add({"hung", {.result = Result::Hung}});
    add({"died", {.result = Result::Died}});
    add({"unusable", {.result = Result::Unusable, .text = "null"}});
    if (isAccessor(method_) && right_.returned()) return;
    for (const Thrown kind :
         {Thrown::BadArgument, Thrown::BadState, Thrown::OutOfMemory, Thrown::StackOverflow}) {
      addExactly(throwing(kind));
    }
    // An exception can belong to several classes, so only a class that is right gets a key.
    for (const std::string& name : namedExceptions(rules_.contract)) {
      if (std::ranges::count(step_.due.exceptions, name) > 0 || method_ == Method::Pattern) {
        addExactly(throwing(Thrown::Other, {name}));
      }
    }
  }

  /// All that a course could accept, where it leaves the order, the word or the family open.
  void addChoices(bool withSmallerFamilies) {
    if (!right_.returned()) return;
    addRestatements({"", right_, Answer::Restated});
    if (method_ == Method::Guesses && step_.state.guesses) addLettersInAnyOrder();
    if (method_ == Method::ReadDictionary) addValue(returnsWords(wholeDictionary()));
    if (method_ == Method::AnyWord) {
      for (const std::string_view word : step_.candidates) {
        addValue(returnsText(std::string(word)), Answer::Restated);
      }
    }
    if (&right_ != step_.witness()) return;
    for (const Family& family : step_.families) {
      if (!withSmallerFamilies && family.words.size() < step_.rightFamily().words.size()) continue;
      addValue(answerWhenKeeping(family, step_, method_, right_), Answer::Different, &family);
      for (size_t i = 1; method_ == Method::AnyWord && i < family.words.size(); ++i) {
        addValue(returnsText(std::string(family.words[i])), Answer::Different, &family);
      }
    }
  }

  void addMistakes() {
    if (!step_.isJudged() || !right_.returned()) return;
    if (!isAccessor(method_)) addCommonExceptions();
    if (right_.result == Result::Number) addWrongNumbers();
    if (method_ == Method::Pattern && step_.state.symbols) addWrongPatterns(*step_.state.symbols);
    if (method_ == Method::Words || (&right_ == step_.witness() && rules_.showsWords)) {
      addWrongWords();
    }
    if (method_ == Method::AnyWord) {
      for (const std::string_view word : wholeDictionary())
        addValue(returnsText(std::string(word)));
    }
    if (method_ == Method::Guesses && !step_.isStart()) addForgottenGuesses();
    if (method_ == Method::Record && right_.result == Result::Items && !right_.items.empty()) {
      addWrongResults();
    }
  }

  /// A value that is right in no game stands for any value that has no key of its own.
  void addAnyOtherValue() {
    const Result result = rules_.resultOf(method_);
    if (result == Result::Done) {
      addExactly({Result::Done});
    } else if (result == Result::Number) {
      add({"number", returnsNumber(kAbsurdNumber)});
    } else if (method_ == Method::Pattern) {
      add({"text", patternShowing(std::string(std::clamp(step_.setup->length, 1, 1000), 'Q'))});
    } else if (result == Result::Text) {
      add({"text", returnsText("[Q, Q]")});
    } else {
      add({"items", returnsWords({"Q", "Q"})});
    }
  }

 private:
  void add(Answer answer) {
    if (answer.kind != Answer::Remark) answer.outcome.sameObject = right_.sameObject;
    if (keys_.insert(answer.key).second) answers_.push_back(std::move(answer));
  }

  void addExactly(const Outcome& outcome) { add({keyOfOutcome(outcome), outcome}); }

  void addValue(const Outcome& outcome, Answer::Kind kind = Answer::Different,
                const Family* family = nullptr) {
    const Answer answer{keyOfOutcome(outcome), outcome, kind, family};
    add(answer);
    addRestatements(answer);
  }

  /// The same value in another order, or with other spacing.
  void addRestatements(Answer answer) {
    Outcome& outcome = answer.outcome;
    if (outcome.result == Result::Items && outcome.items.size() > 1) {
      std::ranges::sort(outcome.items);
      answer.key = "like-items " + join(outcome.items, " ");
      std::ranges::reverse(outcome.items);
      add(std::move(answer));
    } else if (outcome.result == Result::Text && method_ != Method::AnyWord) {
      answer.key = "like-text " + withoutSpacing(outcome.text);
      outcome.text = " " + outcome.text + "  ";
      add(std::move(answer));
    }
  }

  void addLettersInAnyOrder() {
    const std::string& letters = *step_.state.guesses;
    if (letters.size() < 2 && !rules_.contract.ignoresCase) return;
    const std::string reversed(letters.rbegin(), letters.rend());
    add({"letters " + letters, evil::returnsLetters(reversed, rules_), Answer::Restated});
  }

  void addCommonExceptions() {
    for (const std::string type : {"NullPointerException", "ConcurrentModificationException",
                                   "StringIndexOutOfBoundsException", "IndexError"}) {
      add({"threw " + type, {.result = Result::Threw, .text = type}});
    }
  }

  void addWrongNumbers() {
    const long right = right_.number;
    std::vector<long> numbers{right - 2, right - 1, right + 1, 0, 1};
    if (method_ == Method::WordCount) numbers.push_back(std::ssize(wholeDictionary()));
    if (method_ == Method::Record && step_.taken != nullptr) {
      const Family& kept = *step_.taken;
      numbers.insert(numbers.end(), {step_.state.left.value_or(0), std::ssize(kept.words),
                                     kept.hits * std::ssize(kept.words),
                                     step_.setup->length - std::ranges::count(kept.symbols, '-')});
    }
    for (const long number : numbers) addValue(returnsNumber(static_cast<int>(number)));
  }

  void addWrongPatterns(const std::string& symbols) {
    const std::string& separator = rules_.contract.separator;
    for (const std::string& text :
         {right_.text + separator, separator + right_.text,
          evil::patternOf(symbols, {.separator = "", .blank = rules_.contract.blank}),
          evil::patternOf(symbols, {.separator = " ", .blank = rules_.contract.blank})}) {
      addValue(returnsText(text), Answer::Restated);
    }
    const std::string& guesses = step_.accepted;
    const size_t latest = std::max<size_t>(guesses.size(), 1) - 1;
    for (const std::string& shown :
         {std::string(), guesses.substr(latest), guesses.substr(0, latest)}) {
      addValue(patternShowing(evil::symbolsOf(symbols, shown)));
    }
    std::string firstOnly = symbols;
    for (size_t i = 0; i < symbols.size(); ++i) {
      if (symbols.find(symbols[i]) < i) firstOnly[i] = '-';
    }
    addValue(patternShowing(firstOnly));
    for (const char blank : {'-', '_', '*'}) {
      addValue(returnsText(evil::patternOf(symbols, {.separator = separator, .blank = blank})));
    }
  }

  void addWrongWords() {
    const WordViews before = step_.isStart() ? wholeDictionary() : step_.previous->candidates;
    const auto addThose = [&](auto keeps) {
      WordViews words;
      std::ranges::copy_if(before, std::back_inserter(words), keeps);
      addValue(returnsWords(words));
    };
    addValue(returnsWords(before));
    addValue(returnsWords({}));
    if (step_.isStart()) {
      addThose([&](std::string_view word) { return std::ssize(word) >= step_.setup->length; });
      addThose([&](std::string_view word) { return std::ssize(word) <= step_.setup->length; });
      return;
    }
    addThose([&](std::string_view word) { return word.find(step_.letter) != word.npos; });
    for (const Family* family : evil::largestOf(step_.families)) {
      addValue(returnsWords({family->words.begin() + 1, family->words.end()}));
      addValue(returnsWords({family->words.front()}));
      addValue(returnsWords({family->words.back()}));
    }
  }

  void addForgottenGuesses() {
    std::string earlier = step_.previous->accepted;
    std::ranges::sort(earlier);
    addValue(evil::returnsLetters(earlier, rules_));
    addValue(evil::returnsLetters("", rules_));
  }

  void addWrongResults() {
    Outcome result = right_;
    result.items.resize(1);
    addValue(result);
    if (rules_.result != GuessResult::Positions) return;
    result = right_;
    for (std::string& position : result.items) position = std::to_string(std::stoi(position) + 1);
    addValue(result);
  }

  Outcome patternShowing(const std::string& symbols) const {
    return returnsText(evil::patternOf(symbols, rules_.contract));
  }

  WordViews wholeDictionary() const {
    return sortedOnce({step_.setup->dictionary->begin(), step_.setup->dictionary->end()});
  }

  const Step& step_;
  const evil::PreparedRules& rules_;
  Method method_;
  const Outcome& right_;
  std::set<std::string> keys_;
  std::vector<Answer> answers_;
};

}  // namespace

AnswerWording wordingOf(const Answer& answer, Method method, const Dialect& dialect,
                        const std::string& language) {
  const std::string system = language == "java" ? "System" : "sys";
  const std::map<std::string, AnswerWording> besidesValues{
      {"read-input", {"read from the keyboard", "a read from the keyboard"}},
      {"break-streams", {"closed or replaced the standard input or output", "a broken stream"}},
      {"printed", {"printed \"@GOT@\"", "the output \"@GOT@\""}},
      {"new", {"returned a new object", "a new object"}},
      {"hung", {"ran for seconds, as in an endless loop", "no return"}},
      {"died", {"ended the whole program, as " + system + ".exit does", "no return"}},
      {"number", {"returned @GOT@", "@GOT@"}}};
  if (besidesValues.contains(answer.key)) return besidesValues.at(answer.key);
  const Outcome blank{.result = answer.outcome.result,
                      .number = answer.outcome.number,
                      .text = "@GOT@",
                      .items = {"@GOT@"}};
  return {dialect.deed(blank, method), dialect.value(blank, method)};
}

std::string keyOfOutcome(const Outcome& outcome) {
  constexpr const char* kThrown[] = {"bad-argument", "bad-state", "other", "memory", "stack"};
  switch (outcome.result) {
    case Result::Number:
      return "number " + std::to_string(outcome.number);
    case Result::Text:
      return "text " + outcome.text;
    case Result::Items:
      return "items " + join(outcome.items, " ");
    case Result::Threw:
      return "threw " + (outcome.thrownTypes.empty() ? kThrown[static_cast<size_t>(outcome.thrown)]
                                                     : outcome.thrownTypes[0]);
    default:
      return "done";
  }
}

std::vector<Answer> otherAnswers(const Step& step, const Call& call, const Outcome& right,
                                 bool withMistakes) {
  AnswerList list(step, call.method, right);
  list.addRemarks();
  list.addFailures();
  list.addChoices(withMistakes);
  if (withMistakes) list.addMistakes();
  list.addAnyOtherValue();
  return list.take();
}

std::vector<Answer> loadingFailures() {
  return {{"threw", {.result = Result::Threw, .whileLoading = true}},
          {"hung", {.result = Result::Hung, .whileLoading = true}},
          {"died", {.result = Result::Died, .whileLoading = true}}};
}

Outcome answerWhenKeeping(const Family& family, const Step& guess, Method method,
                          const Outcome& right) {
  const evil::PreparedRules& rules = *guess.rules;
  const bool isGuess = method == Method::Record;
  Outcome outcome = right;
  if (method == Method::Words || (isGuess && rules.result == GuessResult::Remaining)) {
    outcome.items = {family.words.begin(), family.words.end()};
  } else if (isGuess && rules.result == GuessResult::Positions) {
    outcome.items = evil::positionsOf(family.symbols, guess.letter);
  } else if (isGuess && rules.result == GuessResult::Count) {
    outcome.number = family.hits;
  } else if (method == Method::Pattern) {
    outcome.text = evil::patternOf(family.symbols, rules.contract);
  } else if (method == Method::AnyWord) {
    outcome.text = family.words.front();
  } else if (method == Method::WordCount) {
    outcome.number = static_cast<int>(family.words.size());
  } else if (method == Method::GuessesLeft) {
    outcome.number = guess.previous->state.left.value_or(0) - (family.hits == 0 ? 1 : 0);
  }
  return outcome;
}

}  // namespace hangjury::checker
