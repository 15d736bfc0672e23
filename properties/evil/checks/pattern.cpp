#include <fmt/format.h>

#include <algorithm>

#include "properties/evil/checks/check.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

EvilVerdict judgeFormat(const Step& step) {
  const std::optional<std::string>& symbols = step.state.symbols;
  if (!step.isJudged() || !step.hasWords || !symbols ||
      std::ssize(*symbols) != step.setup->length) {
    return unjudged();
  }
  const Outcome* pattern = step.state.of(Method::Pattern);
  // A wrong blank is for `pattern-letters`.
  const Contract& contract = step.rules->contract;
  if (contract.blank != '-' && pattern->text.find('-') != std::string::npos) return unjudged();
  std::string right = patternOf(*symbols, contract);
  const Outcome* again = step.state.again(Method::Pattern);
  if (pattern->text == right && again != nullptr && again->result == Result::Text &&
      again->text != right) {
    return broken(again, returnsText(std::move(right)), "again",
                  "The first call gave that, and this is the second.");
  }
  if (pattern->text == right) return held(symbols->size() > 1);
  const bool hardlyShows = splitWords(pattern->text) == splitWords(right);
  const EvilVerdict verdict =
      broken(pattern, returnsText(std::move(right)), {},
             "The spacing must be exact, with nothing extra at either end.");
  return hardlyShows ? verdict : conspicuous(verdict);
}

bool revealsNothing(const Step& step) { return std::ssize(step.accepted) == step.misses; }

bool isRespaced(const Observation& seen) {
  const Outcome* again = seen.step.state.again(Method::Pattern);
  return again != nullptr && again->text != seen.step.state.of(Method::Pattern)->text;
}

/// The first pattern and the later ones are built in different places, so a slip may be in
/// either: throughout, before or after the first guess, before or after the first hit.
constexpr int kPhases = 5;

bool isSpacedAs(const Observation& seen, std::string_view before, std::string_view between,
                std::string_view after) {
  const Step& step = seen.step;
  const bool slips[kPhases] = {true, step.isStart(), !step.isStart(), revealsNothing(step),
                               !revealsNothing(step)};
  if (!slips[seen.variant] || isRespaced(seen)) return !seen.broken;
  return step.state.of(Method::Pattern)->text ==
         std::string(before)
             .append(patternOf(*step.state.symbols, {.separator = std::string(between),
                                                     .blank = step.rules->contract.blank}))
             .append(after);
}

std::string rightSymbols(const Step& step) {
  return step.isStart() ? std::string(step.setup->length, '-') : step.taken->symbols;
}

EvilVerdict judgeLetters(const Step& step) {
  const Outcome* pattern = step.state.of(Method::Pattern);
  if (!step.isJudged() || step.lacksItsSets() || step.candidates.empty() || pattern == nullptr ||
      !pattern->returned()) {
    return unjudged();
  }
  const std::string right = rightSymbols(step);
  if (step.state.symbols == right) return held(!revealsNothing(step));
  if (!step.isStart() && step.state.symbols == step.rightFamily().symbols) {
    return broken(pattern, returnsText(patternOf(right, step.rules->contract)), "words-disagree",
                  "That is the pattern of the family to keep, so it is the words that are wrong.");
  }
  const bool dashes = step.rules->contract.blank == '-';
  return broken(
      pattern, returnsText(patternOf(right, step.rules->contract)), {},
      step.isStart()
          ? fmt::format("A game starts with one {} for each letter.", dashes ? "dash" : "blank")
          : fmt::format("It must show every guessed letter where the remaining words have it, and "
                        "{} elsewhere.",
                        dashes ? "dashes" : "blanks"));
}

/// Whether the pattern shows the right one with only `letters` revealed.
bool showsOnly(const Observation& seen, std::string_view letters) {
  return seen.step.state.symbols == symbolsOf(rightSymbols(seen.step), letters);
}

bool forgetsEarlierLetters(const Observation& seen) {
  const Step* latest = &seen.step;
  // In variant 1 a miss leaves the pattern alone.
  while (seen.variant == 1 && !latest->isStart() && latest->taken->hits == 0) {
    latest = latest->previous;
  }
  return showsOnly(seen, {&latest->letter, 1});
}

