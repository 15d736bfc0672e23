#pragma once

#include <algorithm>
#include <set>
#include <stdexcept>

#include "properties/evil/families.h"
#include "reference/in_process.h"

namespace hangjury::evil {

enum class Fault {
  None,
  AcceptsLengthZero,
  RefusesMaxZero,
  StartsWithAGuess,
  TrailingSpace,
  ForgetsLetters,
  PatternWithoutWords,
  RebuildsPattern,
  CopiesWords,
  FirstFamily,
  TiesGoLast,
  HitsCost,
  CountsOnce,
  ShowsOnlyMisses,
  UnsortedGuesses,
  NoTestForWords,
  AcceptsRepeats,
  RepeatTestedFirst,
  RepeatCosts,
  NeedsPatternCall,
  SharesGuessesLeft,
  EmptiesDictionary,
  ThrowsOnQ,
  DoesNothing,
};

/// The rules of the game with one fault switched on.
class FaultyManager {
 public:
  FaultyManager(Fault fault, int& shared, Words& dictionary, int length, int max)
      : fault_(fault), left_(has(Fault::SharesGuessesLeft) ? shared : ownLeft_) {
    if (length < (has(Fault::AcceptsLengthZero) ? 0 : 1) ||
        max < (has(Fault::RefusesMaxZero) ? 1 : 0)) {
      throw std::invalid_argument("bad");
    }
    left_ = max;
    for (const std::string& word : dictionary) {
      if (std::ssize(word) == length) words_.insert(word);
    }
    if (has(Fault::EmptiesDictionary)) dictionary.clear();
    if (has(Fault::StartsWithAGuess)) shown_.push_back('?');
    setPattern(std::string(length, '-'));
  }

  const std::set<std::string>& words() {
    return has(Fault::CopiesWords) ? wordCopies_[++wordCalls_ % 2] = words_ : words_;
  }
  int guessesLeft() const { return left_; }
  const std::vector<char>& guesses() const { return shown_; }

  const std::string& pattern() {
    if (words_.empty() && !has(Fault::PatternWithoutWords)) throw std::logic_error("none");
    ++patternCalls_;
    return patterns_[has(Fault::RebuildsPattern) ? patternCalls_ % 2 : 0];
  }

  int record(char guess) {
    if (has(Fault::DoesNothing)) return 0;
    refuseIfDue(guess);
    if (words_.empty()) return 0;
    guessed_ += guess;
    const std::vector<Family> families = familiesOf({words_.begin(), words_.end()}, guessed_);
    const Family& kept = has(Fault::FirstFamily)  ? families.front()
                         : has(Fault::TiesGoLast) ? *largestOf(families).back()
                                                  : *largestOf(families).front();
    setPattern(has(Fault::ForgetsLetters) ? symbolsOf(kept.symbols, {&guess, 1}) : kept.symbols);
    words_ = std::set<std::string>(kept.words.begin(), kept.words.end());
    if (kept.hits == 0 || has(Fault::HitsCost)) --left_;
    if (kept.hits == 0 || !has(Fault::ShowsOnlyMisses)) shown_.push_back(guess);
    if (!has(Fault::UnsortedGuesses)) std::ranges::sort(shown_);
    return has(Fault::CountsOnce) ? std::min(kept.hits, 1) : kept.hits;
  }

 private:
  bool has(Fault fault) const { return fault_ == fault; }

  void refuseIfDue(char guess) {
    const bool repeat = guessed_.find(guess) != std::string::npos && !has(Fault::AcceptsRepeats);
    if (repeat && has(Fault::RepeatTestedFirst)) throw std::invalid_argument("repeat");
    if (left_ < 1 || (words_.empty() && !has(Fault::NoTestForWords)))
      throw std::logic_error("over");
    if (repeat && has(Fault::RepeatCosts)) --left_;
    if (repeat) throw std::invalid_argument("repeat");
    if (has(Fault::ThrowsOnQ) && guess == 'q') throw std::exception();
    if (has(Fault::NeedsPatternCall) && patternCalls_ == 0 && !words_.empty())
      throw std::exception();
  }

  void setPattern(std::string_view symbols) {
    patterns_[0] = patterns_[1] = spaced(symbols, " ") + (has(Fault::TrailingSpace) ? " " : "");
  }

  Fault fault_;
  int ownLeft_ = 0;
  int& left_;
  std::set<std::string> words_;
  std::set<std::string> wordCopies_[2];
  std::string guessed_;
  std::vector<char> shown_;
  std::string patterns_[2];
  unsigned wordCalls_ = 0;
  unsigned patternCalls_ = 0;
};

/// A `FaultyManager` behind the seam, whose traces a test may tamper with.
class Faulty : public InProcess<FaultyManager> {
 public:
  using Tamper = std::function<void(const Scenario&, Trace&)>;

  explicit Faulty(Fault fault, Tamper tamper = {})
      : InProcess([this, fault](Words& dictionary, int length, int max) {
          return std::make_unique<FaultyManager>(fault, shared_, dictionary, length, max);
        }),
        tamper_(std::move(tamper)) {}

  Trace play(const Scenario& scenario) override {
    Trace trace = InProcess::play(scenario);
    if (tamper_) tamper_(scenario, trace);
    return trace;
  }

 private:
  int shared_ = 0;
  Tamper tamper_;
};

}  // namespace hangjury::evil
