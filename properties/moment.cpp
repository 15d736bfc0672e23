#include "properties/moment.h"

#include <algorithm>
#include <cctype>

#include "properties/trial.h"

namespace hangjury {
namespace {

template <typename Sequence>
Sequence asSet(Sequence sequence) {
  if (!std::ranges::is_sorted(sequence)) std::ranges::sort(sequence);
  sequence.erase(std::unique(sequence.begin(), sequence.end()), sequence.end());
  return sequence;
}

/// Letters and anything used as a blank; the rest, commas and brackets too, is spacing.
std::string symbolsIn(std::string_view pattern, std::string_view separator) {
  std::string symbols;
  for (const char byte : pattern) {
    const bool symbol = std::isalnum(static_cast<unsigned char>(byte)) != 0 ||
                        std::string_view("-_*?.#").find(byte) != std::string_view::npos;
    if (symbol && separator.find(byte) == std::string_view::npos) symbols += byte;
  }
  return symbols;
}

void observe(State& state, Method method, const Outcome& outcome, const Contract& contract) {
  if (method == Method::ReadDictionary) state.dictionary = &outcome;
  if (!isAccessor(method)) return;
  const auto index = static_cast<size_t>(method);
  if (state.first[index] != nullptr) {
    state.second[index] = &outcome;
    return;
  }
  state.first[index] = &outcome;
  if (method == Method::Pattern && outcome.result == Result::Text) {
    state.symbols = symbolsIn(outcome.text, contract.separator);
  } else if (method == Method::GuessesLeft && outcome.result == Result::Number) {
    state.left = outcome.number;
  } else if (method == Method::Words && outcome.result == Result::Items) {
    state.words = asSet(WordViews(outcome.items.begin(), outcome.items.end()));
  } else if (method == Method::Guesses && outcome.result == Result::Items) {
    std::string letters;
    for (const std::string& item : outcome.items) letters += item.size() == 1 ? item[0] : '?';
    state.guesses = asSet(letters);
  }
}

void interpretStart(Moment& start) {
  const Setup& setup = *start.setup;
  start.badArgument = setup.length < 1 || setup.max < 0;
  start.certain = true;
  start.steady = !start.badArgument;
  if (!start.steady) return;
  start.startingWords = startingWords(setup);
  if (!start.isStep()) return;
  start.hasWords = !start.startingWords.empty();
  if (start.hasWords && start.state.words) {
    const auto fits = [&](std::string_view word) { return std::ssize(word) == setup.length; };
    if (std::ranges::all_of(*start.state.words, fits)) start.candidates = *start.state.words;
  } else {
    start.candidates = start.startingWords;
  }
}

/// Whether the next call can be judged from the state that `moment` left.
bool leavesSense(const Moment& moment) {
  if (!moment.certain) return false;
  if (moment.mustRefuse()) {
    return !moment.isStart() && moment.outcome->result == Result::Threw &&
           !firstDisagreement(moment.state, moment.previous->state);
  }
  if (!moment.outcome->returned() || moment.isHollow()) return false;
  if (moment.hasWords) return !moment.candidates.empty();
  return !moment.state.words || moment.state.words->empty();
}

const Family* familyTaken(const Moment& guess) {
  if (guess.families.size() == 1) return guess.families.data();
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

void followAcceptedGuess(Moment& guess) {
  guess.accepted += guess.letter;
  guess.families = familiesOf(guess.previous->candidates, guess.accepted);
  guess.tiedSoFar |= guess.families.size() > 1 && largestOf(guess.families).size() > 1;
  guess.taken = familyTaken(guess);
  if (guess.taken == nullptr) return;
  guess.misses += guess.taken->hits == 0 ? 1 : 0;
  if (!guess.state.words) {
    guess.candidates = guess.taken->words;
  } else if (std::ranges::includes(guess.taken->words, *guess.state.words)) {
    guess.candidates = *guess.state.words;
  }
}

void interpretGuess(Moment& guess) {
  const Moment& before = *guess.previous;
  guess.accepted = before.accepted;
  guess.misses = before.misses;
  guess.tiedSoFar = before.tiedSoFar;
  guess.hasWords = before.hasWords;
  // Where the submission's counter and the true count disagree, `guesses-left` has the bug, and
  // either answer is allowed.
  const bool outByRules = before.misses >= guess.setup->max;
  const bool outByItself = before.state.left ? *before.state.left < 1 : outByRules;
  if (outByRules != outByItself && !guess.outcome->returned()) return;
  // However the last miss left the words, it is certain that no guess is left.
  const bool justLost = before.taken != nullptr && outByRules && outByItself;
  if (!justLost && !leavesSense(before)) return;
  guess.certain = true;
  guess.noGuessLeft = outByRules && outByItself;
  guess.noWord = !guess.hasWords;
  guess.repeat = before.accepted.find(guess.letter) != std::string::npos;
  guess.steady = before.steady && !guess.mustRefuse();
  if (guess.mustRefuse()) {
    guess.candidates = before.candidates;
  } else if (guess.outcome->returned()) {
    followAcceptedGuess(guess);
  } else {
    guess.families = familiesOf(before.candidates, guess.accepted + guess.letter);
  }
}

}  // namespace

std::optional<Method> firstDisagreement(const State& one, const State& other) {
  const auto differ = [](const auto& left, const auto& right) {
    return left && right && *left != *right;
  };
  if (differ(one.words, other.words)) return Method::Words;
  if (differ(one.left, other.left)) return Method::GuessesLeft;
  if (differ(one.guesses, other.guesses)) return Method::Guesses;
  if (differ(one.symbols, other.symbols)) return Method::Pattern;
  return std::nullopt;
}

bool Moment::isHollow() const {
  return isStart() && isEdge() &&
         std::ranges::any_of(std::array{Method::Words, Method::Guesses}, [&](Method accessor) {
           return state.of(accessor) != nullptr && state.of(accessor)->result == Result::Unusable;
         });
}

std::vector<Moment> readMoments(const Scenario& scenario, uint8_t manager, const Trace& trace,
                                const Contract& contract) {
  const auto opensMoment = [&](const Call& call) {
    return call.manager == manager &&
           (call.method == Method::Construct || call.method == Method::Record);
  };
  std::vector<Moment> moments;
  moments.reserve(std::ranges::count_if(scenario.calls, opensMoment));
  for (size_t i = 0; i < trace.size(); ++i) {
    const Call& call = scenario.calls[i];
    if (call.manager != manager) continue;
    if (trace[i].result == Result::NotMade) {
      if (opensMoment(call)) break;
    } else if (opensMoment(call)) {
      moments.push_back({.setup = &scenario.managers[manager],
                         .contract = &contract,
                         .leads = manager == 0,
                         .letter = call.letter,
                         .outcome = &trace[i]});
    } else if (!moments.empty()) {
      observe(moments.back().state, call.method, trace[i], contract);
    }
  }
  for (size_t i = 0; i < moments.size(); ++i) {
    if (i + 1 < moments.size()) moments[i].next = &moments[i + 1];
    if (i > 0) moments[i].previous = &moments[i - 1];
    i == 0 ? interpretStart(moments[i]) : interpretGuess(moments[i]);
  }
  return moments;
}

}  // namespace hangjury
