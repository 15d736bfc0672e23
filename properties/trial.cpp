#include "properties/trial.h"

#include <algorithm>
#include <array>

namespace hangjury {
namespace {

using Calls = std::vector<Call>;

void look(Calls& calls, uint8_t manager = 0, size_t first = 0) {
  for (size_t i = 0; i < std::size(kAccessors); ++i) {
    calls.push_back({kAccessors[(first + i) % std::size(kAccessors)], 0, manager});
  }
}

/// The constructor for turn 0, else a guess.
Call moveOf(const Game& game, size_t turn, uint8_t manager = 0) {
  return turn == 0 ? Call{Method::Construct, 0, manager}
                   : Call{Method::Record, game.guesses[turn - 1], manager};
}

void addTurn(Calls& calls, const Trial& trial, size_t turn) {
  const bool last = turn == trial.game.guesses.size();
  calls.push_back(moveOf(trial.game, turn));
  switch (trial.purpose) {
    case Purpose::Stored:
      look(calls);
      break;
    case Purpose::CallOrder:
      if (trial.variant == kAccessorsTwice) {
        look(calls);
        break;
      }
      if (trial.variant == kEveryOtherTurn) {
        if (last || turn % 2 == 0) break;
        return;
      }
      if (last) return look(calls, 0, trial.variant == kNoAccessor ? 1 : trial.variant);
      if (trial.variant != kNoAccessor) calls.push_back({kAccessors[trial.variant]});
      return;
    case Purpose::Refusals:
      if (turn == 0) break;
      look(calls);
      calls.push_back(moveOf(trial.game, turn));
      break;
    case Purpose::Dictionary:
      if (trial.variant == 0) {
        look(calls);
        return calls.push_back({Method::ReadDictionary});
      }
      if (turn == 0) calls.push_back({Method::ClearDictionary});
      break;
    default:
      break;
  }
  look(calls);
}

Scenario alone(const Trial& trial) {
  Scenario scenario{.managers = {trial.game.setup}};
  scenario.calls.reserve(5 * (trial.game.guesses.size() + 1));
  for (size_t turn = 0; turn <= trial.game.guesses.size(); ++turn) {
    addTurn(scenario.calls, trial, turn);
  }
  return scenario;
}

Scenario together(const Game& first, const Game& second, bool inTurns) {
  Scenario scenario{.managers = {first.setup, second.setup}};
  const auto playTurn = [&](const Game& game, uint8_t manager, size_t turn) {
    if (turn > game.guesses.size()) return;
    scenario.calls.push_back(moveOf(game, turn, manager));
    look(scenario.calls, manager);
  };
  const size_t head = inTurns ? 0 : first.guesses.size() + 1;
  for (size_t turn = 0; turn <= first.guesses.size() + head + second.guesses.size(); ++turn) {
    playTurn(first, 0, turn);
    if (turn >= head) playTurn(second, 1, turn - head);
  }
  return scenario;
}

auto bulkOf(const Trial& trial) {
  const Game& game = trial.game;
  size_t pieces = game.setup.dictionary->size() + game.guesses.size();
  if (trial.other) pieces += trial.other->setup.dictionary->size() + trial.other->guesses.size();
  return std::tuple(isHeavy(game.setup), oddnessOf(trial), pieces, std::abs(game.setup.length),
                    game.setup.collection != Collection::List);
}

}  // namespace

bool isHeavy(const Setup& setup) { return setup.dictionary->size() > 60 || setup.length > 12; }

bool isLarge(const Setup& setup) { return setup.dictionary->size() > 10'000; }

std::vector<std::string_view> startingWords(const Setup& setup) {
  std::vector<std::string_view> words;
  for (const std::string& word : *setup.dictionary) {
    if (std::ssize(word) == setup.length) words.emplace_back(word);
  }
  if (!std::ranges::is_sorted(words)) std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

std::vector<Scenario> scenariosFor(const Trial& trial) {
  std::vector<Scenario> scenarios;
  if (trial.purpose >= Purpose::CallOrder) scenarios.push_back(alone({trial.game}));
  if (trial.other) {
    Game other = *trial.other;
    // Alone, there is no earlier collection to use again.
    if (other.setup.collection == Collection::ReusedList) other.setup.collection = Collection::List;
    scenarios.push_back(alone({other}));
    scenarios.push_back(together(trial.game, *trial.other, trial.variant == kInTurns));
  } else {
    scenarios.push_back(alone(trial));
  }
  return scenarios;
}

int oddnessOf(const Trial& trial) {
  const Setup& setup = trial.game.setup;
  const auto fits = [&](const std::string& word) { return std::ssize(word) == setup.length; };
  const std::array odd{setup.dictionary->empty(),
                       std::ranges::none_of(*setup.dictionary, fits) && setup.length > 0,
                       setup.length < 1,
                       setup.length < 0,
                       setup.max < 1,
                       setup.max < -1};
  return static_cast<int>(std::ranges::count(odd, true)) +
         (trial.other ? oddnessOf({*trial.other}) : 0);
}

bool isSimpler(const Trial& left, const Trial& right) { return bulkOf(left) < bulkOf(right); }

}  // namespace hangjury
