#include "harness/cli/play_classic.h"

#include <iostream>
#include <random>

#include "harness/cli/terminal.h"
#include "reference/classic/game.h"

namespace hangjury {

void playClassic(const ClassicSitting& sitting) {
  const classic::SpokenLanguage language = classic::languageCalled(sitting.language);
  const std::vector<classic::Category> categories =
      sitting.dictionaries.empty() ? classic::builtInCategories(language)
                                   : classic::loadCategories(sitting.dictionaries);
  const classic::GameOptions options{.wording = classic::Wording(language),
                                     .rounds = sitting.rounds,
                                     .seed = sitting.seed ? *sitting.seed : std::random_device()(),
                                     .colors = wantsColor(),
                                     .ignoreAccents = sitting.ignoreAccents,
                                     .showTally = true,
                                     .showCategory = true};
  classic::playGame(categories, options, std::cin, std::cout);
}

}  // namespace hangjury
