#include "harness/handouts/checker/recorded_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/handouts/checker/answers.h"
#include "harness/languages/protocol.h"
#include "properties/wording/snippet.h"
#include "reference/support/strings.h"

namespace hangjury::checker {
namespace {

using evil::EvilCheck;
using evil::PlayedCase;
using evil::PlayedScenario;
using evil::Step;

/// Longer games take too long to record with every common mistake, and so give no hints.
constexpr size_t kMostTurnsWithMistakes = 12;

bool isKept(const evil::EvilVerdict& verdict) {
  return !verdict.breach && (verdict.cases > 0 || verdict.trivial);
}

bool reads(const EvilCheck& check, const PlayedScenario& played) {
  return std::ranges::count(check.use.reads, played.purpose) > 0;
}

DiagnosisBits everyVariantOf(const EvilCheck& check) {
  int variants = 0;
  for (const auto& diagnosis : check.diagnoses) variants += diagnosis.variants;
  return (DiagnosisBits{1} << variants) - 1;
}

/// `breach` is null at a step that keeps the rule.
DiagnosisBits diagnosesOf(const EvilCheck& check, const Step& step, const evil::Breach* breach) {
  DiagnosisBits bits = 0;
  DiagnosisBits bit = 1;
  for (const auto& diagnosis : check.diagnoses) {
    for (int variant = 0; variant < diagnosis.variants; ++variant, bit <<= 1) {
      const bool fits = diagnosis.explains != nullptr
                            ? diagnosis.explains({step, breach != nullptr, variant})
                            : breach == nullptr || breach->symptom == diagnosis.id;
      bits |= fits ? bit : 0;
    }
  }
  return bits;
}

/// The kind of choice that a guess puts to the code, for mistakes that no diagnosis names: the
/// level and turn, or else which two short patterns tie.
std::string choiceAt(const Step& guess, const evil::TestCase& testCase) {
  constexpr int kLongestTiedPattern = 3;
  if (guess.families.size() < 2) return "";
  if (!guess.rules->isHardest(*guess.setup)) {
    return fmt::format("level {} turn {} of {}", guess.setup->difficulty, guess.accepted.size(),
                       guess.leads ? 0 : testCase.game.guesses.size());
  }
  const std::vector<const evil::Family*> tied = evil::largestOf(guess.families);
  if (tied.size() != 2 || guess.setup->length > kLongestTiedPattern ||
      testCase.purpose != evil::Purpose::Steps) {
    return "";
  }
  return fmt::format("{} ties with {}", join(evil::positionsOf(tied[0]->symbols, guess.letter), ""),
                     join(evil::positionsOf(tied[1]->symbols, guess.letter), ""));
}

/// A run of calls that belong to one step.
struct StepCalls {
  size_t manager;
  size_t turn;
  size_t begin;
  size_t end;
};

std::vector<StepCalls> stepCallsOf(const Scenario& scenario) {
  std::vector<StepCalls> all;
  std::array<size_t, 2> turns{};
  for (size_t i = 0; i < scenario.calls.size(); ++i) {
    const Call& call = scenario.calls[i];
    const size_t turn = turns.at(call.manager) += call.method == Method::Record ? 1 : 0;
    if (all.empty() || all.back().manager != call.manager || all.back().turn != turn) {
      all.push_back({call.manager, turn, i, i});
    }
    all.back().end = i + 1;
  }
  return all;
}

/// Records one step of a case that the reference has played.
class StepRecorder {
 public:
  struct Judge {
    const std::vector<EvilCheck>& checks;
    const std::string& language;
    const Dialect& dialect;
    const Abilities& abilities;
  };

  StepRecorder(const Judge& judge, const PlayedCase& right, size_t scenario, StepCalls calls)
      : judge_(judge),
        right_(right),
        scenario_(scenario),
        played_(right.scenarios()[scenario]),
        calls_(calls),
        step_(played_.steps[calls.manager][calls.turn]),
        withMistakes_(!evil::isHeavy(*step_.setup) && right.turns() <= kMostTurnsWithMistakes) {}

