#include "properties/evil/test_case.h"

#include <algorithm>
#include <array>

#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

/// Writes out the calls of a case, in the course's own members.
class ScenarioWriter {
 public:
  ScenarioWriter(const PreparedRules& rules, std::vector<Setup> setups)
      : rules_(rules), scenario_{.managers = std::move(setups)} {}

  Scenario alone(const TestCase& testCase) && {
    purpose_ = testCase.purpose;
    scenario_.calls.reserve(5 * (testCase.game.guesses.size() + 1));
    for (size_t turn = 0; turn <= testCase.game.guesses.size(); ++turn) addTurn(testCase, turn);
    return std::move(scenario_);
  }

  Scenario together(const Game& first, const Game& second, bool inTurns) && {
    const size_t head = inTurns ? 0 : first.guesses.size() + 1;
    for (size_t turn = 0; turn <= first.guesses.size() + head + second.guesses.size(); ++turn) {
      const bool firstMoves = turn <= first.guesses.size();
      const bool secondMoves = turn >= head && turn - head <= second.guesses.size();
      // Both move before either is looked at, so that a shared field shows the other's value.
      if (firstMoves) move(first, turn, 0);
      if (secondMoves) move(second, turn - head, 1);
      if (firstMoves) lookAndAsk(first, turn, 0);
      if (secondMoves) lookAndAsk(second, turn - head, 1);
    }
    return std::move(scenario_);
  }

 private:
  void add(Call call) { scenario_.calls.push_back(call); }

  Method accessor(size_t index) const { return rules_.accessors[index % rules_.accessors.size()]; }

  void look(uint8_t manager = 0, size_t first = 0) {
    for (size_t i = 0; i < rules_.accessors.size(); ++i) add({accessor(first + i), 0, manager});
  }

  /// The accessors that take an argument, with a few telling ones.
  void ask(const Game& game, size_t turn, uint8_t manager = 0) {
    if (rules_.hasAlreadyGuessed) {
      const std::string letters = game.guesses + 'a';
      for (const char letter : distinctBytes(
               std::string{letters[0], letters[std::max<size_t>(turn, 1) - 1], letters[turn]})) {
        add({Method::AlreadyGuessed, letter, manager});
      }
    }
    if (rules_.hasWordsOfLength && turn < 2) askForLengths(game, manager);
  }

  void lookAndAsk(const Game& game, size_t turn, uint8_t manager) {
    look(manager);
    ask(game, turn, manager);
  }

  void askForLengths(const Game& game, uint8_t manager) {
    const int length = std::clamp(game.setup.length, 1, 1000);
    for (const int asked : {length, length + 1}) add({Method::WordsOfLength, 0, manager, asked});
  }

  /// With this turn's letter and the next one's, or with the two ends of a word.
  void askAlso(const Game& game, size_t turn, int member) {
    const std::string letters = 'a' + game.guesses + 'a';
    add({.method = Method::Also, .letter = letters[turn], .member = member});
    add({Method::Also, letters[turn + 1], 0, game.setup.length, member});
  }

  /// Starts the game for turn 0, and otherwise makes a guess.
  void move(const Game& game, size_t turn, uint8_t manager = 0) {
    if (turn > 0) return add({Method::Record, game.guesses[turn - 1], manager});
    if (!game.setup.sameObject) add({Method::Construct, 0, manager});
    if (!rules_.hasStart) return;
    // A course's driver asks this before it starts the first game.
    if (rules_.hasWordsOfLength && rules_.keepsDictionary() && !game.setup.sameObject &&
        purpose_ != Purpose::Ordinary) {
      askForLengths(game, manager);
    }
    add({Method::Start, 0, manager});
  }

  /// A console game tells the word only at the end, unless nothing else shows how it is going.
  void lookAsPlayer(bool atEnd) {
    for (const Method method : rules_.accessors) {
      const bool tellsWord = method == Method::AnyWord && (atEnd || !rules_.showsEnd());
      if (std::ranges::count(kAccessors, method) > 0 || tellsWord) add({method});
    }
  }

  void lookAsVariantSays(int variant, size_t turn, bool last) {
    if (variant == kAccessorsTwice) look();
    if (variant == kAccessorsTwice || variant == kEveryOtherTurn) {
      if (variant == kAccessorsTwice || last || turn % 2 == 0) look();
    } else if (last) {
      look(0, variant == kNoAccessor ? 1 : variant);
    } else if (variant != kNoAccessor && !rules_.accessors.empty()) {
      add({accessor(variant)});
    }
  }

