// The games that are written out by hand, and are the same under every seed.
#include <limits>

#include "properties/evil/games/plan.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

using Cases = std::vector<TestCase>;

constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
constexpr int kLargestInt = std::numeric_limits<int>::max();
constexpr int kLeastInt = std::numeric_limits<int>::min();

/// A comparison cannot tell a bug from a free choice in a tie, so this game has none.
Game tieless(Collection collection = Collection::List, std::string guesses = "azb") {
  return gameOf("bac cab bad bab dab bae", 3, 3, std::move(guesses), collection);
}

void addCases(Cases& cases, std::initializer_list<Game> games) {
  for (const Game& game : games) cases.push_back({game});
}

/// A few tiny games that exercise every check, for code that is very slow or soon crashes.
Cases essentials() {
  return {
      {gameOf("a", 0, 1)},
      {gameOf("a", 1, -1)},
      {gameOf("a", 0, -1)},
      {gameOf("ab", 2, 1)},
      {gameOf("ab", 2, 0, "a")},
      {gameOf("a", 2, 1, "a")},
      {gameOf("", 1, 1, "a")},
      {gameOf("ab", 2, 2, "c")},
      {gameOf("ab", 2, 2, "aa")},
      {gameOf("a b", 1, 1, "aa")},
      {gameOf("ca ba bb ab a", 2, 3, "pa")},
      {gameOf("ab", 2, 2, "a"), Purpose::Stored},
      {gameOf("ab", 2, 2, "ac"), Purpose::CallOrder, kNoAccessor},
      {gameOf("ab", 2, 2, "a"), Purpose::Independence, kInTurns, gameOf("bac", 3, 3, "c")},
      {gameOf("ba a ca", 2, 2, "a"), Purpose::Dictionary, 0},
      {gameOf("ab", 2, 2, "a"), Purpose::Dictionary, 1},
  };
}

/// Each tells the rule from some other way to choose a family.
void addChoices(Cases& cases) {
  addCases(
      cases,
      {gameOf("aa ab", 2, 1, "a"), gameOf("aa bb", 2, 1, "a"), gameOf("ab ba", 2, 1, "b"),
       gameOf("abb baa", 3, 1, "b"), gameOf("abba baab", 4, 1, "a"), gameOf("aba baa", 3, 1, "a"),
       gameOf("az za", 2, 1, "z"), gameOf("ac bb cb dc", 2, 1, "b"), gameOf("cab cba", 3, 1, "ca"),
       gameOf("aa ac bc", 2, 1, "c"), gameOf("ab ac bb", 2, 2, "ab"),
       gameOf("ba bc bd ab cb db eb", 2, 1, "b"), gameOf("aab aac aba aca baa caa bbb", 3, 1, "a"),
       gameOf("ab ba abc ab a ca ab", 2, 1, "a"),
       gameOf("ally beta cool deal else flew good hope ibex", 4, 7, "eodcl")});
}

void addEndings(Cases& cases) {
  addCases(cases, {gameOf("a", 1, 2, "aba"), gameOf("ab", 2, 2, "zz"), gameOf("ab", 2, 3, "zyz"),
                   gameOf("ab", 2, 2, "azya"), gameOf("ab", 2, 2, "bazyx"), gameOf("a", 2, 0, "a"),
                   gameOf("ab", 2, 1, "aa"), gameOf("ab", 2, 3, "zzzaaa")});
  cases.push_back({gameOf("ab cb", 2, 2, "abcz"), Purpose::Stored});
  cases.push_back({gameOf("a", 1, 1, "a"), Purpose::Stored});
  cases.push_back({gameOf("ab", 2, 0), Purpose::Stored});
  cases.push_back({tieless(Collection::List, "az"), Purpose::Refusals});
}

/// The far ends of what the constructor must take, and must refuse.
void addExtremes(Cases& cases) {
  addCases(cases, {gameOf("ab", 2, kLargestInt, "za"), gameOf("a", 1, kLeastInt),
                   gameOf("a", kLeastInt, 1), gameOf("a", -1, 1), gameOf("a", -1, -1),
                   gameOf("", 0, 0), gameOf("", 1, -1), gameOf("a", 2, -1), gameOf("a", 1, 0),
                   gameOf("ab a", 1000, 1), gameOf("aa zz", 2, 2, "", Collection::SortedSet),
                   // These two have one `hashCode` in Java.
                   gameOf("agunbzo fbvcass", 7, 2, "z"),
                   gameOf("ab bb ba cb", 2, 2, "za", Collection::ReversedSet)});
  // Two words of the length, far apart among many others, of which one is 256 letters longer.
  Words strays(1100, "abc");
  strays.front() = "ab";
  strays[1] = std::string(258, 'c');
  strays.back() = "cd";
  cases.push_back({{{dictionaryOf(std::move(strays)), 2, 1}}});
  for (const Collection collection :
       {Collection::ReadOnlyList, Collection::HashSet, Collection::SortedSet, Collection::Queue}) {
    cases.push_back({gameOf("ba ab a", 2, 2, "a", collection)});
  }
}

