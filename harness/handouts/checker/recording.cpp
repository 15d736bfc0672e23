#include "harness/handouts/checker/recording.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "harness/course/points.h"
#include "harness/handouts/checker/file_patterns.h"
#include "harness/handouts/checker/recorded_game.h"
#include "harness/handouts/course_rules.h"
#include "harness/handouts/starter.h"
#include "harness/languages/api_description.h"
#include "harness/languages/wire.h"
#include "harness/scorecard/scoring.h"
#include "harness/scorecard/student_view.h"
#include "properties/evil/games/plan.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::checker {
namespace {

constexpr size_t kMostRecordedWords = 2000;

/// Words and guesses together. A later game is of use only if a student can follow it.
constexpr size_t kMostPiecesOfLaterGame = 8;

/// Of a check that is judged on the source, where each is another place to mend.
constexpr int kMostBreachesShown = 4;

/// The small cases of the plan's core, which holds the rare shapes, and each later case that
/// catches something that no simpler one does. The simplest come first.
std::vector<evil::TestCase> chooseGames(uint64_t seed, GameRecorder& recorder) {
  evil::Plan plan = evil::makePlan(seed, false, recorder.rules());
  // The plan keeps the first game of a shape, but a student is better served by the simplest.
  std::ranges::move(evil::drawnCases(seed, false, recorder.rules()),
                    std::back_inserter(plan.later));
  for (auto* cases : {&plan.core, &plan.later}) {
    std::erase_if(*cases, [](const auto& one) { return one.purpose == evil::Purpose::Also; });
  }
  std::vector<evil::TestCase> chosen;
  for (const evil::TestCase& testCase : plan.core) {
    if (testCase.game.setup.dictionary->size() > kMostRecordedWords) continue;
    recorder.catchesMore(testCase);
    chosen.push_back(testCase);
  }
  std::erase_if(plan.later, [](const evil::TestCase& one) {
    const Setup& setup = one.game.setup;
    return evil::isHeavy(setup) ||
           setup.dictionary->size() + one.game.guesses.size() > kMostPiecesOfLaterGame;
  });
  std::ranges::stable_sort(plan.later, evil::isSimpler);
  for (const evil::TestCase& testCase : plan.later) {
    if (recorder.catchesMore(testCase)) chosen.push_back(testCase);
  }
  std::ranges::stable_sort(chosen, evil::isSimpler);
  return chosen;
}

/// Lines of one kind that are written once, and known by their numbers after that.
struct NumberedLines {
  std::string numberOf(const std::vector<std::string>& fields) {
    std::string key;
    for (const std::string& field : fields) key.append(field) += '\0';
    const auto [entry, isNew] = numbers.try_emplace(std::move(key), numbers.size());
    if (isNew) text += wireLine(verb, fields);
    return std::to_string(entry->second);
  }

  std::string verb;
  std::string text;
  std::unordered_map<std::string, size_t> numbers;
};

/// The points of each check that applies.
std::map<std::string, double> worthOfChecks(const GradingSetup& setup, const Language& language) {
  Scorecard card;
  for (const CheckInfo& check : setup.checks) {
    card.checks.push_back(
        {findingFor(check, setup.applies(check, language) ? Status::Pass : Status::Skipped)});
  }
  applyRubric(card, setup.rubric);
  std::map<std::string, double> worth;
  for (const ScoredCheck& check : withoutHiddenChecks(card).checks)
    worth[check.id] = check.maxScore;
  return worth;
}

/// The checker runs no transcripts or course tests, reads no reflection and gives no advice.
bool isCheckedOffline(const CheckInfo& check) {
  return isAmong(check.group, {"build", "behavior", "style"});
}

/// It states what the rubric says, since only grading can tell what a mistake will cost.
std::string sentenceOnStakes(double own, double wholeGames) {
  const auto points = [](double number) {
    return pointsText(number) + (number == 1 ? " point" : " points");
  };
  std::string sentence = own > 0 ? "In grading, this check is worth " + points(own) + "." : "";
  if (wholeGames == 0) return sentence;
  return fmt::format("{} The checks on whole games, worth {}, can fail along with it.", sentence,
                     points(wholeGames));
}

std::string factOf(std::string_view check, std::string_view how) {
  return how == engine::kAnyhow ? std::string(check) : fmt::format("{}/{}", check, how);
}

class RecordingWriter {
 public:
  RecordingWriter(const GradingSetup& setup, const std::string& language)
      : setup_(setup),
        rubric_(setup.rubric),
        language_(languageNamed(language)),
        recorder_(rubric_.rules(), language, language_.abilities) {
    for (const CheckInfo& check : setup_.checks) {
      const bool isWanted = setup_.wants(check.id) || check.id == "compiles";
      const Visibility visibility = visibilityOf(rubric_, check);
      if (isWanted && setup_.applies(check, language_) && visibility != Visibility::Hidden &&
          (check.group != "behavior" || judgeOf(check.id) != nullptr)) {
        shown_[check.id] = visibility;
      }
    }
  }

