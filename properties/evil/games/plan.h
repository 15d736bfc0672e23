#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "properties/evil/test_case.h"

namespace hangjury::evil {

/// The games that every submission plays. Making it takes a step, so a class shares one.
struct Plan {
  /// The same under every seed, and given time enough for slow code. It holds every rare shape, so
  /// that a bug costs the same whether or not the later games are reached.
  std::vector<TestCase> core;
  /// More corner cases, then exhaustive and random games: if `thorough` all, or else one of each
  /// shape.
  std::vector<TestCase> later;
  std::vector<TestCase> large;
  bool thorough = false;
  std::vector<TestCase> ordinary;  ///< As a person would play them. The core has them too, in full.
  /// By replaced check: the smallest game found in which the course's solution departs from it.
  std::map<std::string, TestCase> smallestDepartures;
};

/// The same seed gives the same plan. `large` is the course's own dictionary, if it names one.
Plan makePlan(uint64_t seed, bool thorough, const Rules& rules = {}, const Dictionary& large = {});

std::vector<TestCase> ordinaryCases(Purpose purpose);
std::vector<TestCase> coreCases();
std::vector<TestCase> cornerCases();
std::vector<TestCase> confusableCases();
TestCase closeRaceOfThousands();
std::vector<TestCase> everyLengthCases(uint64_t seed);
std::vector<TestCase> exhaustiveCases(bool thorough);
std::vector<TestCase> randomCases(uint64_t seed, size_t count);
std::vector<TestCase> largeCases(uint64_t seed, bool thorough, const Dictionary& own);

/// The exhaustive and random games, mixed and fitted to the course.
std::vector<TestCase> drawnCases(uint64_t seed, bool thorough, const PreparedRules& rules);

/// Those of the cases that have a shape which no earlier one has. See shapes.cpp.
std::vector<TestCase> oneOfEachShape(std::vector<TestCase> cases, const PreparedRules& rules);

/// Core games for what only some courses have: a second start, capitals, levels, files.
std::vector<TestCase> courseCases(const PreparedRules& rules);

/// Adds the games that the course's solution calls for, if the rules have one.
void addSolutionGames(Plan& plan, uint64_t seed, const PreparedRules& rules);

/// The case as the course can play it; nothing if the course leaves it open or has no such game.
std::optional<TestCase> fittedTo(const PreparedRules& rules, TestCase testCase);

/// Those of the cases that the course can play, at its hardest level. If `varied`, some are first
/// changed in the ways that the course allows.
std::vector<TestCase> fitted(std::vector<TestCase> cases, const PreparedRules& rules,
                             bool varied = false);

/// A game that goes otherwise if asking for a word settles on one, or takes it away.
TestCase lookingCase(const PreparedRules& rules, int variant);

/// With an empty word, which is a blank line in a file.
Setup withBlankLine(Setup setup);

/// A game on the words of a text.
Game gameOf(std::string_view words, int length, int max, std::string guesses = {},
            Collection collection = Collection::List);

}  // namespace hangjury::evil
