// The games are written for the reference's own rules. This file fits them to a course, and adds
// games for what only some courses have.
#include <algorithm>
#include <limits>
#include <unordered_set>

#include "properties/evil/games/plan.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

int firstLength(std::string_view words) { return static_cast<int>(words.find(' ')); }

/// The same families in longer words.
void stretch(Setup& setup, int times) {
  Words words;
  for (const std::string& word : *setup.dictionary) {
    std::string& longer = words.emplace_back();
    for (const char letter : word) longer.append(times, letter);
  }
  setup.dictionary = dictionaryOf(std::move(words));
  setup.length *= times;
}

void removeDuplicates(Setup& setup) {
  std::unordered_set<std::string_view> seen;
  Words words;
  for (const std::string& word : *setup.dictionary) {
    if (seen.insert(word).second) words.push_back(word);
  }
  if (words.size() < setup.dictionary->size()) setup.dictionary = dictionaryOf(std::move(words));
}

bool canBePassed(Collection kind, const PreparedRules& rules) {
  using enum Collection;
  if (rules.readsFile()) return kind == MissingFile;
  if (rules.contract.readOnlyDictionary) return false;
  if (rules.form == DictionaryForm::List) return kind == ReadOnlyList || kind == ReusedList;
  if (rules.form == DictionaryForm::Set)
    return kind == HashSet || kind == ReversedSet || kind == ReadOnlySet;
  return kind != MissingFile;
}

/// Returns whether the course judges the game at all.
bool fit(Game& game, const PreparedRules& rules) {
  Setup& setup = game.setup;
  const int shortest = rules.contract.shortestWord;
  if (setup.length > 0 && setup.length < shortest)
    stretch(setup, (shortest + setup.length - 1) / setup.length);
  if (!rules.hasMax) setup.max = kNoLimit;
  if (!rules.contract.duplicateWords) removeDuplicates(setup);
  if (!canBePassed(setup.collection, rules)) setup.collection = rules.plainCollection();
  if (rules.isOpen(Situation::Repeat)) game.guesses = distinctBytes(game.guesses);
  return rules.responseToStart(setup).kind != Response::Open;
}

bool makesSense(Purpose purpose, const PreparedRules& rules) {
  if (purpose == Purpose::Refusals) return rules.refuses(Situation::Repeat);
  return purpose != Purpose::Dictionary ||
         (!rules.readsFile() && !rules.contract.readOnlyDictionary);
}

void addRestarts(std::vector<TestCase>& cases, const PreparedRules& rules) {
  const std::string_view words = "ab cb db abc bbc dd";
  const std::vector<Game> firsts{gameOf(words, 2, 2, "zbd"), gameOf(words, 2, 1, "a"),
                                 gameOf(words, 3, 5),        gameOf(words, 0, 1),
                                 gameOf(words, 7, 1),        gameOf("xy", 2, 1, "x")};
  const size_t levels = std::max<size_t>(rules.contract.difficulties.size(), 1);
  for (size_t i = 0; i < std::max(firsts.size(), 2 * levels); ++i) {
    TestCase restart{firsts[i % firsts.size()], Purpose::Restart, kOneAfterTheOther,
                     gameOf(words, 2, 3, "zyxda")};
    restart.game.setup.difficulty = static_cast<int>(i / 2 % levels);
    restart.other->setup.difficulty = static_cast<int>(i % levels);
    cases.push_back(std::move(restart));
  }
}

/// A split in two after any number of guesses that split nothing, both misses and a hit.
void addSchedules(std::vector<TestCase>& cases, const PreparedRules& rules) {
  constexpr std::string_view kIdle = "zqyxwvutsrponmlkjihgf";
  for (int level = 0; level < std::ssize(rules.contract.difficulties); ++level) {
    const size_t every = rules.contract.difficulties[level].secondBestEvery;
    const auto add = [&](std::string_view words, size_t turn) {
      if (turn < 1 || turn > kIdle.size()) return;
      Game& game = cases.emplace_back().game =
          gameOf(words, 3, 26, std::string(kIdle.substr(0, turn - 1)) + "ab");
      game.setup.difficulty = level;
    };
    for (const size_t turn : {size_t{1}, every - 1, every, every + 1, 2 * every, 3 * every}) {
      add("qab qac qad qbb qcb qba", turn);
    }
    if (every >= 1 && every <= kIdle.size()) {
      // Beside a manager at the hardest level, which must share neither the level nor the turn.
      add("qab qac qad qbb qcb qba", every);
      TestCase& pair = cases.back();
      pair = {pair.game, Purpose::Independence, kInTurns, pair.game};
      pair.other->setup.difficulty = rules.hardest();
    }
    add("qab qba qaa qbb", every);
    add("qab qac qad qbb qba", every);
  }
}

}  // namespace

