#include "harness/languages/protocol.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

#include "harness/languages/wire.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

template <typename Property>
void expectAlways(Property property) {
  rc::detail::TestListenerAdapter silent;
  const auto result = rc::detail::checkTestable(
      property, rc::detail::TestMetadata(), rc::detail::TestParams{.seed = 143, .maxSuccess = 1000},
      silent, std::unordered_map<std::string, rc::detail::Reproduce>());
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

std::string lineOf(std::string line, const Words& fields) {
  for (const std::string& field : fields) appendField(line, field);
  return line;
}

/// The protocol's own words in any order, which reach further than random bytes do.
std::string anyLine() {
  const auto known = rc::gen::elementOf(splitWords(
      "problem missing cannot spell declares ready done number text items threw unusable skipped "
      "printed did frame new same order record other read-input 7 -1 99999999999 % %0A %FF"));
  const auto field =
      rc::gen::weightedOneOf<std::string>({{5, known}, {1, rc::gen::string<std::string>()}});
  return join(*rc::gen::container<Words>(*rc::gen::inRange<size_t>(0, 5), field), " ");
}

Greeting greetingOf(const Words& lines) {
  Greeting greeting;
  readGreetingLine("hangjury 1", greeting);
  for (const std::string& line : lines) readGreetingLine(line, greeting);
  return greeting;
}

}  // namespace

TEST(Protocol, AnyItemsArriveAsTheyWereSent) {
  expectAlways([](const Words& items, bool same) {
    const std::string line = lineOf(same ? "items same" : "items new", items);
    Outcome outcome;
    RC_ASSERT(line.find_first_of("\r\n") == std::string::npos);
    RC_ASSERT(readReplyLine(line, Result::Items, outcome));
    RC_ASSERT(outcome.items == items && outcome.sameObject == same);
  });
}

TEST(Protocol, AnyTextOrNumberArrivesAsItWasSent) {
  expectAlways([](const std::string& text, int number) {
    Outcome outcome;
    readReplyLine(lineOf("text new", {text}), Result::Text, outcome);
    readReplyLine("number " + std::to_string(number), Result::Number, outcome);
    RC_ASSERT(outcome.text == text && outcome.number == number);
  });
}

TEST(Protocol, AnyLineIsTakenInOrRefusedInOnePrintableLine) {
  int taken = 0;
  expectAlways([&] {
    const std::string line = anyLine();
    Outcome outcome;
    try {
      if (*rc::gen::arbitrary<bool>()) {
        greetingOf({line});
      } else {
        readReplyLine(line, static_cast<Result>(*rc::gen::inRange(1, 5)), outcome);
      }
      ++taken;
    } catch (const ProtocolError& error) {
      const std::string message = error.what();
      RC_ASSERT(message == printableLine(message) && message.size() < 300);
    }
  });
  EXPECT_GT(taken, 5);
}

TEST(Protocol, WhatAGreetingSaysIsSafeToShow) {
  expectAlways([](const std::string& text) {
    const Greeting greeting = greetingOf({lineOf("problem record", {text})});
    RC_ASSERT(greeting.problems.at(0).text == printableLine(greeting.problems.at(0).text));
  });
}

TEST(Protocol, RemarksWithoutEndTakeNoMoreRoom) {
  Outcome outcome;
  for (int i = 0; i < 500; ++i) {
    EXPECT_FALSE(readReplyLine("printed abcdefg", Result::Number, outcome));
    EXPECT_FALSE(readReplyLine("frame a.py 3 f", Result::Number, outcome));
  }
  EXPECT_EQ(outcome.printed.size(), 1000);
  EXPECT_EQ(outcome.frames.size(), 8);
  EXPECT_EQ(greetingOf(Words(500, "problem class x")).problems.size(), 40);
}

TEST(Protocol, AGreetingTurnsOffOnlyWhatItNames) {
  const Greeting greeting = greetingOf({"cannot order", "cannot reset", "missing words"});
  EXPECT_TRUE(greeting.abilities.identity && greeting.abilities.dictionary);
  EXPECT_FALSE(greeting.abilities.order || greeting.canReset);
  EXPECT_THAT(greeting.missing, testing::ElementsAre(Method::Words));
}

TEST(Protocol, AnotherVersionIsRefused) {
  Greeting greeting;
  EXPECT_THAT([&] { readGreetingLine("hangjury 2", greeting); },
              ThrowsMessage<ProtocolError>(HasSubstr("\"hangjury 2\": the first line must be")));
}

TEST(Protocol, AnUnescapedSpaceIsExplained) {
  Outcome outcome;
  EXPECT_THAT([&] { readReplyLine("text new - a", Result::Text, outcome); },
              ThrowsMessage<ProtocolError>(HasSubstr("%20")));
}

TEST(Protocol, AScenarioIsOneLineAndThenOneForEachCall) {
  std::string requests;
  writeScenario({.managers = {{dictionaryOf({"ab", "cd"}), 2, -1, Collection::Queue}},
                 .calls = {{Method::Construct}, {Method::Record, 'a'}, {Method::GuessesLeft}}},
                {}, true, Greeting(), requests);
  EXPECT_EQ(requests,
            "game careful reuse\nconstruct 0 queue 2 -1 ab cd\nrecord 0 a\nguesses-left 0\n");
}

TEST(Protocol, TheWordsGoOnlyToTheMemberThatTakesThem) {
  const Rules rules{{.members = {parseMember("construct", "Game(Set<String> dictionary)"),
                                 parseMember("start", "void deal(int length, Level difficulty)")}},
                    {.difficulties = {{"EASY"}, {"HARD"}}}};
  std::string requests;
  writeScenario({.managers = {{dictionaryOf({"ab"}), 2, 3, Collection::HashSet, 1, 1}},
                 .calls = {{Method::Construct},
                           {.method = Method::WordsOfLength, .length = 7},
                           {Method::Start},
                           {Method::AlreadyGuessed, 'A'}}},
                rules, false, Greeting(), requests);
  EXPECT_EQ(requests,
            "game quick reuse\nconstruct 0 hash-set 2 3 constructor=1 ab\nwords-of-length 0 7\n"
            "start 0 hash-set 2 3 difficulty=HARD\nalready-guessed 0 A\n");
}

TEST(Protocol, AnExceptionKeepsTheClassesThatItIsAnInstanceOf) {
  Outcome outcome;
  EXPECT_FALSE(readReplyLine("instance-of IOException", Result::Done, outcome));
  EXPECT_TRUE(readReplyLine("threw other FileNotFoundException", Result::Done, outcome));
  EXPECT_TRUE(threwOneOf({Response::Refuse, {"IOException"}}, outcome));
}

TEST(Protocol, AKindOfCollectionIsSentOnlyToAnAdapterThatAnnouncedIt) {
  const Scenario scenario{{{dictionaryOf({"a"}), 1, 1, Collection::ReversedSet}}, {Call()}};
  Greeting greeting{.begun = true};
  std::string before;
  std::string after;
  writeScenario(scenario, {}, false, greeting, before);
  readGreetingLine("can reversed-set", greeting);
  writeScenario(scenario, {}, false, greeting, after);
  EXPECT_EQ(before, "game quick reuse\nconstruct 0 list 1 1 a\n");
  EXPECT_EQ(after, "game quick reuse\nconstruct 0 reversed-set 1 1 a\n");
}

}  // namespace hangjury
