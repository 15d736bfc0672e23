#include "harness/handouts/checker/game_choice.h"

#include <algorithm>
#include <set>
#include <string>

namespace hangjury::checker {
namespace {

constexpr size_t kMostRecordedWords = 2000;

/// Words and guesses together. A later game is of use only if a student can follow it.
constexpr size_t kMostPiecesOfLaterGame = 8;

}  // namespace

std::vector<evil::TestCase> chooseGames(const evil::Plan& plan, const GameRecorder& recorder) {
  std::vector<evil::TestCase> chosen;
  std::set<std::string> caught;
  const auto catchesMore = [&](const evil::TestCase& testCase) {
    const size_t before = caught.size();
    caught.merge(recorder.catches(testCase));
    return caught.size() > before;
  };
  for (const evil::TestCase& testCase : plan.core) {
    if (testCase.game.setup.dictionary->size() > kMostRecordedWords) continue;
    catchesMore(testCase);
    chosen.push_back(testCase);
  }
  std::vector<evil::TestCase> later = plan.later;
  std::erase_if(later, [](const evil::TestCase& one) {
    const Setup& setup = one.game.setup;
    return evil::isHeavy(setup) ||
           setup.dictionary->size() + one.game.guesses.size() > kMostPiecesOfLaterGame;
  });
  std::ranges::stable_sort(later, evil::isSimpler);
  for (const evil::TestCase& testCase : later) {
    if (catchesMore(testCase)) chosen.push_back(testCase);
  }
  std::ranges::stable_sort(chosen, evil::isSimpler);
  return chosen;
}

}  // namespace hangjury::checker