Setup withBlankLine(Setup setup) {
  Words words = *setup.dictionary;
  if (!words.empty()) words.insert(words.begin() + std::ssize(words) / 2, "");
  setup.dictionary = dictionaryOf(std::move(words));
  return setup;
}

std::optional<TestCase> fittedTo(const PreparedRules& rules, TestCase testCase) {
  if (!makesSense(testCase.purpose, rules) || !fit(testCase.game, rules)) return std::nullopt;
  if (!testCase.other) return testCase;
  Setup& second = testCase.other->setup;
  if (testCase.purpose == Purpose::Restart) {
    second.sameObject = true;
    second.constructor = testCase.game.setup.constructor;
    if (rules.keepsDictionary()) {
      // Both games have to be played on the one dictionary, so it gets the words of both.
      Words words = *testCase.game.setup.dictionary;
      if (startingWords({testCase.game.setup.dictionary, second.length}).empty()) {
        words.insert(words.end(), second.dictionary->begin(), second.dictionary->end());
      }
      second.dictionary = testCase.game.setup.dictionary = dictionaryOf(std::move(words));
      if (!fit(testCase.game, rules) || second.length < rules.contract.shortestWord)
        return std::nullopt;
    }
  }
  return fit(*testCase.other, rules) ? std::optional(std::move(testCase)) : std::nullopt;
}

TestCase lookingCase(const PreparedRules& rules, int variant) {
  TestCase looking{gameOf("aac bbc cbc dbc ebc zza", 3, 9, "acd"), Purpose::CallOrder, variant};
  looking.game.setup.difficulty = rules.hardest();
  return fittedTo(rules, looking).value_or(looking);
}

std::vector<TestCase> courseCases(const PreparedRules& rules) {
  std::vector<TestCase> cases{{gameOf("ab", std::numeric_limits<int>::max(), 1)}};
  if (rules.readsFile()) cases.push_back({gameOf("ab", 2, 1, "", Collection::MissingFile)});
  for (const int length : {0, 2}) {
    if (rules.contract.blankLines)
      cases.push_back({{withBlankLine(gameOf("ab cb", length, 1).setup), "a"}});
  }
  for (const int variant : {0, 1}) {
    if (rules.contract.ignoresCase)
      cases.push_back({gameOf("ab ac bb", 2, 3, "aazzb"), Purpose::Capitals, variant});
    if (rules.contract.wordsShareLines)
      cases.push_back({gameOf("ab cb abc db eb", 2, 3, "zb"), Purpose::Layout, variant});
  }
  if (rules.contract.ignoresCase) {
    // Ties that each step of a rule has to settle, since any of them may look at the guess.
    for (const char* words : {"bb ab", "abb baa", "baa abb", "abba baab", "ab ba", "abbab baabb"}) {
      for (const char* guess : {"a", "b"}) {
        cases.push_back({gameOf(words, firstLength(words), 1, guess), Purpose::Capitals});
      }
    }
  }
  for (int other = 1; other < std::ranges::count(rules.api.members, "construct", &Member::role);
       ++other) {
    cases.push_back({gameOf("ab ac bb abc", 2, 3, "azb")});
    cases.back().game.setup.constructor = other;
  }
  if (std::ranges::count(rules.contract.ties, TieStep::Rightmost) > 0) {
    // Ties that the last copy of the letter does not settle.
    for (const char* words : {"abbab baabb", "babab baabb", "bbab babb"}) {
      cases.push_back({gameOf(words, firstLength(words), 1, "b")});
    }
  }
  for (TestCase& testCase : cases) testCase.game.setup.difficulty = rules.hardest();
  if (rules.has(Method::AnyWord)) {
    cases.push_back(lookingCase(rules, kAccessorsTwice));
    cases.push_back(lookingCase(rules, kNoAccessor));
  }
  if (rules.hasStart) addRestarts(cases, rules);
  addSchedules(cases, rules);

  std::vector<TestCase> kept;
  for (TestCase& testCase : cases) {
    if (auto fit = fittedTo(rules, std::move(testCase))) kept.push_back(std::move(*fit));
  }
  return kept;
}

}  // namespace hangjury::evil
