#include "properties/checks/checks.h"

namespace hangjury {

const std::vector<Check>& behaviorChecks() {
  static const std::vector<Check> checks{
      constructorRejects(), constructorAccepts(), initialState(),
      patternFormat(),      patternLetters(),     patternEmpty(),
      patternStored(),      setsStored(),         largestFamily(),
      tieBreak(),           guessesLeft(),        recordCount(),
      guessesRecorded(),    sortedSets(),         recordState(),
      recordRepeat(),       exceptionOrder(),     rejectedCallHarmless(),
      callOrder(),          gamesIndependent(),   dictionaryUntouched(),
      largeDictionary(),    runsCleanly(),
  };
  return checks;
}

}  // namespace hangjury