bool showsFirstOccurrenceOnly(const Observation& seen) {
  const std::string right = rightSymbols(seen.step);
  std::string shown = right;
  for (size_t i = 0; i < right.size(); ++i) {
    if (right.find(right[i]) < i) shown[i] = '-';
  }
  return seen.step.state.symbols == shown;
}

bool showsDashesForEachWord(const Observation& seen) {
  const Step& step = seen.step;
  if (!step.isStart()) return !seen.broken || revealsNothing(step);
  const auto fits = [&](const std::string& word) { return std::ssize(word) == step.setup->length; };
  const size_t words = seen.variant == 0 ? step.candidates.size()
                                         : std::ranges::count_if(*step.setup->dictionary, fits);
  return step.state.symbols == std::string(words * step.setup->length, '-');
}

EvilVerdict judgeEmpty(const Step& step) {
  const std::optional<WordViews>& words = step.state.words;
  if (!step.isStart() || !step.isJudged() || step.hasWords || step.lacksItsSets() ||
      (words && !words->empty())) {
    return unjudged();
  }
  return expectResponse(step.state.of(Method::Pattern),
                        step.rules->responseTo(Situation::PatternWithoutWords), {},
                        "No word is possible, so there is no pattern.");
}

}  // namespace

EvilCheck patternFormat(const PreparedRules& rules) {
  return {
      .id = "pattern-format",
      .stage = Stage::Guessing,
      .title = "The pattern's spacing is exact.",
      .explanation =
          "The separator, a single space unless the course says otherwise, stands "
          "between the symbols and at neither end: \"" +
          patternOf("-oo-", rules.contract) + "\". No other behavior check looks at spacing.",
      .judge = judgeFormat,
      .diagnoses =
          {
              {"trailing-space", "end the pattern with a space",
               "There is a space after the last symbol too. How many spaces do four symbols "
               "need?",
               [](const Observation& seen) {
                 const std::string& separator = seen.step.rules->contract.separator;
                 return isSpacedAs(seen, "", separator, separator);
               },
               kPhases},
              {"leading-space", "start the pattern with a space",
               "There is a space before the first symbol too. How many spaces do four symbols "
               "need?",
               [](const Observation& seen) {
                 const std::string& separator = seen.step.rules->contract.separator;
                 return isSpacedAs(seen, separator, separator, "");
               },
               kPhases},
              {"no-spaces", "leave the spaces out of the pattern",
               "Your symbols stand side by side. Compare with the pattern in the handout.",
               [](const Observation& seen) { return isSpacedAs(seen, "", "", ""); }, kPhases},
              {"unwanted-spaces", "put spaces into the pattern",
               "In this course the symbols stand side by side. Compare with the pattern in "
               "the handout.",
               [](const Observation& seen) { return isSpacedAs(seen, "", " ", ""); }, kPhases},
              {"spacing-changes", "space the pattern rightly only until the first guess",
               "The first pattern is right. Compare how you build it with how you build the "
               "next.",
               [](const Observation& seen) { return !seen.broken || !seen.step.isStart(); }},
              {"spacing-grows", "change the pattern each time it is asked for",
               "Each call adds to the spacing. Should asking for the pattern change it?",
               [](const Observation& seen) {
                 return !seen.broken || !seen.step.isStart() || isRespaced(seen);
               }},
          },
      .use = {.reads = {Purpose::Steps, Purpose::Stored}, .applies = rules.has(Method::Pattern)}};
}