  std::string write() {
    const std::vector<evil::TestCase> cases = chooseGames(rubric_.seed, recorder_);
    for (const evil::TestCase& testCase : cases) writeGame(testCase);
    writeSettings();
    writeSentences(cases.size());
    writeChecks();
    return head_ + texts_.text + blames_.text + effects_.text + games_;
  }

 private:
  const evil::EvilCheck* judgeOf(const std::string& id) const {
    const auto judge = std::ranges::find(recorder_.checks(), id, &evil::EvilCheck::id);
    return judge == recorder_.checks().end() ? nullptr : &*judge;
  }

  std::string fileName() const { return stubNames(rubric_, language_.name).at(0); }

  void set(const std::map<std::string, std::string>& values) {
    for (const auto& [name, value] : values) head_ += wireLine("set", {name, value});
  }

  void writeSettings() {
    Rules rules = rubric_.rules();
    for (Member& member : rules.api.members) {
      if (member.result.empty() && language_.name == "python") member.name = "__init__";
    }
    const StyleSettings& style = rubric_.style;
    std::string styleFields =
        fmt::format("{} {:d} {:d} {:d}", style.maxMethodLines, style.countBlankLines,
                    style.countCommentLines, style.countBraceLines);
    appendFields(styleFields, style.forbidden);
    set({{"class", rubric_.api.className},
         {"file", fileName()},
         {"current-folders", currentFoldersPattern()},
         {"api", describeApi(rules, {})},
         {"release", std::to_string(rubric_.javaRelease)},
         {"style", styleFields},
         {"megabytes", std::to_string(rubric_.memoryMegabytes)}});
    for (const std::string& pattern : classFilePatterns(fileName())) {
      head_ += wireLine("prefer", {pattern});
    }
    for (const auto& [path, text] : rubric_.api.supplied) {
      head_ += wireLine("supplied", {path, text});
    }
  }

  void writeSentences(size_t games) {
    std::string closing = fmt::format(
        "This is practice, and no grade. It played @GOT@ of {} small games.\n"
        "Grading plays many more games, and some on a large dictionary.",
        games);
    if (shown_.contains("reflection")) {
      closing += fmt::format("\nIt also wants {} words or more in reflection.txt.",
                             rubric_.reflectionWords);
    }
    if (const std::string note = noteOnCourseTests(setup_, language_.name); !note.empty()) {
      closing.append("\n").append(trimmed(note));
    }
    set({{"no-file", fmt::format("There is no {} in @GOT@.", fileName())},
         {"many-files",
          fmt::format("There are different versions of {}, and nothing says which to check: "
                      "@GOT@. Keep only one.",
                      rubric_.api.className)},
         {"not-text", fmt::format("@GOT@ is {}.", kNotText)},
         {"errors", "The code does not compile. Start with the first error."},
         {"not-loaded",
          "Python hung or was ended while it loaded the file. Look at the code that is outside all methods."},
         {"no-class",
          fmt::format(
              "The file must declare the class {}. The name must be exact, capitals included.",
              rubric_.api.className)},
         {"checked", "Checked @GOT@."},
         {"stopped", "It stopped early, because your code hung, crashed or was very slow."},
         {"closing", closing}});
  }

  void writeChecks() {
    for (const std::string_view stage : kStageTitles) {
      std::string lines;
      for (const CheckInfo& check : setup_.checks) {
        if (isCheckedOffline(check) && shown_.contains(check.id) && titleOf(check.stage) == stage) {
          lines += lineOfCheck(check) + linesOfHints(check.id);
        }
      }
      if (lines.empty()) continue;
      head_ += wireLine(
          "stage", {fmt::format("PASS  {}", stage), fmt::format("WAIT  {}: not tested yet", stage),
                    fmt::format("FAIL  {}: ", stage)});
      head_ += lines;
    }
  }

  std::string lineOfCheck(const CheckInfo& check) {
    const bool isBuild = check.group == "build";
    std::vector<std::string> after;
    if (!isBuild) after = {"compiles", "interface"};
    for (const engine::Link& link : linksOf(check.id)) {
      if (link.effect == engine::Link::Fold) after.emplace_back(link.cause);
    }
    const bool isPlayed = played_.contains(check.id);
    const int breaches = shown_.at(check.id) != Visibility::All ? 0
                         : isPlayed                             ? 1
                                                                : kMostBreachesShown;
    // What a slip costs depends on whether the grader can mend it.
    const double own = isBuild ? 0 : worth_[check.id];
    const double games = worthOfWholeGames(check.id);
    return wireLine("check", {check.id, fmt::format("FAIL  {}   {}", check.id, check.title),
                              std::to_string(breaches), isPlayed ? "1" : "0",
                              std::to_string(toHundredths(own + games)),
                              sentenceOnStakes(own, games), join(after, ",")});
  }

