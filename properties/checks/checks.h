#pragma once

#include <vector>

#include "properties/check.h"

namespace hangjury {

/// Every behavior check of Evil Hangman, in the order of a scorecard.
const std::vector<Check>& behaviorChecks();

Check constructorRejects();
Check constructorAccepts();
Check initialState();
Check patternFormat();
Check patternLetters();
Check patternEmpty();
Check patternStored();
Check setsStored();
Check largestFamily();
Check tieBreak();
Check guessesLeft();
Check recordCount();
Check guessesRecorded();
Check sortedSets();
Check recordState();
Check recordRepeat();
Check exceptionOrder();
Check rejectedCallHarmless();
Check callOrder();
Check gamesIndependent();
Check dictionaryUntouched();
Check largeDictionary();
Check runsCleanly();

/// Holds when a moment of a comparison went as in the plain run.
Verdict sameAsPlainRun(const Moment& moment, std::string_view why);

}  // namespace hangjury
