#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "golden/replayer.h"
#include "harness/cli/evil/loaded_implementation.h"
#include "harness/cli/terminal.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

class ReplayCommand : public Subcommand {
 public:
  About about() const override {
    return {
        "replay", "Replay one log of the console game",
        "Examples:\n  hangjury replay transcript/tie HangmanManager.java\n"
        "  hangjury replay log1.txt HangmanManager.java --dictionary dictionary.txt\n\n"
        "Exit status: 0 the game matches the log, 1 it differs, 2 bad usage or unreadable input."};
  }

  std::vector<Option> options() override {
    std::vector<Option> all{
        required({"LOG", "FILE",
                  "A log with what the player typed, or a name such as transcript/tie",
                  into(log_)}),
        {"PATH", "PATH", "A submission (default: the reference)", into(path_)},
        repeatable({"--dictionary", "FILE",
                    "A word list to try; repeatable (default: the built-in ones)",
                    into(dictionaries_)})};
    std::ranges::copy(flags_.runningOptions(), std::back_inserter(all));
    return all;
  }

  int run() override {
    LoadedImplementation loaded(path_, flags_);
    const Rubric& rubric = loaded.rubric();
    const Transcript transcript = transcriptToReplay(rubric);
    const std::string name = printableLine(log_);
    if (!transcript.difference.empty()) {
      print(fmt::format(
          "The reference does not reproduce {}, so the log or the dictionary is wrong.{}\n{}\n",
          name, dictionaries_.empty() ? " Name the dictionary with --dictionary." : "",
          transcript.difference));
      return kFailed;
    }
    const Finding finding = replay(transcript, loaded.implementation(),
                                   {rubric.rules(), rubric.budgets, loaded.studentCode()});
    if (finding.status == Status::Pass || finding.status == Status::Skipped) {
      print(finding.status == Status::Pass
                ? fmt::format("{} matches: all {} lines.\n", name, transcript.lines.size())
                : finding.message + "\n");
      return kPassed;
    }
    print(fmt::format("{}: {}\n{}\n", name, finding.message, finding.detail));
    if (!finding.causedBy.empty())
      print("This game breaks: " + join(finding.causedBy, ", ") + "\n");
    return kFailed;
  }

 private:
  /// A file of that name comes first, then the course's own transcripts, then the built-in ones.
  Transcript transcriptToReplay(const Rubric& rubric) const {
    if (std::error_code unreadable; !std::filesystem::exists(log_, unreadable)) {
      std::vector<Transcript> known =
          courseTranscripts(rubric.transcripts, rubric.dictionaries, rubric.rules());
      std::ranges::move(builtInTranscripts(rubric.rules(), rubric.welcome),
                        std::back_inserter(known));
      std::vector<std::string> ids;
      for (const Transcript& transcript : known) {
        ids.push_back(transcriptCheck(transcript.name).id);
        if (log_ == ids.back() || log_ == transcript.name) return transcript;
      }
      if (log_.starts_with("transcript/")) {
        throw InputError(fmt::format("there is no file or transcript {}; the transcripts are {}",
                                     log_, joinedWithAnd(ids)));
      }
    }
    return matchDictionary(parseLog(log_, readTextFile(log_)), dictionariesFor(rubric),
                           rubric.rules());
  }

  std::vector<NamedDictionary> dictionariesFor(const Rubric& rubric) const {
    std::vector<NamedDictionary> lists;
    for (const auto& path : dictionaries_.empty() ? rubric.dictionaries : dictionaries_) {
      lists.push_back(readDictionary(path));
    }
    return lists.empty() ? builtInDictionaries() : lists;
  }

  std::string log_;
  std::string path_;
  std::vector<std::filesystem::path> dictionaries_;
  GradingFlags flags_;
};

}  // namespace

std::unique_ptr<Subcommand> replayCommand() { return std::make_unique<ReplayCommand>(); }

}  // namespace hangjury
