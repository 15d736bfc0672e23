#include "harness/handouts/checker/recording.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/course/points.h"
#include "harness/handouts/checker/costs.h"
#include "harness/handouts/checker/file_patterns.h"
#include "harness/handouts/checker/game_choice.h"
#include "harness/handouts/course_rules.h"
#include "harness/handouts/starter.h"
#include "harness/languages/api_description.h"
#include "harness/languages/wire.h"
#include "harness/scorecard/scoring.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::checker {
namespace {

/// Lines that are written once, and known by their numbers after that.
class NumberedLines {
 public:
  std::string numberOf(const std::string& line) {
    const auto [entry, isNew] = numbers_.emplace(line, numbers_.size());
    if (isNew) text_ += line;
    return std::to_string(entry->second);
  }

  const std::string& text() const { return text_; }

 private:
  std::map<std::string, size_t> numbers_;
  std::string text_;
};

/// The checker runs no transcripts or course tests, reads no reflection and gives no advice.
bool isCheckedOffline(const CheckInfo& check) {
  return isAmong(check.group, {"build", "behavior", "style"});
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
    const evil::Plan plan = evil::makePlan(rubric_.seed, false, rubric_.rules());
    const std::vector<evil::TestCase> cases = chooseGames(plan, recorder_);
    for (const evil::TestCase& testCase : cases) {
      const auto isSame = [&](const evil::TestCase& one) { return isSameCase(one, testCase); };
      writeGame(testCase, std::ranges::any_of(plan.ordinary, isSame));
    }
    writeSettings(std::ssize(plan.ordinary));
    writeSentences(cases.size());
    writeChecks();
    return head_ + texts_.text() + effects_.text() + games_;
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

  void writeSettings(long ordinaryGames) {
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
         {"megabytes", std::to_string(rubric_.memoryMegabytes)},
         {"many-games", std::to_string(ordinaryGames / 3 + 1)}});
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
         {"cost", "Points that this costs in grading: @GOT@ or more."},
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
      if (!lines.empty()) head_ += wireLine("stage", {std::string(stage)}) + lines;
    }
  }

  std::string lineOfCheck(const CheckInfo& check) {
    const bool isBuild = check.group == "build";
    std::vector<std::string> after;
    if (!isBuild) after = {"compiles", "interface"};
    for (const engine::Link& link : linksOf(check.id)) {
      if (link.effect == engine::Link::Fold) after.emplace_back(link.cause);
    }
    // What a slip costs depends on whether the grader can mend it.
    const std::string cost = isBuild ? "0" : costOf(check.id, Harm::None);
    return wireLine("check", {check.id, fmt::format("FAIL  {}   {}", check.id, check.title),
                              shown_.at(check.id) == Visibility::All ? "1" : "0",
                              played_.contains(check.id) ? "1" : "0", cost, join(after, ",")});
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

  const std::string& costOf(const std::string& id, Harm harm) {
    std::string& cost = costs_[{id, harm}];
    if (cost.empty()) cost = pointsText(costOfFailing(id, harm, setup_, language_));
    return cost;
  }

  void writeGame(const evil::TestCase& testCase, bool isOrdinary) {
    games_ += "game\n";
    for (const RecordedStep& step : recorder_.record(testCase)) {
      std::vector<std::string> fields;
      for (const auto& [check, bits] : step.passedBy) {
        played_.insert(check);
        if (shown_.contains(check)) fields.insert(fields.end(), {check, std::to_string(bits)});
      }
      games_ += wireLine("step", fields);
      for (const RecordedCall& call : step.calls) writeCall(call, isOrdinary);
    }
  }

  void writeCall(const RecordedCall& call, bool inOrdinaryGame) {
    std::vector<std::string> fields{call.request, call.rightKey, textNumber(call.wording),
                                    lineNumbers(call.snippet)};
    for (const auto& [key, effect] : call.effects) {
      const Harm harm = effect.stopsPlayer ? Harm::StopsGame : Harm::SpoilsGame;
      fields.insert(fields.end(), {key, effectNumber(effect, inOrdinaryGame ? harm : Harm::None)});
    }
    games_ += wireLine("call", fields);
  }

  std::string effectNumber(const Effect& effect, Harm harm) {
    std::vector<std::string> spoils;
    std::ranges::copy_if(effect.spoils, std::back_inserter(spoils),
                         [&](const std::string& check) { return shown_.contains(check); });
    std::vector<std::string> fields{std::to_string(effect.rank), effect.endsGame ? "1" : "0",
                                    join(spoils, ",")};
    for (const Blame& blame : effect.blames) {
      if (!shown_.contains(blame.check)) continue;
      const bool inFull = shown_.at(blame.check) == Visibility::All;
      fields.insert(
          fields.end(),
          {blame.check, factOf(blame.check, blame.symptom), std::to_string(blame.diagnoses),
           factsThatExcuse(blame), costOf(blame.check, harm),
           textNumber(inFull ? blame.remark : ""), textNumber(inFull ? blame.message : "")});
    }
    return effects_.numberOf(wireLine("effect", fields));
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
    const auto check = std::ranges::find(checks_, id, &evil::EvilCheck::id);
    return check == checks_.end() ? std::vector<engine::Link>() : check->links;
  }

  std::string textNumber(const std::string& text) {
    return texts_.numberOf(wireLine("text", {text}));
  }

  std::string lineNumbers(const std::string& text) {
    std::vector<std::string> numbers = splitLines(text);
    for (std::string& line : numbers) line = textNumber(line);
    return join(numbers, ",");
  }

  const GradingSetup& setup_;
  const Rubric& rubric_;
  const Language& language_;
  GameRecorder recorder_;
  std::vector<evil::EvilCheck> checks_ = evil::behaviorChecks(evil::PreparedRules(rubric_.rules()));
  std::map<std::string, Visibility> shown_;  ///< The checks of which the checker may speak.
  std::set<std::string> played_;
  std::map<std::pair<std::string, Harm>, std::string> costs_;
  std::string head_;
  NumberedLines texts_;
  NumberedLines effects_;
  std::string games_;
};

}  // namespace

std::string writeRecording(const GradingSetup& setup, const std::string& language) {
  return RecordingWriter(setup, language).write();
}

}  // namespace hangjury::checker