  void addTurn(const TestCase& testCase, size_t turn) {
    const Game& game = testCase.game;
    move(game, turn);
    switch (testCase.purpose) {
      case Purpose::Ordinary:
        return lookAsPlayer(turn == game.guesses.size());
      case Purpose::Stored:
        look();
        break;
      case Purpose::CallOrder:
        return lookAsVariantSays(testCase.variant, turn, turn == game.guesses.size());
      case Purpose::Refusals:
        if (turn == 0) break;
        look();
        move(game, turn);
        break;
      case Purpose::Dictionary:
        if (testCase.variant == 0) {
          look();
          return add({Method::ReadDictionary});
        }
        if (turn == 0) add({Method::ClearDictionary});
        break;
      case Purpose::Capitals:
        if (turn > 0 &&
            (game.guesses.find(game.guesses[turn - 1]) + 1 == turn) == (testCase.variant == 0)) {
          scenario_.calls.back().letter += 'A' - 'a';
        }
        break;
      default:
        break;
    }
    look();
    if (testCase.purpose == Purpose::Steps) ask(game, turn);
    if (testCase.purpose == Purpose::Also) askAlso(game, turn, testCase.variant);
  }

  const PreparedRules& rules_;
  Scenario scenario_;
  Purpose purpose_ = Purpose::Steps;
};

/// Each "word" of the result is a line of a file.
Setup withWordsSharingLines(Setup setup, bool untidy) {
  constexpr size_t kWordsInLine = 3;
  Words lines;
  for (size_t i = 0; const std::string& word : *setup.dictionary) {
    if (i++ % kWordsInLine == 0) {
      lines.push_back((untidy ? " " : "") + word);
    } else {
      lines.back() += (!untidy ? " " : i % kWordsInLine == 0 ? "  " : "\t") + word;
    }
  }
  setup.dictionary = dictionaryOf(std::move(lines));
  return setup;
}

bool isSameGame(const Game& left, const Game& right) {
  const auto partsOf = [](const Game& game) {
    const Setup& setup = game.setup;
    return std::tie(setup.length, setup.max, setup.collection, setup.difficulty, setup.constructor,
                    game.guesses, *setup.dictionary);
  };
  return partsOf(left) == partsOf(right);
}

auto bulkOf(const TestCase& testCase) {
  const Game& game = testCase.game;
  size_t pieces = game.setup.dictionary->size() + game.guesses.size();
  if (testCase.other)
    pieces += testCase.other->setup.dictionary->size() + testCase.other->guesses.size();
  return std::tuple(isHeavy(game.setup), oddnessOf(testCase), pieces, std::labs(game.setup.length),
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

std::vector<Scenario> scenariosFor(const TestCase& testCase, const PreparedRules& rules) {
  const auto alone = [&](const TestCase& one) {
    const Setup& setup = one.game.setup;
    return ScenarioWriter(rules, {one.purpose == Purpose::Layout
                                      ? withWordsSharingLines(setup, one.variant == 1)
                                      : setup})
        .alone(one);
  };
  std::vector<Scenario> scenarios;
  if (testCase.purpose >= Purpose::CallOrder) scenarios.push_back(alone({testCase.game}));
  if (testCase.other) {
    scenarios.push_back(alone({otherAlone(testCase)}));
    scenarios.push_back(
        ScenarioWriter(rules, {testCase.game.setup, testCase.other->setup})
            .together(testCase.game, *testCase.other, testCase.variant == kInTurns));
  } else {
    scenarios.push_back(alone(testCase));
  }
  return scenarios;
}

Game otherAlone(const TestCase& testCase) {
  Game other = *testCase.other;
  other.setup.sameObject = false;
  if (other.setup.collection == Collection::ReusedList) other.setup.collection = Collection::List;
  return other;
}

bool isSameCase(const TestCase& left, const TestCase& right) {
  return isSameGame(left.game, right.game) &&
         (!left.other || isSameGame(*left.other, *right.other));
}

int oddnessOf(const TestCase& testCase) {
  const Setup& setup = testCase.game.setup;
  const auto fits = [&](const std::string& word) { return std::ssize(word) == setup.length; };
  const std::array odd{setup.dictionary->empty(),
                       std::ranges::none_of(*setup.dictionary, fits) && setup.length > 0,
                       setup.length < 1,
                       setup.length < 0,
                       setup.max < 1,
                       setup.max < -1};
  return static_cast<int>(std::ranges::count(odd, true)) +
         (testCase.other ? oddnessOf({*testCase.other}) : 0);
}

bool isSimpler(const TestCase& left, const TestCase& right) { return bulkOf(left) < bulkOf(right); }

}  // namespace hangjury::evil