  /// That of all the checks on whole games if they can fail along with this one, and otherwise 0.
  double worthOfWholeGames(const std::string& id) {
    double points = 0;
    bool follows = false;
    for (const evil::EvilCheck& check : recorder_.wholeGameChecks()) {
      points += worth_[check.id];
      follows |= std::ranges::count(check.links, id, &engine::Link::how) > 0;
    }
    return follows ? points : 0;
  }

  std::string linesOfHints(const std::string& id) const {
    if (judgeOf(id) == nullptr) return "";
    std::string lines;
    int first = 0;
    for (const auto& diagnosis : judgeOf(id)->diagnoses) {
      const DiagnosisBits bits = ((DiagnosisBits{1} << diagnosis.variants) - 1) << first;
      const std::string hint =
          shown_.at(id) == Visibility::Verdict ? "" : "Hint: " + diagnosis.hint;
      lines += wireLine("hint", {id, std::to_string(bits), factOf(id, diagnosis.id), hint});
      first += diagnosis.variants;
    }
    return lines;
  }

  void writeGame(const evil::TestCase& testCase) {
    games_ += "game\n";
    for (const RecordedStep& step : recorder_.record(testCase)) {
      std::vector<std::string> fields;
      for (const auto& [check, bits] : step.passedBy) {
        played_.insert(check);
        if (shown_.contains(check)) fields.insert(fields.end(), {check, std::to_string(bits)});
      }
      games_ += wireLine("step", fields);
      for (const RecordedCall& call : step.calls) writeCall(call);
    }
  }

  void writeCall(const RecordedCall& call) {
    std::vector<std::string> fields{call.request, call.rightKey, texts_.numberOf({call.wording}),
                                    lineNumbers(call.snippet)};
    for (const auto& [key, effect] : call.effects) {
      fields.insert(fields.end(), {key, effectNumber(effect)});
    }
    games_ += wireLine("call", fields);
  }

  std::string effectNumber(const Effect& effect) {
    std::vector<std::string> spoils;
    std::ranges::copy_if(effect.spoils, std::back_inserter(spoils),
                         [&](const std::string& check) { return shown_.contains(check); });
    std::vector<std::string> fields{std::to_string(effect.rank), effect.endsGame ? "1" : "0",
                                    join(spoils, ",")};
    for (const Blame& blame : effect.blames) {
      if (!shown_.contains(blame.check)) continue;
      const bool inFull = shown_.at(blame.check) == Visibility::All;
      fields.push_back(blames_.numberOf({blame.check, factOf(blame.check, blame.symptom),
                                         std::to_string(blame.diagnoses), factsThatExcuse(blame),
                                         texts_.numberOf({inFull ? blame.remark : ""}),
                                         texts_.numberOf({inFull ? blame.message : ""})}));
    }
    return effects_.numberOf(fields);
  }

  /// Those under which the grader would take the breach for another check's, or not judge it.
  std::string factsThatExcuse(const Blame& blame) const {
    std::vector<std::string> facts;
    for (const engine::Link& link : linksOf(blame.check)) {
      if (link.effect != engine::Link::Fold &&
          isAmong(link.how, {engine::kAnyhow, blame.symptom})) {
        facts.push_back(factOf(link.cause, link.causeHow));
      }
    }
    return join(facts, ",");
  }

  std::vector<engine::Link> linksOf(const std::string& id) const {
    return judgeOf(id) == nullptr ? std::vector<engine::Link>() : judgeOf(id)->links;
  }

  std::string lineNumbers(const std::string& text) {
    std::vector<std::string> numbers = splitLines(text);
    for (std::string& line : numbers) line = texts_.numberOf({line});
    return join(numbers, ",");
  }

  const GradingSetup& setup_;
  const Rubric& rubric_;
  const Language& language_;
  GameRecorder recorder_;
  std::map<std::string, double> worth_ = worthOfChecks(setup_, language_);
  std::map<std::string, Visibility> shown_;  ///< The checks of which the checker may speak.
  std::set<std::string> played_;
  std::string head_;
  NumberedLines texts_{"text"};
  NumberedLines blames_{"blame"};
  NumberedLines effects_{"effect"};
  std::string games_;
};

}  // namespace

std::string writeRecording(const GradingSetup& setup, const std::string& language) {
  return RecordingWriter(setup, language).write();
}

}  // namespace hangjury::checker
