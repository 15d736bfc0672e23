#include <fmt/format.h>

#include <limits>

#include "harness/cli/play_classic.h"
#include "harness/cli/play_evil.h"
#include "harness/cli/subcommand.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

class PlayCommand : public Subcommand {
 public:
  About about() const override {
    return {"play", "Play Evil Hangman or classic Hangman",
            "Examples:\n  hangjury play evil --explain\n  hangjury play evil HangmanManager.java "
            "--explain\n  hangjury play classic --lang sk --rounds 3\n\nExit status: 0 played, 1 "
            "the submission stopped the game or broke a rule, 2 bad usage or\nunreadable input."};
  }

  std::vector<Option> options() override {
    std::vector<Option> all{
        {"GAME", "GAME", "evil (the default) or classic", into(game_)},
        {"PATH", "PATH", "evil: a submission to play on (default: the reference)",
         into(evil_.path)},
        {"--dictionary",
         "FILE",
         "A word list; repeatable. classic: each file, or each in a folder, is a category",
         into(dictionaries_),
         {},
         true}};
    addFor("evil", evilOptions(), all);
    addFor("classic", classicOptions(), all);
    return all;
  }

  int run() override {
    settleGame();
    for (const auto& [option, game] : given_) {
      if (game != game_) throw InputError(fmt::format("{} is for hangjury play {}", option, game));
    }
    evil_.dictionaries = classic_.dictionaries = dictionaries_;
    if (game_ == "evil") return playEvil(evil_);
    playClassic(classic_);
    return kPassed;
  }

 private:
  std::vector<Option> evilOptions() {
    std::vector<Option> all{
        {"--show-count", "", "Show the number of words left", into(evil_.showCount)},
        {"--explain", "", "Show the families after each guess, and any rule that is broken",
         into(evil_.explain)}};
    std::ranges::copy(evil_.flags.runningOptions(), std::back_inserter(all));
    return all;
  }

  std::vector<Option> classicOptions() {
    const auto takeRounds = [this](const std::string& text) {
      classic_.rounds = static_cast<int>(wholeNumber("--rounds", text, 1, 1'000'000));
    };
    const auto takeSeed = [this](const std::string& text) {
      classic_.seed = wholeNumber("--seed", text, 0, std::numeric_limits<uint64_t>::max());
    };
    return {{"--rounds", "N", "How many rounds to play (default: 10)", takeRounds},
            {"--lang", "CODE", "The language to play in", into(classic_.language), {"en", "sk"}},
            {"--seed", "N", "The same seed draws the same secrets", takeSeed},
            {"--ignore-accents", "", "Let L reveal Ľ", into(classic_.ignoreAccents)}};
  }

  /// Adds options that only one game has, so that using them with the other can be refused.
  void addFor(const std::string& game, std::vector<Option> options, std::vector<Option>& all) {
    for (Option& option : options) {
      option.help = game + ": " + option.help;
      option.take = [this, game, name = option.names,
                     take = option.take](const std::string& value) {
        given_.emplace_back(name, game);
        take(value);
      };
      all.push_back(std::move(option));
    }
  }

  /// `hangjury play PATH` is short for `hangjury play evil PATH`.
  void settleGame() {
    std::error_code error;
    if (game_ != "evil" && game_ != "classic") {
      if (!evil_.path.empty() || !std::filesystem::exists(game_, error)) {
        throw InputError(fmt::format("there is no game or file \"{}\"; play evil or classic",
                                     printableLine(game_)));
      }
      evil_.path = game_;
      game_ = "evil";
    }
    if (!evil_.path.empty()) given_.emplace_back("a submission", "evil");
    if (evil_.path.empty() && !evil_.flags.grading.command.empty()) evil_.path = ".";
  }

  std::string game_ = "evil";
  std::vector<std::filesystem::path> dictionaries_;
  std::vector<std::pair<std::string, std::string>> given_;  ///< Options used, each with its game.
  EvilSitting evil_;
  ClassicSitting classic_;
};

}  // namespace

std::unique_ptr<Subcommand> playCommand() { return std::make_unique<PlayCommand>(); }

}  // namespace hangjury
