#include "reference/evil/reference.h"

#include <gmock/gmock.h>

#include "reference/support/strings.h"

namespace hangjury {
namespace {

using testing::ElementsAre;

/// What the last guess returns when `record` has that signature.
Words lastResult(std::string_view signature, Contract contract, std::string_view words,
                 std::string_view guesses) {
  Rules rules{.contract = std::move(contract)};
  rules.api.members.back() = parseMember("record", signature);
  const Words dictionary = splitWords(words);
  Scenario scenario{{{dictionaryOf(dictionary), static_cast<int>(dictionary[0].size()), 9}},
                    {Call()}};
  for (const char letter : guesses) scenario.calls.push_back({Method::Record, letter});
  return makeReference(rules)->play(scenario).back().items;
}

std::string kept(std::vector<TieStep> steps, std::string_view words, std::string_view guess) {
  return lastResult("Set<String> f(char guess)", {.ties = std::move(steps)}, words, guess).at(0);
}

TEST(Reference, SettlesATieByEachStepOfTheChainInTurn) {
  using enum TieStep;
  EXPECT_EQ(kept({First}, "abb baa", "b"), "abb");
  EXPECT_EQ(kept({Last}, "abb baa", "b"), "baa");
  EXPECT_EQ(kept({Most, Last}, "abb baa", "b"), "abb");
  EXPECT_EQ(kept({Fewest, First}, "abb baa", "b"), "baa");
  EXPECT_EQ(kept({Fewest, Rightmost}, "abb baa", "b"), "baa");
  EXPECT_EQ(kept({Fewest, First}, "abba baab", "a"), "baab");
  EXPECT_EQ(kept({Fewest, Rightmost}, "abba baab", "a"), "abba");
}

TEST(Reference, ReturnsWhatTheSignatureSays) {
  const std::string words = "ally beta cool deal else flew good hope ibex";
  EXPECT_THAT(lastResult("Map<String, Integer> f(char guess)", {.separator = ""}, words, "a"),
              ElementsAre("----=6", "---a=1", "--a-=1", "a---=1"));
  EXPECT_THAT(lastResult("List<Integer> f(char guess)", {}, words, "eo"), ElementsAre("1", "2"));
}

TEST(Reference, KeepsTheSecondBestFamilyOnSchedule) {
  const Contract easy{.difficulties = {{"EASY", 2}}};
  EXPECT_THAT(lastResult("Set<String> f(char guess)", easy, "ab ac ad bb", "za"),
              ElementsAre("bb"));
  EXPECT_THAT(lastResult("Set<String> f(char guess)", easy, "ab ac ad bb", "zya"),
              ElementsAre("ab", "ac", "ad"));
}

}  // namespace
}  // namespace hangjury
