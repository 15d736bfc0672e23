#include "properties/evil/checks/check.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

/// The texts are written for a class whose constructor starts the game, and whose blank is a dash.
void reword(std::string& text, const PreparedRules& rules) {
  if (rules.hasStart) {
    const std::string& start = rules.member(Method::Start)->name;
    for (const char* phrase : {"The constructor", "the constructor"})
      text = replaceAll(text, phrase, start);
    text = replaceAll(text, "our constructor", "our " + start);
  }
  if (rules.contract.blank != '-')
    text = replaceAll(replaceAll(text, "dashes", "blanks"), "dash", "blank");
}

}  // namespace

std::vector<EvilCheck> behaviorChecks(const PreparedRules& rules) {
  std::vector<EvilCheck> checks{
      constructorRejects(rules),
      constructorAccepts(rules),
      initialState(rules),
      patternFormat(rules),
      patternLetters(rules),
      patternEmpty(rules),
      patternStored(rules),
      setsStored(rules),
      largestFamily(),
      tieBreak(rules),
      guessesLeft(rules),
      recordCount(rules),
      guessesRecorded(rules),
      sortedSets(rules),
      recordState(rules),
      recordRepeat(rules),
      exceptionOrder(rules),
      rejectedCallHarmless(rules),
      callOrder(rules),
      gamesIndependent(),
      dictionaryUntouched(rules),
      largeDictionary(),
      runsCleanly(),
  };
  for (const auto make :
       {difficulty, recordResult, anyWord, alreadyGuessed, wordsOfLength, ignoresCase,
        dictionaryLayout, startsAfresh, printsNothing, gameFinishes, gameFair, gameEvil}) {
    if (EvilCheck check = make(rules); check.use.applies) checks.push_back(std::move(check));
  }
  for (EvilCheck& check : checks) {
    reword(check.title, rules);
    reword(check.explanation, rules);
    for (auto& diagnosis : check.diagnoses) {
      reword(diagnosis.mistake, rules);
      reword(diagnosis.hint, rules);
    }
  }
  return checks;
}

engine::Attribution attribution() {
  using engine::kAnyhow;
  using engine::Link;
  engine::Attribution table{
      .links =
          {
              {"constructor-accepts", "read-only", "dictionary-untouched", "changed",
               Link::Forgive},
              {"constructor-accepts", "null", "initial-state", "null", Link::Forgive},
              {"constructor-accepts", "null-at-other-lengths", "initial-state",
               "null-at-other-lengths", Link::Forgive},
              {"constructor-accepts", "ended", "runs-cleanly", "constructor", Link::Block},
              {"constructor-rejects", "ended", "runs-cleanly", "constructor", Link::Block},
              {"large-dictionary", kAnyhow, "runs-cleanly", "hang", Link::Block},
              {"large-dictionary", kAnyhow, "runs-cleanly", "endless-loop", Link::Block},
              {"large-dictionary", kAnyhow, "runs-cleanly", "endless-recursion", Link::Block},
              {"large-dictionary", kAnyhow, "runs-cleanly", "memory", Link::Block},
              {"large-dictionary", kAnyhow, "runs-cleanly", "stack", Link::Block},
              {"rejected-call-harmless", kAnyhow, "call-order", "looking-changes-the-game",
               Link::Block},
              {"exception-order", kAnyhow, "record-state", "no-guess-left", Link::Block},
              {"tie-break", "ties-go-last", "largest-family", "best-size-not-updated", Link::Fold},
              {"tie-break", kAnyhow, "largest-family", "keeps-words-with-letter", Link::Fold},
              {"tie-break", kAnyhow, "largest-family", "positions-ignored", Link::Fold},
              {"record-repeat", "repeated-hits-allowed", "guesses-recorded", "only-misses-recorded",
               Link::Fold},
              {"record-repeat", "repeated-misses-allowed", "guesses-recorded", "only-hits-recorded",
               Link::Fold},
              {"record-repeat", "repeats-not-tested", "guesses-recorded", "guesses-never-recorded",
               Link::Fold},
              {"pattern-letters", "pattern-never-updated", "guesses-recorded",
               "guesses-never-recorded", Link::Fold},
              {"guesses-left", "charges-by-wrong-count", "record-count", kAnyhow, Link::Fold},

              // Where the kept family has to be inferred, a wrong report of it must not pass for a
              // wrong choice.
              {"largest-family", "no-family", "pattern-letters", kAnyhow, Link::Forgive},
              {"largest-family", "no-family", "record-result", kAnyhow, Link::Forgive},
              // Among other words than the right ones, there may have been no tie.
              {"tie-break", "unseen-words", "largest-family", kAnyhow, Link::Block},
              {"any-word", "disputed", "pattern-letters", kAnyhow, Link::Forgive},
              {"any-word", "disputed", "record-result", kAnyhow, Link::Forgive},
              {"any-word", kAnyhow, "largest-family", kAnyhow, Link::Fold},
              // Code that breaks ties at random differs from itself.
              {"ignores-case", "tie", "tie-break", kAnyhow, Link::Forgive},
              {"ignores-case", "tie", "largest-family", kAnyhow, Link::Forgive},
              {"record-result", "families", "pattern-letters", kAnyhow, Link::Fold},
              {"difficulty", "tie", "tie-break", kAnyhow, Link::Forgive},
              {"difficulty", kAnyhow, "largest-family", kAnyhow, Link::Block},
              {"constructor-rejects", "no-word-of-one", "constructor-accepts", "length-one-refused",
               Link::Forgive},
              {"record-state", "crashed", "runs-cleanly", kAnyhow, Link::Forgive},
              {"record-state", "crashed", "largest-family", "no-word-left", Link::Forgive},
              {"already-guessed", kAnyhow, "guesses-recorded", kAnyhow, Link::Fold},
          },
      .obstacles = {"constructor-accepts", "initial-state", "runs-cleanly"}};
  std::ranges::copy(wholeGameLinks(), std::back_inserter(table.links));
  return table;
}

}  // namespace hangjury::evil
