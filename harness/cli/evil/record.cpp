#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <iostream>

#include "golden/transcript.h"
#include "harness/cli/evil/console_session.h"
#include "harness/cli/evil/loaded_implementation.h"
#include "harness/cli/subcommand.h"
#include "harness/cli/terminal.h"
#include "reference/support/disk.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// The most that `readTextFile` reads.
constexpr size_t kLargestLog = 64 * kMebibyte;

/// They stay in the game, as they would in a student's, but may be a file that was misread.
void warnOfOddWords(const Words& words) {
  const auto isOdd = [](const std::string& word) {
    return word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != word.npos;
  };
  const auto first = std::ranges::find_if(words, isOdd);
  if (first == words.end()) return;
  tell(fmt::format(
      R"(warning: the dictionary has {} with more than the letters a to z, such as "{}")",
      counted(std::ranges::count_if(words, isOdd), "word"), shortened(printableValue(*first), 40)));
}

class RecordCommand : public Subcommand {
 public:
  About about() const override {
    return {"record", "Record a golden transcript on the reference",
            "It reads the length, the maximum and the guesses from standard input.\n\nExample:\n"
            "  echo 4 7 e o d c l | hangjury record --dictionary words.txt -o logs/handout.txt"};
  }

  std::vector<Option> options() override {
    const auto show = [this](ShowCount form) {
      return [this, form](const std::string&) { game_.showCount = form; };
    };
    return {
        required({"--dictionary", "FILE", "The word list", into(dictionary_)}),
        {"--show-count", "", "Show the number of words left", show(ShowCount::Number)},
        {"--show-words", "", "Show the number of words left, and the words", show(ShowCount::List)},
        {"--rubric", "FILE", "Take the welcome line and the rules from this rubric",
         into(flags_.grading.rubric)},
        {"-o,--output", "FILE", "Write the transcript here (default: standard output)",
         into(output_)},
        {"--force", "", "Replace that file if it exists", into(force_)}};
  }

  int run() override {
    refuseToOverwrite();
    LoadedImplementation reference("", flags_);
    const Rubric& rubric = reference.rubric();
    game_.blank = rubric.contract.blank;
    game_.greeting = rubric.welcome + "\n\n";
    game_.setup.dictionary = readDictionary(dictionary_).words;
    warnOfOddWords(*game_.setup.dictionary);
    const std::optional<ConsoleOutput> log = play(reference.implementation());
    if (!log)
      throw InputError(
          "the input ended before it gave a length (1 or more) and a maximum (0 or more)");
    requireReplayable(log->text);
    if (log->wantsGuess)
      tell("the input ended before the game did, so the transcript stops at a prompt");
    deliver(output_, log->text + (log->wantsGuess ? "\n" : ""));
    return kPassed;
  }

 private:
  void refuseToOverwrite() const {
    std::error_code noFile;
    if (force_ || output_ == "-" || output_.starts_with("/dev/")) return;
    if (std::filesystem::file_size(output_, noFile) == 0 || noFile) return;
    throw InputError(output_ + " already exists; to replace it, add --force");
  }

  std::optional<ConsoleOutput> play(Implementation& reference) const {
    if (::isatty(STDIN_FILENO) != 0)
      return ConsoleSession{std::cin, std::cerr}.play(game_, reference);
    std::ostream nowhere(nullptr);
    // One guess too many shows whether the game would go past the limit.
    return ConsoleSession{std::cin, nowhere}.playScript(game_, reference, kMostGuesses + 1);
  }

  static void requireReplayable(const std::string& log) {
    const std::string name = "nothing was written, since it could not be replayed: the log";
    if (log.size() >= kLargestLog) {
      throw InputError(fmt::format("{} would be over {} MiB", name, kLargestLog / kMebibyte));
    }
    parseLog(name, requireText(log, name));
  }

  ConsoleGame game_;
  GradingFlags flags_;
  std::string dictionary_;
  std::string output_;
  bool force_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> recordCommand() { return std::make_unique<RecordCommand>(); }

}  // namespace hangjury