  /// `requests` has the line that begins the scenario, and then one for each call.
  RecordedStep record(const std::vector<std::string>& requests) const {
    RecordedStep recorded;
    for (const EvilCheck& check : judge_.checks) {
      if (withMistakes_ && reads(check, played_) && isKept(check.judge(step_))) {
        recorded.passedBy[check.id] = diagnosesOf(check, step_, nullptr);
      }
    }
    if (calls_.begin == 0) {
      RecordedCall& loading = recorded.calls.emplace_back(RecordedCall{
          requests[0], "The code that runs when your class is loaded", snippetOf(0), "done"});
      for (const Answer& answer : loadingFailures())
        loading.effects[answer.key] = effectOf(0, answer);
    }
    for (size_t i = calls_.begin; i < calls_.end; ++i) {
      if (played_.trace[i].result == Result::NotMade) continue;
      recorded.calls.push_back(recordCall(i, requests[i + 1]));
    }
    return recorded;
  }

 private:
  Method methodAt(size_t index) const { return played_.scenario.calls[index].method; }

  RecordedCall recordCall(size_t index, const std::string& request) const {
    const Call& call = played_.scenario.calls[index];
    const Outcome& right = played_.trace[index];
    RecordedCall recorded{.request = request,
                          .wording = call.method == Method::ReadDictionary
                                         ? "Reading the caller's dictionary"
                                         : judge_.dialect.call(call, *step_.setup),
                          .snippet = snippetOf(index),
                          .rightKey = keyOfOutcome(right)};
    for (const Answer& answer : otherAnswers(step_, call, right, withMistakes_)) {
      // Most values are new objects, which matters only in a second call.
      if (answer.key == "new" && !isSecondCall(index)) continue;
      Effect effect = effectOf(index, answer);
      if (answer.kind == Answer::Remark && effect.blames.empty()) continue;
      recorded.effects[answer.key] = std::move(effect);
    }
    return recorded;
  }

  bool isSecondCall(size_t index) const {
    for (size_t earlier = calls_.begin; earlier < index; ++earlier) {
      if (repeats(index, earlier)) return true;
    }
    return false;
  }

  /// It leaves out the calls that only look, unless they are what the game is about.
  std::string snippetOf(size_t index) const {
    Demonstration shown{.scenario = {played_.scenario.managers}};
    const auto show = [&](size_t i) {
      shown.scenario.calls.push_back(played_.scenario.calls[i]);
      shown.trace.push_back(played_.trace[i]);
    };
    for (size_t i = 0; i < index; ++i) {
      const bool looks = isAccessor(methodAt(i)) || methodAt(i) == Method::ReadDictionary;
      if (!looks || played_.purpose == evil::Purpose::CallOrder) show(i);
    }
    if (played_.trace[index].sameObject && isSecondCall(index)) show(index);
    show(index);
    return writeSnippet(shown, judge_.dialect, "@REMARK@");
  }

  /// Whether the call threw, hung or the like where it should not have, or the other way round.
  bool endsOtherwise(size_t index, const Answer& answer) const {
    const bool isMove = !isAccessor(methodAt(index));
    return answer.kind == Answer::Different &&
           (answer.outcome.endedTheRun() ||
            (isMove && !(answer.outcome.returned() && played_.trace[index].returned())));
  }

  Effect::Rank rankOf(size_t index, const Answer& answer) const {
    if (answer.kind == Answer::Remark || endsOtherwise(index, answer)) return Effect::Completion;
    if (&played_.trace[index] == step_.witness()) return Effect::KeptFamily;
    if (methodAt(index) == Method::Record) return Effect::GuessResult;
    return methodAt(index) == Method::GuessesLeft ? Effect::GuessesLeft : Effect::Report;
  }

