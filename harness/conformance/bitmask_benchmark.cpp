// The bit-mask implementation beside the reference, on the grader's games with 127,000 words.
#include <benchmark/benchmark.h>

#include "properties/evil/games/plan.h"
#include "reference/evil/hangman_manager.h"
#include "submissions/cpp/right-bitmask/HangmanManager.h"

namespace {

const hangjury::evil::Game& largeGame(const benchmark::State& state) {
  static const std::vector<hangjury::evil::TestCase> trials =
      hangjury::evil::largeCases(143, true, nullptr);
  return trials.at(state.range(0)).game;
}

template <typename Manager>
void wholeGame(benchmark::State& state) {
  const auto& [setup, guesses] = largeGame(state);
  for ([[maybe_unused]] auto round : state) {
    Manager manager(*setup.dictionary, setup.length, setup.max);
    for (const char guess : guesses) benchmark::DoNotOptimize(manager.record(guess));
  }
  state.SetLabel(std::to_string(setup.length) + " letters, guesses " + guesses);
}

BENCHMARK(wholeGame<hangjury::HangmanManager>)->Arg(1)->Arg(3)->Unit(benchmark::kMillisecond);
BENCHMARK(wholeGame<bitmask::HangmanManager>)->Arg(1)->Arg(3)->Unit(benchmark::kMillisecond);

}  // namespace

BENCHMARK_MAIN();