void addCoreComparisons(Cases& cases) {
  for (const int variant : {kAccessorsTwice, kEveryOtherTurn, kNoAccessor}) {
    cases.push_back({tieless(), Purpose::CallOrder, variant});
  }
  cases.push_back({tieless(Collection::List, "ab"), Purpose::CallOrder, kEveryOtherTurn});
  // Two misses in a row, each of which narrows the words, with no look between them.
  cases.push_back({gameOf("ay bz cc dd ee", 2, 3, "yz"), Purpose::CallOrder, kNoAccessor});
  // A game beside one that is refused, and beside one in which its misses are hits.
  for (const Game& other : {gameOf("ab", 0, 1), gameOf("zz", 2, 2, "z")}) {
    cases.push_back({gameOf("ab", 2, 2, "z"), Purpose::Independence, kInTurns, other});
  }
  // As sets, these two have one size and one `hashCode` in Java.
  cases.push_back({gameOf("ab cd", 2, 1, "", Collection::HashSet), Purpose::Independence, kInTurns,
                   gameOf("ad cb", 2, 1, "", Collection::HashSet)});
  for (const Collection collection :
       {Collection::HashSet, Collection::SortedSet, Collection::Queue, Collection::PriorityQueue}) {
    for (const int variant : {0, 1}) {
      cases.push_back({gameOf("ab cb db", 2, 2, "a", collection), Purpose::Dictionary, variant});
    }
  }
  // The second manager gets the same collection: as it was, and with as many other words in it.
  for (const std::string_view words : {"ab cb db", "ba ca dd"}) {
    cases.push_back({gameOf("ab cb db", 2, 2, "a"), Purpose::Independence, kOneAfterTheOther,
                     gameOf(words, 2, 2, "a", Collection::ReusedList)});
  }
}

/// A hang cannot be shrunk, so a bug in one letter has to be met in a game that is already tiny.
void addEveryLetter(Cases& cases, int times) {
  for (const char letter : kLetters) {
    const std::string guesses(times, letter);
    addCases(cases, {gameOf(letter == 'a' ? "b" : "a", 1, 2, guesses),
                     gameOf({&letter, 1}, 1, 2, guesses)});
  }
}

/// For code that remembers only so many guesses, hits or misses.
void addWholeAlphabet(Cases& cases) {
  const std::string forwards(kLetters);
  const std::string backwards(kLetters.rbegin(), kLetters.rend());
  std::string eachLetter;
  for (const char letter : kLetters) eachLetter += std::string(1, letter) + " ";
  addCases(cases, {gameOf(forwards, 26, 30, backwards + backwards + forwards),
                   gameOf(eachLetter, 1, 25, forwards.substr(0, 24) + "ayz")});
}

}  // namespace

Game gameOf(std::string_view words, int length, int max, std::string guesses,
            Collection collection) {
  return {{dictionaryOf(splitWords(words)), length, max, collection}, std::move(guesses)};
}

/// Real words of ten common letters. Half of the games have guesses to spare, and so must be won.
Cases ordinaryCases(Purpose purpose) {
  constexpr std::string_view kWords =
      "and ant art ear eat end lie nod oil one ran red sat sea tea tin "
      "date deal dial into lane lion nest note oars rain rest road salt seen tide tree "
      "alien diner irons least notes order radio raise slide snail stone tries "
      "detail dinner island lesson listen rested senior tailor";
  struct Choice {
    int length;
    int max;
    const char* guesses;
  };
  Cases cases;
  for (const auto& [length, max, guesses] :
       {Choice{4, 26, "eaoitnsrld"}, Choice{5, 26, "aeiosrtnld"}, Choice{3, 26, "tenairsodl"},
        Choice{6, 26, "selnrdiota"}, Choice{4, 3, "eatmuconsrild"}, Choice{5, 4, "ermuacsotinld"},
        Choice{3, 5, "auetmocnrisdl"}, Choice{6, 2, "einumstdlroa"}}) {
    cases.push_back({gameOf(kWords, length, max, guesses), purpose});
  }
  return cases;
}

Cases coreCases() {
  Cases cases = essentials();
  addChoices(cases);
  std::ranges::move(ordinaryCases(Purpose::Steps), std::back_inserter(cases));
  addEndings(cases);
  addExtremes(cases);
  addCoreComparisons(cases);
  addEveryLetter(cases, 1);
  addWholeAlphabet(cases);
  std::ranges::move(confusableCases(), std::back_inserter(cases));
  return cases;
}

Cases cornerCases() {
  Cases cases;
  for (const std::string_view words : {"", "a", "ab a"}) {
    for (const int length : {-7, -1, 0, 1, 2, 1000}) {
      for (const int max : {-7, -1, 0, 1, 1'000'000}) {
        cases.push_back({gameOf(words, length, max, length > 0 && max >= 0 ? "c" : "")});
      }
    }
  }
  for (const Collection collection :
       {Collection::List, Collection::HashSet, Collection::SortedSet, Collection::ReversedSet}) {
    for (const int variant : {0, 1}) {
      cases.push_back({tieless(collection), Purpose::Dictionary, variant});
    }
  }
  for (int variant = 0; variant < kNoAccessor; ++variant) {
    cases.push_back({tieless(), Purpose::CallOrder, variant});
  }
  cases.push_back({tieless(), Purpose::Refusals});
  for (const int variant : {kInTurns, kOneAfterTheOther}) {
    for (const Game& other : {gameOf("a", 1, 1, "b"), gameOf("cde cdf", 3, 5, "cda")}) {
      cases.push_back({tieless(), Purpose::Independence, variant, other});
    }
  }
  addEveryLetter(cases, 2);
  return cases;
}

}  // namespace hangjury::evil