  /// Whether the call at `other` gives the same answer as the one at `index`.
  bool repeats(size_t other, size_t index) const {
    const auto asked = [&](size_t i) {
      const Call& call = played_.scenario.calls[i];
      return std::tuple(call.method, call.letter, call.length);
    };
    return other >= index && other < calls_.end && asked(other) == asked(index);
  }

  /// The case with one answer changed, and cut off where nothing more could be learnt from it.
  PlayedCase withAnswer(size_t index, const Answer& answer, bool endsGame) const {
    const bool isLast = scenario_ + 1 == right_.scenarios().size();
    std::vector<Scenario> scenarios;
    std::vector<Trace> traces;
    for (const PlayedScenario& played : right_.scenarios()) {
      scenarios.push_back(played.scenario);
      if (!endsGame || traces.size() <= scenario_) traces.push_back(played.trace);
    }
    Trace& trace = traces[scenario_];
    for (size_t i = calls_.begin; i < calls_.end; ++i) {
      if (i == index || (repeats(i, index) && answer.kind != Answer::Remark)) {
        trace[i] = answer.outcome;
        trace[i].sameObject = i == index ? answer.outcome.sameObject : played_.trace[i].sameObject;
      } else if (answer.family != nullptr) {
        trace[i] = answerWhenKeeping(*answer.family, step_, methodAt(i), trace[i]);
      }
    }
    if (endsOtherwise(index, answer)) {
      trace.resize(index + 1);
    } else if (endsGame) {
      trace.resize(calls_.end);
    } else if (isLast && step_.next != nullptr && step_.next->next != nullptr) {
      trace.resize(played_.indexOf(step_.next->next->outcome));
    }
    return {right_.testCase(), scenarios, traces, *step_.rules, judge_.abilities};
  }

  Effect effectOf(size_t index, const Answer& answer) const {
    Effect effect{.rank = rankOf(index, answer)};
    effect.endsGame = answer.kind == Answer::Different && effect.rank != Effect::Report &&
                      effect.rank != Effect::GuessResult;
    const PlayedCase changed = withAnswer(index, answer, effect.endsGame);
    for (size_t scenario = scenario_; scenario < changed.scenarios().size(); ++scenario) {
      const PlayedScenario& played = changed.scenarios()[scenario];
      for (size_t manager = 0; manager < played.steps.size(); ++manager) {
        const std::vector<Step>& rightSteps = right_.scenarios()[scenario].steps[manager];
        for (size_t turn = 0; turn < played.steps[manager].size(); ++turn) {
          const Step& step = played.steps[manager][turn];
          if (scenario == scenario_ && played.indexOf(step.outcome) < calls_.begin) continue;
          judgeAgain(step, rightSteps.at(turn), index, answer, effect);
        }
      }
    }
    for (const EvilCheck& check : judge_.checks) {
      for (const Blame& blame : effect.blames) {
        if (std::ranges::count(check.needs, blame.check) > 0) effect.spoils.insert(check.id);
      }
    }
    if (effect.endsGame || answer.kind == Answer::Remark) effect.spoils.clear();
    return effect;
  }

  /// A breach at the changed call is the answer's own. Any other change of verdict only shows that
  /// the recorded answers no longer hold for that check.
  void judgeAgain(const Step& step, const Step& rightStep, size_t index, const Answer& answer,
                  Effect& effect) const {
    for (const EvilCheck& check : judge_.checks) {
      if (!reads(check, *step.played)) continue;
      const evil::EvilVerdict verdict = check.judge(step);
      if (verdict.breach && &rightStep == &step_ &&
          (answer.family != nullptr || repeats(step.played->indexOf(verdict.breach->at), index))) {
        effect.blames.push_back(blameOf(check, step, *verdict.breach, index, answer));
      } else if (verdict.breach ||
                 (!effect.endsGame && !isKept(verdict) && isKept(check.judge(rightStep)))) {
        effect.spoils.insert(check.id);
      }
    }
  }

