#include "harness/cli/play.h"

#include <iostream>
#include <limits>
#include <optional>
#include <random>

#include "harness/cli/terminal.h"
#include "reference/classic/game.h"

namespace hangjury {
namespace {

class PlayableClassic : public PlayableGame {
 public:
  std::string name() const override { return "classic"; }

  std::vector<Option> options() override {
    return {{"--rounds", "N", "How many rounds to play (default: 10)",
             into(rounds_, "--rounds", 1, 1'000'000)},
            {"--lang", "CODE", "The language to play in", into(language_), {"en", "sk"}},
            {"--seed", "N", "The same seed draws the same secrets",
             into(seed_, "--seed", 0, std::numeric_limits<uint64_t>::max())},
            {"--ignore-accents", "", "Let L reveal Ľ", into(ignoreAccents_)}};
  }

  ExitStatus play(const std::string& /*submission*/,
                  const std::vector<std::filesystem::path>& dictionaries) override {
    const classic::SpokenLanguage language = classic::languageCalled(language_);
    const std::vector<classic::Category> categories = dictionaries.empty()
                                                          ? classic::builtInCategories(language)
                                                          : classic::loadCategories(dictionaries);
    const classic::GameOptions options{.wording = classic::Wording(language),
                                       .rounds = rounds_,
                                       .seed = seed_ ? *seed_ : std::random_device()(),
                                       .colors = wantsColor(),
                                       .ignoreAccents = ignoreAccents_,
                                       .showTally = true,
                                       .showCategory = true};
    classic::playGame(categories, options, std::cin, std::cout);
    return kPassed;
  }

 private:
  std::string language_ = "en";
  int rounds_ = 10;
  std::optional<uint64_t> seed_;
  bool ignoreAccents_ = false;
};

}  // namespace

std::unique_ptr<PlayableGame> playableClassic() { return std::make_unique<PlayableClassic>(); }

}  // namespace hangjury
