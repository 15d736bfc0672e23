#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/cli/grading_flags.h"
#include "harness/cli/nearby_files.h"
#include "harness/cli/outputs.h"
#include "harness/cli/terminal.h"
#include "harness/grading/grader.h"
#include "harness/grading/watcher.h"
#include "harness/handouts/gradescope_lateness.h"
#include "harness/languages/command/staging.h"
#include "harness/reports/changes.h"
#include "harness/scorecard/pass_policy.h"
#include "harness/scorecard/scorecard_json.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kWatching = "watching; stop with Ctrl-C";
constexpr std::string_view kClearScreen = "\x1b[H\x1b[2J";

class CheckCommand : public Subcommand {
 public:
  About about() const override {
    return {
        "check", "Grade one submission",
        "Examples:\n"
        "  hangjury check src/\n"
        "  hangjury check work.zip --format text --format json -o scorecard.json\n\n"
        "Exit status: 0 every scored check passed (or --min-score or --baseline was met), 1 not,\n"
        "2 bad usage or unreadable input, 3 a fault of the grader."};
  }

  std::vector<Option> options() override {
    std::vector<Option> all{
        {"PATH", "PATH", "A file, a folder, or a zip or tar archive (default: .)", into(path_)}};
    std::ranges::copy(outputs_.options(), std::back_inserter(all));
    std::ranges::copy(flags_.options(), std::back_inserter(all));
    all.insert(
        all.end(),
        {
            {"--min-score", "PERCENT", "Succeed when the score reaches this",
             [this](const std::string& text) {
               policy_.minScorePercent = percentage("--min-score", text);
             }},
            {"--baseline", "FILE", "Allow the failures that this earlier scorecard has too",
             [this](const std::string& path) { readBaseline(path); }},
            {"--submission-metadata", "FILE",
             "Gradescope's file of that name; its format then applies [late]", into(metadata_)},
            {"--all", "", "On a terminal, show every failure in full, not just the next step",
             into(all_)},
            {"--watch", "", "Check again at each save, and show what was fixed and what broke",
             into(watch_)},
        });
    return all;
  }

  int run() override {
    const bool commandWasTyped = !flags_.grading.command.empty();
    adoptLocalRubric(flags_.grading.rubric);
    flags_.settle();
    flags_.grading.mayLackSolution = true;
    outputs_.settle();
    const Sandbox sandbox(layersFromEnvironment());
    Grader grader(sandbox, flags_.grading);
    Worker worker(grader);
    const Submission submission = takeIn(path_, flags_.intake);
    const GradingSetup& setup = grader.setupFor(submission.assignment);
    if (commandWasTyped && submission.status == Intake::Found) {
      requireScript(flags_.grading.command, submission, setup.rubric);
    }
    if (const auto& policy = setup.rubric.term.late; policy && !metadata_.empty())
      lateness_ = latenessOnGradescope(*policy, metadata_);
    Scorecard card = worker.grade(submission);
    if (submission.sha256 == setup.solutionSha256)
      card.notes.insert(card.notes.begin(), setup.remarksOnSolution.begin(),
                        setup.remarksOnSolution.end());
    for (const std::string& detail : hostDetailsOf(card)) tell("warning: " + detail);
    report(card, submission);
    if (card.status == Grading::NotFound) {
      tell(
          "for another course's version of the assignment, name it with --rubric; for a program in another language, use --command");
    }
    mentionUnusedFiles(setup.wants("reflection") && !submission.reflection);
    if (watch_) watch(Watcher(worker, path_, flags_.intake, submission), card);
    if (card.status == Grading::GraderError) return kGraderFault;
    const Ruling ruling = rulingOn(card, policy_);
    for (const std::string& remark : ruling.remarks) tell(remark);
    return ruling.passes ? kPassed : kFailed;
  }

 private:
  void readBaseline(const std::string& path) {
    const std::string text = readTextFile(path);
    try {
      policy_.baseline = scorecardFromJson(text);
    } catch (const InputError& error) {
      throw InputError(fmt::format("the baseline {}: {}", path, error.what()));
    }
  }

  /// The folder that the scorecard's file names are relative to, from the current one.
  std::string sourcePrefix() const {
    const fs::path folder =
        fs::is_directory(path_) ? fs::path(path_) : fs::path(path_).parent_path();
    const std::string prefix = fs::proximate(folder / ".").string();
    return prefix == "." ? "" : prefix;
  }

  void mentionUnusedFiles(bool lacksReflection) const {
    const fs::path folder = fs::path(".") / sourcePrefix();
    const fs::path project = projectAround(folder);
    if (flags_.grading.rubric.empty()) {
      mentionUnusedRubric(folder);
      if (!project.empty()) mentionUnusedRubric(project);
    }
    if (lacksReflection && !project.empty()) mentionUnusedReflection(project);
  }

  /// The lines that a report may take, leaving two for the command and the prompt; 0 for any.
  size_t rowsToFit() const {
    const std::optional<ScreenSize> size = screenSize();
    return all_ || !size || !outputs_.drawsOnScreen() ? 0 : std::max<size_t>(size->rows, 3) - 2;
  }

  void report(const Scorecard& card, const Submission& submission,
              const std::string& changes = {}) const {
    ReportOptions options{.sourcePrefix = sourcePrefix(),
                          .submissionPath = fs::proximate(path_),
                          .rows = rowsToFit(),
                          .changes = changes,
                          .lateness = lateness_};
    options.sources = pageSourcesOf(submission);
    outputs_.write(policy_.baseline ? withNovelty(card, *policy_.baseline) : card, options);
  }

  [[noreturn]] void watch(Watcher watcher, Scorecard card) const {
    tell(kWatching);
    for (;;) {
      auto [submission, latest] = watcher.gradeNextSave();
      const Scorecard before = std::exchange(card, std::move(latest));
      const size_t rows = rowsToFit();
      const std::string changes =
          describeChanges(withoutHiddenChecks(before), withoutHiddenChecks(card),
                          {.color = wantsColor(), .columns = proseColumns(), .rows = rows});
      print(rows > 0 ? kClearScreen : "\n");
      report(card, submission, changes);
      if (rows > 0) {
        tell(kWatching);
      } else {
        print("\n" + changes);
      }
    }
  }

  std::string path_ = ".";
  GradingFlags flags_;
  Outputs outputs_;
  PassPolicy policy_;
  std::string metadata_;
  Lateness lateness_;
  bool all_ = false;
  bool watch_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> checkCommand() { return std::make_unique<CheckCommand>(); }

}  // namespace hangjury
