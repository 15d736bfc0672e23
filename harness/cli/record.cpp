#include <unistd.h>

#include <iostream>

#include "golden/transcript.h"
#include "harness/cli/console_session.h"
#include "harness/cli/subcommand.h"
#include "harness/cli/terminal.h"
#include "harness/grading/syllabus.h"
#include "reference/reference.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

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
        {"--dictionary", "FILE", "The word list", into(dictionary_), {}, false, true},
        {"--show-count", "", "Show the number of words left", show(ShowCount::Number)},
        {"--show-words", "", "Show the number of words left, and the words", show(ShowCount::List)},
        {"--rubric", "FILE", "Take the welcome line and the contract from this rubric",
         into(grading_.rubric)},
        {"-o,--output", "FILE", "Write the transcript here (default: standard output)",
         into(output_)}};
  }

  int run() override {
    const Rubric rubric = rubricFor(grading_, "evil");
    game_.greeting = rubric.welcome + "\n\n";
    game_.setup.dictionary = readDictionary(dictionary_).words;
    std::ostream nowhere(nullptr);
    ConsoleSession session{std::cin, ::isatty(STDIN_FILENO) != 0 ? std::cerr : nowhere};
    const std::optional<ConsoleOutput> log = session.play(game_, *makeReference(rubric.contract));
    if (!log)
      throw InputError(
          "the input ended before it gave a length (1 or more) and a maximum (0 or more)");
    if (log->wantsGuess)
      tell("the input ended before the game did, so the transcript stops at a prompt");
    deliver(output_, log->text + (log->wantsGuess ? "\n" : ""));
    return kPassed;
  }

 private:
  ConsoleGame game_;
  GradingOptions grading_;
  std::string dictionary_;
  std::string output_;
};

}  // namespace

std::unique_ptr<Subcommand> recordCommand() { return std::make_unique<RecordCommand>(); }

}  // namespace hangjury
