#include "properties/classic/catalog.h"

#include "properties/classic/check.h"

namespace hangjury::classic {

std::vector<Check> allChecks() {
  return {roundsCheck(),
          randomWordCheck(),
          maskCheck(),
          revealCheck(),
          ignoreCaseCheck(),
          invalidGuessCheck(),
          repeatedGuessCheck(),
          missListCheck(),
          missPhraseCheck(),
          winCheck(),
          lossCheck(),
          colorsCheck(),
          missingDictionaryCheck(),
          runsCleanlyCheck()};
}

Catalog catalog() {
  Catalog all;
  for (const Check& check : allChecks()) {
    all.checks.push_back(check.info());
    for (const Mistake& mistake : check.mistakes) {
      all.diagnoses.push_back({mistake.id, check.id, mistake.mistake, mistake.hint});
    }
  }
  return all;
}

}  // namespace hangjury::classic
