#include "reference/evil/reference.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

#include "reference/evil/hangman_manager.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

Outcome numberOf(long number) {
  return {.result = Result::Number, .number = static_cast<int>(number)};
}

Outcome textOf(std::string text) { return {.result = Result::Text, .text = std::move(text)}; }

template <typename Items>
Outcome itemsOf(const Items& items) {
  Outcome outcome{.result = Result::Items};
  for (const auto& item : items) outcome.items.push_back(fmt::format("{}", item));
  return outcome;
}

/// Where a line of the dictionary's file may hold several words, each becomes an entry.
Setup withWordsApart(Setup setup, const Contract& contract) {
  if (contract.wordsShareLines) {
    setup.dictionary = dictionaryOf(splitWords(join(*setup.dictionary, " ")));
  }
  return setup;
}

/// One game. The course decides what is refused, so the manager is never asked to refuse.
class ReferenceGame {
 public:
  ReferenceGame(const Rules& rules, const Setup& setup)
      : rules_(rules),
        setup_(withWordsApart(setup, rules.contract)),
        dictionary_(setup.dictionary),
        left_(setup.max) {}

  Outcome make(const Call& call) {
    if (call.method == Method::Construct && rules_.has(Method::Start)) return {Result::Done};
    if (call.method == Method::Construct || call.method == Method::Start) return start();
    if (call.method == Method::WordsOfLength) return wordsOfLength(call.length);
    if (!manager_) return {};
    if (call.method == Method::Record) return record(lowercased({&call.letter, 1})[0]);
    Outcome outcome = report(call);
    outcome.sameObject = !asked_.insert(call.method).second;
    return outcome;
  }

 private:
  Outcome start() {
    const Response response = rules_.responseToStart(setup_);
    if (response.kind == Response::Refuse) return refusalOf(response);
    manager_.emplace(*setup_.dictionary, std::max(setup_.length, 1),
                     std::numeric_limits<int>::max(), rules_.contract);
    return {Result::Done};
  }

  Outcome wordsOfLength(int length) const {
    return numberOf(std::ssize(HangmanManager(*setup_.dictionary, length, 0).words()));
  }

  Outcome unplayed(Situation situation) const {
    const Response& response = rules_.responseTo(situation);
    if (response.kind == Response::Refuse) return refusalOf(response);
    return {rules_.resultOf(situation == Situation::PatternWithoutWords ? Method::Pattern
                                                                        : Method::Record)};
  }

  Outcome record(char letter) {
    const bool repeat = manager_->guesses().contains(letter);
    if (manager_->words().empty()) return unplayed(Situation::GuessWithoutWords);
    if (left_ < 1) return unplayed(repeat ? Situation::RepeatWhenOver : Situation::NoGuessLeft);
    if (repeat) return unplayed(Situation::Repeat);
    const size_t turn = manager_->guesses().size() + 1;
    const int count = manager_->record(letter, keepsSecondBest(rules_.contract, setup_, turn));
    if (count == 0 && rules_.takes("max")) --left_;
    asked_.clear();

    Words items;
    switch (rules_.guessResult()) {
      case GuessResult::Count:
        return numberOf(count);
      case GuessResult::Nothing:
        return {Result::Done};
      case GuessResult::Remaining:
        return itemsOf(manager_->words());
      case GuessResult::Positions:
        for (int i = 0; i < setup_.length; ++i) {
          if ((*manager_->words().begin())[i] == letter) items.push_back(std::to_string(i));
        }
        break;
      case GuessResult::Families:
        for (const auto& [pattern, size] : manager_->familySizes()) {
          items.push_back(fmt::format("{}={}", pattern, size));
        }
    }
    return itemsOf(items);
  }

  Outcome report(const Call& call) {
    const std::set<std::string>& words = manager_->words();
    switch (call.method) {
      case Method::Pattern:
        return words.empty() ? unplayed(Situation::PatternWithoutWords)
                             : textOf(manager_->pattern());
      case Method::Words:
        return itemsOf(words);
      case Method::GuessesLeft:
        return numberOf(left_);
      case Method::Guesses:
        if (rules_.resultOf(Method::Guesses) == Result::Items) return itemsOf(manager_->guesses());
        return textOf(fmt::format("[{}]", fmt::join(manager_->guesses(), ", ")));
      case Method::WordCount:
        return numberOf(std::ssize(words));
      case Method::AnyWord:
        return textOf(words.empty() ? "" : *words.begin());
      case Method::AlreadyGuessed:
        return numberOf(manager_->guesses().contains(call.letter) ? 1 : 0);
      case Method::ReadDictionary:
        return itemsOf(*dictionary_);
      default:
        dictionary_ = dictionaryOf({});
        return {Result::Done};
    }
  }

  const Rules& rules_;
  Setup setup_;
  Dictionary dictionary_;  ///< The caller's collection.
  int left_;
  std::optional<HangmanManager> manager_;
  std::set<Method> asked_;  ///< Since the last guess.
};

class Reference : public Implementation {
 public:
  explicit Reference(Rules rules) : rules_(std::move(rules)) {}

  Trace play(const Scenario& scenario) override {
    if (rules_.solution) return rules_.solution->play(scenario);
    std::vector<ReferenceGame> games;
    for (const Setup& setup : scenario.managers) games.emplace_back(rules_, setup);
    Trace trace;
    for (const Call& call : scenario.calls) trace.push_back(games[call.manager].make(call));
    return trace;
  }

 private:
  Rules rules_;
};

}  // namespace

std::unique_ptr<Implementation> makeReference(const Rules& rules) {
  return std::make_unique<Reference>(rules);
}

}  // namespace hangjury
