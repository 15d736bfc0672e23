// Every check on a rule of Evil Hangman, in the order of a scorecard. Each line names the function
// that makes the check.
//
// A USUAL check is on every course's scorecard, and is a test of the conformance suite under the
// name that follows. An EXTRA one is listed only for a course that it applies to.
#pragma once

// clang-format off
#define HANGJURY_EVIL_CHECKS(USUAL, EXTRA)            \
  USUAL(constructorRejects, ConstructorRejects)       \
  USUAL(constructorAccepts, ConstructorAccepts)       \
  USUAL(initialState, InitialState)                   \
  USUAL(patternFormat, PatternFormat)                 \
  USUAL(patternLetters, PatternLetters)               \
  USUAL(patternEmpty, PatternEmpty)                   \
  USUAL(patternStored, PatternStored)                 \
  USUAL(setsStored, SetsStored)                       \
  USUAL(largestFamily, LargestFamily)                 \
  USUAL(tieBreak, TieBreak)                           \
  USUAL(guessesLeft, GuessesLeft)                     \
  USUAL(recordCount, RecordCount)                     \
  USUAL(guessesRecorded, GuessesRecorded)             \
  USUAL(sortedSets, SortedSets)                       \
  USUAL(recordState, RecordState)                     \
  USUAL(recordRepeat, RecordRepeat)                   \
  USUAL(exceptionOrder, ExceptionOrder)               \
  USUAL(rejectedCallHarmless, RejectedCallHarmless)   \
  USUAL(callOrder, CallOrder)                         \
  USUAL(gamesIndependent, GamesIndependent)           \
  USUAL(dictionaryUntouched, DictionaryUntouched)     \
  USUAL(largeDictionary, LargeDictionary)             \
  USUAL(runsCleanly, RunsCleanly)                     \
  EXTRA(ownRule)                                      \
  EXTRA(alsoMembers)                                  \
  EXTRA(difficulty)                                   \
  EXTRA(recordResult)                                 \
  EXTRA(anyWord)                                      \
  EXTRA(alreadyGuessed)                               \
  EXTRA(wordsOfLength)                                \
  EXTRA(ignoresCase)                                  \
  EXTRA(dictionaryLayout)                             \
  EXTRA(startsAfresh)                                 \
  EXTRA(printsNothing)
// clang-format on
