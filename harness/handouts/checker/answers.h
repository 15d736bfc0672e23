#pragma once

#include <string>
#include <vector>

#include "properties/evil/step.h"
#include "properties/wording/dialect.h"

namespace hangjury::checker {

/// Something that a submission might do at one call.
///
/// A runner looks a reply up by keys that grow ever wider, and takes the first that was recorded:
///
///     items b a     like-items a b     letters ab     items
///     text - a      like-text -a       letters a      text
///     threw GuessAlreadyMadeException  threw other    threw
///
/// So an answer with a wide key stands for all the replies that no narrower key has taken.
struct Answer {
  enum Kind {
    Remark,    ///< The right value, but the call also did something, such as printing.
    Restated,  ///< The right value in another order or spacing, or another word that remains.
    Different,
  };

  std::string key;
  Outcome outcome;
  Kind kind = Different;
  /// If it shows that another family was kept, that family. The step's other calls then follow it.
  const evil::Family* family = nullptr;
};

/// How a student is told of an answer. `@GOT@` stands for what only the runner will see.
struct AnswerWording {
  std::string deed;   ///< To follow the call: "returned [@GOT@]".
  std::string value;  ///< To follow "got": "[@GOT@]".
};

AnswerWording wordingOf(const Answer& answer, Method method, const Dialect& dialect,
                        const std::string& language);

/// The narrowest key of an outcome.
std::string keyOfOutcome(const Outcome& outcome);

/// Answers other than `right`, each with a key of its own. They cover every possible reply, and
/// `withMistakes` adds those that common mistakes give, which tell the diagnoses apart.
std::vector<Answer> otherAnswers(const evil::Step& step, const Call& call, const Outcome& right,
                                 bool withMistakes);

/// Ways in which the submission's code can fail as it is loaded, before the first call.
std::vector<Answer> loadingFailures();

/// What a call of the step gives in place of `right` if the guess keeps `family`.
Outcome answerWhenKeeping(const evil::Family& family, const evil::Step& guess, Method method,
                          const Outcome& right);

}  // namespace hangjury::checker
