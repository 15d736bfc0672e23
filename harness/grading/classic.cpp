#include "harness/grading/classic.h"

#include <fmt/format.h>

#include "golden/classic/replay.h"
#include "harness/languages/classic/console_program.h"
#include "harness/languages/classic/java_game.h"
#include "properties/classic/judge.h"
#include "reference/classic/wording.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

Catalog classicCatalog(const Rubric& /*rubric*/) {
  Catalog catalog = classic::catalog();
  const std::vector<CheckInfo> build = buildChecks();
  catalog.checks.insert(catalog.checks.begin(), build.begin(), build.end());
  return catalog;
}

class ClassicJudge : public BehaviorJudge {
 public:
  ClassicJudge(const Rubric& rubric, bool thorough)
      : options_{rubric.seed, thorough, rubric.budgets, rubric.wording},
        checks_(classic::catalog().checks) {
    if (!rubric.transcripts.empty()) {
      throw InputError("a course's own transcripts can be replayed for Evil Hangman only");
    }
    // Refuses a bad wording now, rather than in the middle of a class.
    [[maybe_unused]] const classic::Wording wording(classic::SpokenLanguage::English,
                                                    rubric.wording);
    options_.statistics = rubric.exercises.statistics;
    options_.categories = rubric.exercises.categories;
    if (rubric.builtInTranscripts) transcripts_ = classic::transcriptChecks();
    std::ranges::copy(transcripts_, std::back_inserter(checks_));
  }

  std::vector<CheckInfo> transcripts() const override { return transcripts_; }

  bool applies(const std::string& id, const Language& language) const override {
    // A whole program has no class to look at, and no constructor to call.
    return language.name == "java" || (id != "interface" && id != "classic-missing-dictionary");
  }

  BehaviorResults play(const Candidate& candidate) const override {
    const double secondsPerLine = options_.budgets.call;
    if (candidate.submission.language != "java") {
      classic::ConsoleProgram program(candidate.cell, candidate.build.adapter, secondsPerLine);
      return judge(program, candidate);
    }
    classic::JavaGame game(candidate.cell, candidate.build, candidate.submission, secondsPerLine);
    BehaviorResults results = game.playable() ? judge(game, candidate) : unplayable();
    results.problems = game.problems();
    return results;
  }

 private:
  BehaviorResults judge(classic::Program& implementation, const Candidate& candidate) const {
    classic::ClassicOptions options = options_;
    options.wants = candidate.wants;
    for (const SourceFile& file : candidate.submission.sources) options.source += file.text;
    if (std::ranges::none_of(checks_, options.wants, &CheckInfo::id)) return {};
    const classic::ClassicJudgement judgement = classic::judge(implementation, options);
    BehaviorResults results{.findings = judgement.findings,
                            .games = judgement.games,
                            .gamesCutShort = judgement.gamesCutShort};
    if (judgement.silent) results.notBegun = "The work is not begun: the game prints nothing.";
    if (!judgement.whyHeld.empty()) results.referrals.push_back({true, judgement.whyHeld});
    for (const std::string& doubt : judgement.doubts) results.referrals.push_back({false, doubt});
    const Budgets& budgets = options.budgets;
    const double seconds = budgets.smallGames + budgets.largeGames + budgets.shrinking +
                           8 * budgets.call + judgement.overtime;
    std::ranges::copy(
        classic::replayTranscripts(implementation, judgement, options.wants,
                                   seconds * (options.thorough ? classic::kThoroughFactor : 1)),
        std::back_inserter(results.findings));
    return results;
  }

  BehaviorResults unplayable() const {
    BehaviorResults results;
    for (const CheckInfo& check : checks_) {
      Finding finding = findingFor(check, Status::Blocked,
                                   "This cannot be tested until a game can be made and started.");
      finding.causedBy = {"interface"};
      results.findings.push_back(std::move(finding));
    }
    return results;
  }

  classic::ClassicOptions options_;
  std::vector<CheckInfo> checks_;  ///< Those that games decide, transcripts included.
  std::vector<CheckInfo> transcripts_;
};

std::vector<std::string> exercisesNotSet(const Rubric& rubric) {
  std::vector<std::string> ids;
  if (!rubric.exercises.statistics) ids.emplace_back("classic-statistics");
  if (!rubric.exercises.categories) ids.emplace_back("classic-category");
  return ids;
}

/// The rows that the exercises add to the starter's table of what to print.
std::string exerciseRows(const Rubric& rubric, const classic::Wording& wording) {
  using classic::Message;
  const auto row = [&](const char* when, const char* what, Message message,
                       const std::vector<std::string>& values) {
    return fmt::format("\n| {} | {}, {} `{}` |", when, what,
                       wording.isReplaced(message) ? "in these words:" : "such as",
                       wording.say(message, values));
  };
  std::string rows;
  if (rubric.exercises.categories) {
    rows +=
        row("In each round", "the category, which is the dictionary file that the secret came from",
            Message::Category, {"animals"});
  }
  if (rubric.exercises.statistics) {
    rows += row("After each round, or at the end", "the rounds won and lost", Message::Tally,
                {"2", "1"});
  }
  return rows;
}

std::map<std::string, std::string> classicMessages(const Rubric& rubric) {
  using classic::Message;
  const classic::Wording wording(classic::SpokenLanguage::English, rubric.wording);
  return {{"ROUND", wording.say(Message::Round, {"1", "10"})},
          {"PUZZLE", wording.say(Message::Puzzle, {"S _ _ _"})},
          {"WRONG_GUESSES", wording.say(Message::WrongGuesses, {"A, B"})},
          {"NONE", wording.say(Message::None)},
          {"PROMPT", wording.say(Message::Prompt)},
          {"INVALID", wording.say(Message::Invalid)},
          {"REPEATED", wording.say(Message::Repeated)},
          {"HIT", wording.say(Message::Hit, {"S"})},
          {"MISS", wording.say(Message::Miss, {"X"})},
          {"STATUS", wording.say(Message::Status, {wording.phraseAfter(3)})},
          {"PHRASE", wording.say(Message::Phrase)},
          {"WON", wording.say(Message::Won, {"SNOW"})},
          {"LOST", wording.say(Message::Lost, {"SNOW"})},
          {"GOODBYE", wording.say(Message::Goodbye)},
          {"EXERCISES", exerciseRows(rubric, wording)}};
}

}  // namespace

Assignment classicAssignment() {
  return {.name = "classic",
          .catalog = classicCatalog,
          .makeJudge = [](const Rubric& rubric, bool thorough) -> std::unique_ptr<BehaviorJudge> {
            return std::make_unique<ClassicJudge>(rubric, thorough);
          },
          .checksThatDoNotApply = exercisesNotSet,
          .messages = classicMessages};
}

}  // namespace hangjury