  Blame blameOf(const EvilCheck& check, const Step& step, const evil::Breach& breach, size_t index,
                const Answer& answer) const {
    const Outcome& outcome = breach.expected;
    const std::string expected = outcome.result != Result::Done
                                     ? judge_.dialect.value(outcome, methodAt(index))
                                 : outcome.sameObject ? "the same object"
                                                      : "a normal return";
    const AnswerWording got = wordingOf(answer, methodAt(index), judge_.dialect, judge_.language);
    const bool tellsMistakes = withMistakes_ || answer.kind == Answer::Remark;
    return {.check = check.id,
            .symptom = std::string(breach.symptom),
            .diagnoses = tellsMistakes ? diagnosesOf(check, step, &breach) : everyVariantOf(check),
            .remark = fmt::format("expected {}, got {}", expected, got.value),
            .message = fmt::format("@CALL@ {}; expected {}. {}", got.deed, expected, breach.why)};
  }

  const Judge& judge_;
  const PlayedCase& right_;
  size_t scenario_;
  const PlayedScenario& played_;
  StepCalls calls_;
  const Step& step_;
  bool withMistakes_;
};

/// Every game begins from a fresh state, so that state which managers share shows in one check.
std::vector<std::string> requestsOf(Scenario scenario, const Rules& rules) {
  Greeting knowsEveryKind;
  for (size_t kind = 0; kind < kCollectionKeys.size(); ++kind) {
    knowsEveryKind.furtherKinds.insert(static_cast<Collection>(kind));
  }
  scenario.fresh = true;
  std::string requests;
  writeScenario(scenario, rules, true, knowsEveryKind, requests);
  return splitLines(requests);
}

}  // namespace

GameRecorder::GameRecorder(const Rules& rules, const std::string& language,
                           const Abilities& abilities)
    : rules_(rules), language_(language), dialect_(language, rules), abilities_(abilities) {
  abilities_.also = false;  // The runners call only members that have a role.
  for (const EvilCheck& check : evil::behaviorChecks(rules_)) {
    if (check.judge == nullptr || !appliesTo(check, abilities_)) continue;
    (check.tolerated > 0 ? wholeGameChecks_ : checks_).push_back(check);
  }
}

bool GameRecorder::catchesMore(const evil::TestCase& testCase) {
  bool isNew = false;
  const auto played = playedRightly(testCase, rules_, abilities_);
  for (const EvilCheck& check : checks_) {
    played->forEachStep(check.use, [&](const Step& step) {
      if (check.judge(step).cases == 0) return;
      if (step.isGuess()) isNew |= choicesPut_.emplace(&check, choiceAt(step, testCase)).second;
      const DiagnosisBits ruledOut = ~diagnosesOf(check, step, nullptr) & everyVariantOf(check);
      const auto [before, isFirst] = ruledOut_.try_emplace({&check, step.variant});
      isNew |= isFirst || (ruledOut & ~before->second) != 0;
      before->second |= ruledOut;
    });
  }
  return isNew;
}

RecordedGame GameRecorder::record(const evil::TestCase& testCase) const {
  const auto right = playedRightly(testCase, rules_, abilities_);
  const StepRecorder::Judge judge{checks_, language_, dialect_, abilities_};
  RecordedGame game;
  for (size_t i = 0; i < right->scenarios().size(); ++i) {
    const PlayedScenario& played = right->scenarios()[i];
    const std::vector<std::string> requests = requestsOf(played.scenario, rules_);
    for (const StepCalls& calls : stepCallsOf(played.scenario)) {
      if (calls.turn >= played.steps[calls.manager].size()) continue;
      game.push_back(StepRecorder(judge, *right, i, calls).record(requests));
    }
  }
  return game;
}

}  // namespace hangjury::checker
