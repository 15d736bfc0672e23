#pragma once

#include <optional>
#include <string>
#include <vector>

#include "properties/evil/prepared_rules.h"

namespace hangjury::evil {

struct Game {
  Setup setup;
  std::string guesses;
};

/// Far beyond any game worked by hand, so that right but slow code may not finish it.
bool isHeavy(const Setup& setup);

/// On so many words that it counts against the budget for large games.
bool isLarge(const Setup& setup);

/// The distinct words that a game starts with, sorted.
std::vector<std::string_view> startingWords(const Setup& setup);

/// How a game is played. From `CallOrder` on, it is compared with the submission's own plain run.
enum class Purpose {
  Steps,      ///< The plain run: every accessor once, at the start and after each guess.
  Ordinary,   ///< As a person would play it: with only the calls that a console game makes.
  Stored,     ///< Every accessor twice.
  Also,       ///< The plain run, and the member with the index `variant`, which has no role.
  CallOrder,  ///< Between guesses, only accessor number `variant`, or as the constants below say.
  Refusals,   ///< Each guess is repeated, which must be refused.
  Independence,  ///< Beside another game, `kInTurns` or `kOneAfterTheOther`.
  Dictionary,    ///< The caller reads its collection for variant 0, and empties it for 1.
  Restart,       ///< After another game on the same object.
  Capitals,  ///< The first of each letter is a capital for variant 0, and the repeats are for 1.
  Layout,    ///< The file has several words to a line: with spaces, or for variant 1 with tabs too.
};

constexpr int kNoAccessor = std::size(kAccessors);
constexpr int kAccessorsTwice = kNoAccessor + 1;
constexpr int kEveryOtherTurn = kNoAccessor + 2;

constexpr int kInTurns = 0;
constexpr int kOneAfterTheOther = 1;

/// The unit that is generated, judged and shrunk.
struct TestCase {
  Game game;
  Purpose purpose = Purpose::Steps;
  int variant = 0;
  std::optional<Game> other;
};

/// What to play for a case: a plain run of each of its games when it is a comparison, and last
/// the scenario of its own purpose.
std::vector<Scenario> scenariosFor(const TestCase& testCase, const PreparedRules& rules);

/// The second game of a case as it would be played alone.
Game otherAlone(const TestCase& testCase);

bool isSameCase(const TestCase& left, const TestCase& right);

/// In how many ways a case is a corner case, which would distract from a bug that needs none.
int oddnessOf(const TestCase& testCase);

/// Whether a person would find `left` the simpler example.
bool isSimpler(const TestCase& left, const TestCase& right);

}  // namespace hangjury::evil
