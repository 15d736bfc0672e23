#include "harness/handouts/checker/recording.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/handouts/checker/game_choice.h"
#include "harness/handouts/course_rules.h"
#include "harness/handouts/starter.h"
#include "harness/languages/api_description.h"
#include "harness/languages/wire.h"
#include "harness/scorecard/scoring.h"
#include "harness/scorecard/stages.h"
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

/// The checker runs no transcripts or course tests, and gives no advice.
bool isCheckedOffline(const CheckInfo& check) {
  return check.group != "transcript" && check.group != "test" && check.group != "advice";
}

class RecordingWriter {
 public:
  RecordingWriter(const GradingSetup& setup, const std::string& language)
      : setup_(setup),
        rubric_(setup.rubric),
        language_(languageNamed(language)),
        recorder_(rubric_.rules(), language, language_.abilities) {}

  std::string write() {
    writeSettings();
    writeChecks();
    writeLinks();
    const evil::Plan plan = evil::makePlan(rubric_.seed, false, rubric_.rules());
    for (const evil::TestCase& testCase : chooseGames(plan, recorder_)) {
      writeGame(recorder_.record(testCase));
    }
    return head_ + texts_.text() + effects_.text() + games_;
  }

 private:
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
    const std::map<std::string, std::string> settings{
        {"class", rubric_.api.className},
        {"file", stubNames(rubric_, language_.name).at(0)},
        {"api", describeApi(rules, {}, rubric_.listConstructorAllowed)},
        {"release", std::to_string(rubric_.javaRelease)},
        {"style", styleFields},
        {"megabytes", std::to_string(rubric_.memoryMegabytes)},
        {"reflection-words", std::to_string(rubric_.reflectionWords)}};
    for (const auto& [name, value] : settings) head_ += wireLine("set", {name, value});
    for (const auto& [path, text] : rubric_.api.supplied)
      head_ += wireLine("supplied", {path, text});
  }

  void writeChecks() {
    for (const std::string_view stage : kStageTitles) {
      std::string lines;
      for (const CheckInfo& check : setup_.checks) {
        if (isCheckedOffline(check) && titleOf(stageOf(check.id, check.group)) == stage)
          lines += linesOfCheck(check);
      }
      if (!lines.empty()) head_ += wireLine("stage", {std::string(stage)}) + lines;
    }
  }

  std::string linesOfCheck(const CheckInfo& check) {
    const Visibility visibility = visibilityOf(rubric_, check);
    const auto judged = std::ranges::find(recorder_.checks(), check.id, &evil::EvilCheck::id);
    const bool isJudged = judged != recorder_.checks().end();
    const bool isWanted = setup_.wants(check.id) || check.id == "compiles";
    if (!isWanted || !setup_.applies(check, language_) || visibility == Visibility::Hidden ||
        (check.group == "behavior" && !isJudged)) {
      return "";
    }
    shown_[check.id] = visibility;
    std::string lines = wireLine("check", {check.id, check.title, spelling(visibility)});
    if (!isJudged || visibility == Visibility::Verdict) return lines;
    int first = 0;
    for (const auto& diagnosis : judged->diagnoses) {
      const DiagnosisBits bits = ((DiagnosisBits{1} << diagnosis.variants) - 1) << first;
      lines += wireLine("hint", {check.id, std::to_string(bits), diagnosis.id, diagnosis.hint});
      first += diagnosis.variants;
    }
    return lines;
  }

  void writeLinks() {
    for (const engine::Link& link : evil::attribution().links) {
      const std::vector<std::string> fields{std::string(link.check), std::string(link.how),
                                            std::string(link.cause), std::string(link.causeHow),
                                            link.effect == engine::Link::Fold ? "fold" : "forgive"};
      if (shown_.contains(fields[0]) && shown_.contains(fields[2]))
        head_ += wireLine("link", fields);
    }
  }

  void writeGame(const RecordedGame& game) {
    games_ += "game\n";
    for (const RecordedStep& step : game) {
      std::vector<std::string> fields;
      for (const auto& [check, bits] : step.passedBy) {
        if (shown_.contains(check)) fields.insert(fields.end(), {check, std::to_string(bits)});
      }
      games_ += wireLine("step", fields);
      for (const RecordedCall& call : step.calls) writeCall(call);
    }
  }

  void writeCall(const RecordedCall& call) {
    std::vector<std::string> fields{call.request, call.rightKey, textNumber(call.wording),
                                    lineNumbers(call.snippet), lineNumbers(call.identitySnippet)};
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
      const auto shown = shown_.find(blame.check);
      if (shown == shown_.end()) continue;
      fields.insert(fields.end(), {blame.check, blame.symptom, std::to_string(blame.diagnoses)});
      for (const std::string& text : {blame.expected, blame.actual, blame.why}) {
        fields.push_back(textNumber(shown->second == Visibility::All ? text : ""));
      }
    }
    return effects_.numberOf(wireLine("effect", fields));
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
  std::map<std::string, Visibility> shown_;  ///< The checks that the checker has.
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
