#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "properties/evil/checks/check.h"
#include "properties/wording/dialect.h"

namespace hangjury::checker {

/// A bit for each variant of each of a check's diagnoses, in their order.
using DiagnosisBits = uint64_t;

/// A rule that an answer breaks. In its texts a runner fills in `@CALL@`, and `@GOT@` for the
/// value, exception or output that it saw.
struct Blame {
  std::string check;
  std::string symptom;
  DiagnosisBits diagnoses = 0;  ///< The mistakes that would give this answer.
  std::string remark;           ///< For the end of the call's snippet.
  std::string message;
};

/// What the judge makes of one answer, when all the other answers are right.
struct Effect {
  /// A step's answers are weighed in this order, since each means little unless those before it are
  /// right. A count that fits another family is no wrong count.
  enum Rank { Completion, KeptFamily, Report, GuessResult, GuessesLeft };

  Rank rank = Report;
  bool endsGame = false;         ///< The game has left its recorded course.
  std::set<std::string> spoils;  ///< Checks that the rest of this game can no longer put fairly.
  std::vector<Blame> blames;
};

struct RecordedCall {
  std::string request;   ///< A line of the adapter protocol.
  std::string wording;   ///< Such as "record('a')".
  std::string snippet;   ///< With the blank `@REMARK@`.
  std::string rightKey;  ///< See answers.h for keys.
  std::map<std::string, Effect> effects;
};

struct RecordedStep {
  /// For each check that the step puts to the test, the mistakes that would have passed it too.
  std::map<std::string, DiagnosisBits> passedBy;
  std::vector<RecordedCall> calls;
};

using RecordedGame = std::vector<RecordedStep>;

/// Has the reference or the course's solution play cases, and the real checks judge them.
class GameRecorder {
 public:
  GameRecorder(const Rules& rules, const std::string& language, const Abilities& abilities);

  const evil::PreparedRules& rules() const { return rules_; }
  /// Those that judge single steps and can be observed in the language.
  const std::vector<evil::EvilCheck>& checks() const { return checks_; }
  /// Those that sum up whole games, and fail only along with another.
  const std::vector<evil::EvilCheck>& wholeGameChecks() const { return wholeGameChecks_; }

  /// Notes what code that plays this case rightly has shown: rules kept, and mistakes ruled out.
  /// Returns whether any of that is new.
  bool catchesMore(const evil::TestCase& testCase);

  /// Tries each possible answer at each call, and notes the verdicts.
  RecordedGame record(const evil::TestCase& testCase) const;

 private:
  evil::PreparedRules rules_;
  std::string language_;
  Dialect dialect_;
  Abilities abilities_;
  std::vector<evil::EvilCheck> checks_;
  std::vector<evil::EvilCheck> wholeGameChecks_;
  /// By check and variant of play, the mistakes that are ruled out.
  std::map<std::pair<const evil::EvilCheck*, int>, DiagnosisBits> ruledOut_;
  std::set<std::pair<const evil::EvilCheck*, std::string>> choicesPut_;
};

}  // namespace hangjury::checker
