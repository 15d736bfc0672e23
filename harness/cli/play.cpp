#include "harness/cli/play.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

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
         into(submission_)},
        repeatable(
            {"--dictionary", "FILE",
             "A word list; repeatable. classic: each file, or each in a folder, is a category",
             into(dictionaries_)})};
    for (const auto& game : games_) addFor(game->name(), game->options(), all);
    return all;
  }

  int run() override {
    PlayableGame& chosen = settleGame();
    for (const auto& [option, game] : given_) {
      if (game != game_) throw InputError(fmt::format("{} is for hangjury play {}", option, game));
    }
    return chosen.play(submission_, dictionaries_);
  }

 private:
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

  /// `hangjury play PATH` plays the first game on that submission. No other game takes one.
  PlayableGame& settleGame() {
    std::vector<std::string> names;
    for (const auto& game : games_) names.push_back(game->name());
    if (std::ranges::count(names, game_) == 0) {
      std::error_code error;
      if (!submission_.empty() || !std::filesystem::exists(game_, error)) {
        throw InputError(fmt::format("there is no game or file \"{}\"; play {}",
                                     printableLine(game_), join(names, " or ")));
      }
      submission_ = std::exchange(game_, names.front());
    }
    if (!submission_.empty()) given_.emplace_back("a submission", names.front());
    return *games_[std::ranges::find(names, game_) - names.begin()];
  }

  std::vector<std::shared_ptr<PlayableGame>> games_{playableEvil(), playableClassic()};
  std::string game_ = games_.front()->name();
  std::string submission_;
  std::vector<std::filesystem::path> dictionaries_;
  std::vector<std::pair<std::string, std::string>> given_;  ///< Options used, each with its game.
};

}  // namespace

std::unique_ptr<Subcommand> playCommand() { return std::make_unique<PlayCommand>(); }

}  // namespace hangjury