EvilCheck patternLetters(const PreparedRules& rules) {
  return {.id = "pattern-letters",
          .stage = Stage::Guessing,
          .title = "The pattern shows the guessed letters in their places, and {dashes} elsewhere.",
          .explanation =
              "It starts as one {dash} for each letter. After every guess it shows all the "
              "letters guessed so far, wherever the remaining words have them.",
          .judge = judgeLetters,
          .diagnoses =
              {
                  {"pattern-starts-with-null", "add to a pattern that is still null",
                   "The pattern starts with the text null. What is in a String before it is given "
                   "a value, and what does += make of that?",
                   [](const Observation& seen) {
                     return !seen.broken ||
                            seen.step.state.of(Method::Pattern)->text.starts_with("null");
                   }},
                  {"pattern-never-updated", "never reveal a letter",
                   "The pattern stays all {dashes}. Where does the chosen family's pattern go?",
                   [](const Observation& seen) { return showsOnly(seen, ""); }},
                  {"earlier-letters-forgotten", "forget the letters revealed earlier",
                   "Only the newest letter shows. What should happen to those revealed before it?",
                   forgetsEarlierLetters, 2},
                  {"pattern-one-guess-behind", "show the pattern of the guess before",
                   "Each letter shows one guess late. Look at when the new guess joins the others.",
                   [](const Observation& seen) {
                     const std::string_view accepted = seen.step.accepted;
                     return showsOnly(seen, accepted.substr(0, accepted.size() - 1));
                   }},
                  {"first-occurrence-only", "reveal only the first occurrence of a letter",
                   "A letter can stand in a word more than once.", showsFirstOccurrenceOnly},
                  {"dashes-for-each-word", "add a run of {dashes} for each word",
                   "The first pattern grows with the number of words. Which loop is it built in?",
                   showsDashesForEachWord, 2},
                  {"wrong-blank", "use another symbol than a {dash}",
                   "The letters are right, but hidden ones must show as {dashes}.",
                   [](const Observation& seen) {
                     const char blank = "_*?."[seen.variant];
                     return seen.step.state.symbols ==
                            replaceAll(rightSymbols(seen.step), "-", {&blank, 1});
                   },
                   4},
                  {"wrong-at-length-one", "get the pattern wrong for one-letter words",
                   "Only one-letter words go wrong. What if the first symbol is also the last?",
                   [](const Observation& seen) {
                     return !seen.broken || seen.step.setup->length == 1;
                   }},
                  {"wrong-for-long-words", "get the pattern wrong for long words",
                   "Only long words go wrong. Does anything in your code have a fixed size?",
                   [](const Observation& seen) {
                     return !seen.broken || seen.step.setup->length > 12;
                   }},
              },
          .needs = {"largest-family"},
          .use = {.showsFamilies = true, .applies = rules.has(Method::Pattern)},
          .links = {{.effect = Link::Fold, .how = "words-disagree", .cause = "largest-family"},
                    {.effect = Link::Fold, .how = "words-disagree", .cause = "tie-break"},
                    {.effect = Link::Fold,
                     .how = "pattern-never-updated",
                     .cause = "guesses-recorded",
                     .causeHow = "guesses-never-recorded"}}};
}

EvilCheck patternEmpty(const PreparedRules& rules) {
  return {
      .id = "pattern-empty",
      .stage = Stage::Refusing,
      .title = rules.accepts(Situation::PatternWithoutWords)
                   ? "With no word possible, asking for the pattern throws nothing."
                   : "With no word possible, asking for the pattern is refused.",
      .explanation =
          "When the dictionary has no word of the chosen length there is no pattern, and "
          "asking for it throws the exception for a bad state.",
      .judge = judgeEmpty,
      .diagnoses =
          {
              {"pattern-without-words", "return a pattern although no word is possible",
               "Your pattern method never refuses. What does the rule say about an empty set "
               "of words?",
               [](const Observation& seen) {
                 return seen.step.state.of(Method::Pattern)->returned();
               }},
              {"pattern-wrong-exception", "throw the argument exception from the pattern method",
               "You notice that no word is left, but no argument is at fault here: the state is.",
               [](const Observation& seen) {
                 return seen.step.state.of(Method::Pattern)->threw(Thrown::BadArgument);
               }},
              {"pattern-crashes-without-words",
               "crash in the pattern method when no word is possible",
               "Something else is thrown than the rule names. Is a word used before you have "
               "made sure that there is one?",
               [](const Observation& seen) {
                 return seen.step.state.of(Method::Pattern)->threw(Thrown::Other);
               }},
          },
      .use = {.applies = rules.has(Method::Pattern) && rules.accepts(Situation::NoWord) &&
                         !rules.isOpen(Situation::PatternWithoutWords)}};
}

}  // namespace hangjury::evil
