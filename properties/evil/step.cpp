#include "properties/evil/step.h"

#include <algorithm>
#include <cctype>
#include <iterator>

#include "properties/evil/test_case.h"

namespace hangjury::evil {
namespace {

template <typename Sequence>
Sequence asSet(Sequence sequence) {
  if (!std::ranges::is_sorted(sequence)) std::ranges::sort(sequence);
  sequence.erase(std::unique(sequence.begin(), sequence.end()), sequence.end());
  return sequence;
}

char smallLetter(char letter) {
  return static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
}

/// The letters of a collection, or of a text such as "[a, c]".
std::string lettersIn(const Outcome& guesses, const Contract& contract) {
  std::string letters;
  for (const std::string& item : guesses.items) letters += item.size() == 1 ? item[0] : '?';
  std::ranges::copy_if(guesses.text, std::back_inserter(letters),
                       [](unsigned char c) { return std::isalpha(c) != 0; });
  if (contract.ignoresCase) std::ranges::transform(letters, letters.begin(), smallLetter);
  return letters;
}

void observe(State& state, const Call& call, const Outcome& outcome, const PreparedRules& rules) {
  const Method method = call.method;
  const auto index = static_cast<size_t>(method);
  if (method >= Method::AlreadyGuessed && method <= Method::Also) {
    return state.queries.push_back({call, &outcome});
  }
  if (state.first[index] != nullptr) {
    if (index < state.second.size()) state.second[index] = &outcome;
    return;
  }
  state.first[index] = &outcome;
  if (method == Method::Pattern && outcome.result == Result::Text) {
    state.symbols = symbolsIn(outcome.text, rules.contract);
  } else if (method == Method::GuessesLeft && outcome.result == Result::Number) {
    state.left = outcome.number;
  } else if (method == Method::WordCount && outcome.result == Result::Number) {
    state.wordCount = outcome.number;
  } else if (method == Method::Words && outcome.result == Result::Items) {
    state.words = asSet(WordViews(outcome.items.begin(), outcome.items.end()));
  } else if (method == Method::Guesses &&
             (outcome.result == Result::Items || outcome.result == Result::Text)) {
    state.guessesAsGiven = lettersIn(outcome, rules.contract);
    state.guesses = asSet(state.guessesAsGiven);
  }
}

void interpretStart(Step& start) {
  const Setup& setup = *start.setup;
  start.due = start.rules->responseToStart(setup);
  start.badArgument = start.due.kind != Response::Accept;
  start.certain = true;
  start.steady = !start.badArgument;
  if (!start.steady) return;
  start.startingWords = startingWords(setup);
  if (!start.isJudged()) return;
  start.hasWords = !start.startingWords.empty();
  if (start.hasWords && start.state.words) {
    const auto fits = [&](std::string_view word) { return std::ssize(word) == setup.length; };
    if (std::ranges::all_of(*start.state.words, fits)) start.candidates = *start.state.words;
  } else if (const int count = start.state.wordCount.value_or(std::ssize(start.startingWords));
             count > 0 || start.state.answered(Method::AnyWord)) {
    // Code that counts no words but can name one has only its count wrong.
    start.candidates = start.startingWords;
    start.unsureOfWords = count > 0 && count != std::ssize(start.candidates);
  }
}

/// Whether the next call can be judged from the state that `step` left.
bool leavesSense(const Step& step) {
  if (!step.certain) return false;
  if (step.isIrregular()) {
    return !step.isStart() && step.outcome->result == Result::Threw &&
           !firstDisagreement(step.state, step.previous->state);
  }
  if (!step.outcome->returned() || step.lacksItsSets()) return false;
  // Words that cannot be asked for are worth no more than none.
  if (step.isStart() && step.rules->has(Method::Words) && !step.state.answered(Method::Words))
    return false;
  if (step.hasWords) return !step.candidates.empty();
  return !step.state.words || step.state.words->empty();
}

const Family* familyOfWords(const Step& guess) {
  if (!guess.state.words || guess.state.words->empty()) return nullptr;
  const WordViews& words = *guess.state.words;
  const std::string symbols = symbolsOf(words.front(), guess.accepted);
  const auto family = std::ranges::find(guess.families, symbols, &Family::symbols);
  if (family == guess.families.end()) return nullptr;
  const auto fits = [&](std::string_view word) {
    return symbolsOf(word, guess.accepted) == symbols;
  };
  return words == family->words || std::ranges::all_of(words, fits) ? &*family : nullptr;
}

/// The family that the pattern shows, or else the positions that the guess returned.
const Family* familyShown(const Step& guess) {
  const std::optional<std::string>& symbols = guess.state.symbols;
  if (!symbols &&
      (guess.rules->result != GuessResult::Positions || guess.outcome->result != Result::Items)) {
    return nullptr;
  }
  const Words shown = asSet(symbols ? positionsOf(*symbols, guess.letter) : guess.outcome->items);
  const auto family = std::ranges::find_if(guess.families, [&](const Family& one) {
    return asSet(positionsOf(one.symbols, guess.letter)) == shown;
  });
  return family == guess.families.end() ? nullptr : &*family;
}

const Family* familyOfAnyWord(const Step& guess) {
  const Outcome* word = guess.state.of(Method::AnyWord);
  if (word == nullptr || word->result != Result::Text) return nullptr;
  const auto family = std::ranges::find_if(guess.families, [&](const Family& one) {
    return std::ranges::binary_search(one.words, std::string_view(word->text));
  });
  return family == guess.families.end() ? nullptr : &*family;
}

/// Infers the kept family from whatever the course shows.
void findFamilyTaken(Step& guess) {
  if (guess.families.size() == 1) {
    guess.taken = guess.families.data();
  } else if (guess.rules->showsWords) {
    guess.taken = familyOfWords(guess);
  } else {
    const Family* shown = familyShown(guess);
    const Family* ofWord = familyOfAnyWord(guess);
    guess.disputed = shown != nullptr && ofWord != nullptr && shown != ofWord;
    if (!guess.disputed) guess.taken = shown != nullptr ? shown : ofWord;
  }
}

void followAcceptedGuess(Step& guess) {
  guess.accepted += guess.letter;
  guess.families = familiesOf(guess.previous->candidates, guess.accepted);
  guess.tiedSoFar |= guess.families.size() > 1 && largestOf(guess.families).size() > 1;
  findFamilyTaken(guess);
  if (guess.taken == nullptr) return;
  guess.misses += guess.taken->hits == 0 ? 1 : 0;
  if (!guess.state.words) {
    // If the count is off, which words it kept is unknown.
    const size_t size = guess.taken->words.size();
    if (guess.trustedCount().value_or(size) == size) guess.candidates = guess.taken->words;
  } else if (std::ranges::includes(guess.taken->words, *guess.state.words)) {
    guess.candidates = *guess.state.words;
  }
}

Situation situationOf(const Step& guess) {
  if (guess.noWord) return Situation::GuessWithoutWords;
  if (!guess.noGuessLeft) return Situation::Repeat;
  return guess.repeat ? Situation::RepeatWhenOver : Situation::NoGuessLeft;
}

void interpretGuess(Step& guess) {
  const Step& before = *guess.previous;
  guess.accepted = before.accepted;
  guess.misses = before.misses;
  guess.tiedSoFar = before.tiedSoFar;
  guess.hasWords = before.hasWords;
  guess.unsureOfWords = before.unsureOfWords;
  // Where the submission's counter and the true count disagree, `guesses-left` has the bug, and
  // either answer is allowed.
  const bool outByRules = before.misses >= guess.setup->max;
  const bool outByItself = before.state.left ? *before.state.left < 1 : outByRules;
  // Under an own rule, a counter that gives no answer may be at anything.
  const bool isUnknown = guess.rules->ownRule.isSet() && !before.state.left &&
                         guess.rules->has(Method::GuessesLeft) &&
                         guess.outcome->threw(Thrown::BadState);
  if ((outByRules != outByItself || isUnknown) && !guess.outcome->returned()) return;
  // However the last miss left the words, it is certain that no guess is left.
  const bool justLost = before.taken != nullptr && outByRules && outByItself;
  if (!justLost && !leavesSense(before)) return;
  guess.certain = true;
  guess.noGuessLeft = outByRules && outByItself;
  guess.noWord = !guess.hasWords;
  guess.repeat = before.accepted.find(guess.letter) != std::string::npos;
  guess.steady = before.steady && !guess.isIrregular();
  if (guess.isIrregular()) {
    guess.due = guess.rules->responseTo(situationOf(guess));
    guess.candidates = before.candidates;
  } else if (guess.outcome->returned()) {
    followAcceptedGuess(guess);
  } else {
    guess.families = familiesOf(before.candidates, guess.accepted + guess.letter);
  }
  if (guess.unsureOfWords && guess.steady && !guess.tookRightFamily())
    guess.steady = guess.certain = false;
}

}  // namespace

std::optional<Method> firstDisagreement(const State& one, const State& other) {
  const auto differ = [](const auto& left, const auto& right) {
    return left && right && *left != *right;
  };
  if (differ(one.words, other.words)) return Method::Words;
  if (differ(one.wordCount, other.wordCount)) return Method::WordCount;
  if (differ(one.left, other.left)) return Method::GuessesLeft;
  if (differ(one.guesses, other.guesses)) return Method::Guesses;
  if (differ(one.symbols, other.symbols)) return Method::Pattern;
  return std::nullopt;
}

bool Step::lacksItsSets() const {
  return isStart() && isEdge() &&
         std::ranges::any_of(std::array{Method::Words, Method::Guesses}, [&](Method accessor) {
           return state.of(accessor) != nullptr && state.of(accessor)->result == Result::Unusable;
         });
}

bool Step::isOverwhelmedAt(const Outcome& call) const {
  return isHeavy(*setup) && !call.whileLoading && (call.result == Result::Hung || call.exhausted());
}

std::optional<size_t> Step::trustedCount() const {
  const bool wasRight = previous->state.wordCount == std::ssize(previous->candidates);
  return wasRight && state.wordCount ? std::optional<size_t>(*state.wordCount) : std::nullopt;
}

bool Step::keptWholeFamily() const {
  if (taken == nullptr) return false;
  if (rules->showsWords) return state.words == taken->words;
  return trustedCount().value_or(taken->words.size()) == taken->words.size();
}

bool Step::choseNothingInTie() const {
  return witness()->result == Result::Unusable && taken == nullptr &&
         largestOf(families).size() > 1;
}

bool Step::isSecondBestTurn() const {
  const size_t turn = previous->accepted.size() + 1;
  return families.size() > 1 && keepsSecondBest(rules->contract, *setup, turn);
}

const Family& Step::rightFamily() const {
  const auto bestBut = [&](const Family* passedOver) {
    const Family* best = nullptr;
    for (const Family& family : families) {
      if (&family == passedOver) continue;
      if (best == nullptr ||
          std::is_lt(compareFamilies(family, *best, letter, rules->contract.ties))) {
        best = &family;
      }
    }
    return best;
  };
  return *bestBut(isSecondBestTurn() ? bestBut(nullptr) : nullptr);
}

bool Step::tookRightFamily() const {
  return taken != nullptr &&
         std::is_eq(compareFamilies(*taken, rightFamily(), letter, rules->contract.ties));
}

bool Step::hasStandardWords() const {
  return isStart() ? candidates == startingWords : tookRightFamily() && keptWholeFamily();
}

const Outcome* Step::witness() const {
  if (rules->showsWords) return state.of(Method::Words);
  if (rules->has(Method::Pattern)) return state.of(Method::Pattern);
  return rules->result == GuessResult::Positions ? outcome : state.of(Method::AnyWord);
}

Outcome Step::witnessOf(const Family& family) const {
  if (rules->showsWords)
    return {.result = Result::Items, .items = {family.words.begin(), family.words.end()}};
  if (rules->has(Method::Pattern))
    return {.result = Result::Text, .text = patternOf(family.symbols, rules->contract)};
  if (witness() == outcome)
    return {.result = Result::Items, .items = positionsOf(family.symbols, letter)};
  return {.result = Result::Text, .text = std::string(family.words.front())};
}

Words positionsOf(std::string_view symbols, char letter) {
  Words positions;
  for (size_t i = 0; i < symbols.size(); ++i) {
    if (symbols[i] == letter) positions.push_back(std::to_string(i));
  }
  return positions;
}

std::string symbolsIn(std::string_view pattern, const Contract& contract) {
  std::string symbols;
  for (const char byte : pattern) {
    const bool symbol = std::isalnum(static_cast<unsigned char>(byte)) != 0 ||
                        std::string_view("-_*?.#").find(byte) != std::string_view::npos;
    if (byte == contract.blank) {
      symbols += '-';
    } else if (symbol && contract.separator.find(byte) == std::string::npos) {
      symbols += byte == '-' ? '_' : byte;  // A dash that is not the blank must not pass for one.
    }
  }
  return symbols;
}

std::vector<Step> readSteps(const Scenario& scenario, uint8_t manager, const Trace& trace,
                            const PreparedRules& rules) {
  const auto isMove = [&](const Call& call) {
    return call.manager == manager &&
           (call.method == Method::Construct || call.method == Method::Start ||
            call.method == Method::Record);
  };
  std::vector<Step> steps;
  steps.reserve(std::ranges::count_if(scenario.calls, isMove));
  for (size_t i = 0; i < trace.size(); ++i) {
    const Call& call = scenario.calls[i];
    const Outcome& outcome = trace[i];
    if (call.manager != manager) continue;
    if (outcome.result == Result::NotMade && call.method != Method::Also) {
      // An object that was made but cannot be started has no game.
      if (call.method == Method::Start && !steps.empty() && steps[0].outcome->returned())
        steps.clear();
      if (isMove(call)) break;
    } else if (call.method == Method::Start && !steps.empty()) {
      steps[0].outcome = &outcome;
    } else if (isMove(call)) {
      Step& step = steps.emplace_back(Step{.setup = &scenario.managers[manager],
                                           .rules = &rules,
                                           .leads = manager == 0,
                                           .letter = smallLetter(call.letter),
                                           .outcome = &outcome});
      if (call.method == Method::Record && rules.wordsComeFromGuess && outcome.returned()) {
        observe(step.state, {Method::Words}, outcome, rules);
      }
    } else if (!steps.empty()) {
      observe(steps.back().state, call, outcome, rules);
    }
  }
  for (size_t i = 0; i < steps.size(); ++i) {
    if (i + 1 < steps.size()) steps[i].next = &steps[i + 1];
    if (i > 0) steps[i].previous = &steps[i - 1];
    i == 0 ? interpretStart(steps[i]) : interpretGuess(steps[i]);
  }
  return steps;
}

}  // namespace hangjury::evil
