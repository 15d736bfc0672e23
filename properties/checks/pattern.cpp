#include <algorithm>

#include "properties/checks/checks.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

Verdict judgeFormat(const Moment& moment) {
  const std::optional<std::string>& symbols = moment.state.symbols;
  if (!moment.isStep() || !moment.hasWords || !symbols ||
      std::ssize(*symbols) != moment.setup->length) {
    return unjudged();
  }
  const Outcome* pattern = moment.state.of(Method::Pattern);
  std::string right = spaced(*symbols, moment.contract->separator);
  const Outcome* again = moment.state.second[static_cast<size_t>(Method::Pattern)];
  if (pattern->text == right && again != nullptr && again->result == Result::Text &&
      again->text != right) {
    return broken(again, returnsText(std::move(right)), "again",
                  "The first call gave that, and this is the second.");
  }
  if (pattern->text == right) return held(symbols->size() > 1);
  return broken(pattern, returnsText(std::move(right)), {},
                "The spacing must be exact, with nothing extra at either end.");
}

bool revealsNothing(const Moment& moment) { return std::ssize(moment.accepted) == moment.misses; }

bool isRespaced(const Case& seen) {
  const Outcome* again = seen.moment.state.second[static_cast<size_t>(Method::Pattern)];
  return again != nullptr && again->text != seen.moment.state.of(Method::Pattern)->text;
}

/// The first pattern and the later ones are built in different places, so a slip may be in
/// either: throughout, before or after the first guess, before or after the first hit.
constexpr int kPhases = 5;

bool isSpacedAs(const Case& seen, std::string_view before, std::string_view between,
                std::string_view after) {
  const Moment& moment = seen.moment;
  const bool slips[kPhases] = {true, moment.isStart(), !moment.isStart(), revealsNothing(moment),
                               !revealsNothing(moment)};
  if (!slips[seen.variant] || isRespaced(seen)) return !seen.broken;
  return moment.state.of(Method::Pattern)->text ==
         std::string(before).append(spaced(*moment.state.symbols, between)).append(after);
}

std::string rightSymbols(const Moment& moment) {
  return moment.isStart() ? std::string(moment.setup->length, '-') : moment.taken->symbols;
}

Verdict judgeLetters(const Moment& moment) {
  const Outcome* pattern = moment.state.of(Method::Pattern);
  if (!moment.isStep() || moment.isHollow() || moment.candidates.empty() || pattern == nullptr ||
      !pattern->returned()) {
    return unjudged();
  }
  const std::string right = rightSymbols(moment);
  if (moment.state.symbols == right) return held(!revealsNothing(moment));
  return broken(pattern, returnsText(spaced(right, moment.contract->separator)), {},
                moment.isStart() ? "A game starts with one dash for each letter."
                                 : "It must show every guessed letter where the remaining words "
                                   "have it, and dashes elsewhere.");
}

/// Whether the pattern shows the right one with only `letters` revealed.
bool showsOnly(const Case& seen, std::string_view letters) {
  return seen.moment.state.symbols == symbolsOf(rightSymbols(seen.moment), letters);
}

bool forgetsEarlierLetters(const Case& seen) {
  const Moment* latest = &seen.moment;
  // In variant 1 a miss leaves the pattern alone.
  while (seen.variant == 1 && !latest->isStart() && latest->taken->hits == 0) {
    latest = latest->previous;
  }
  return showsOnly(seen, {&latest->letter, 1});
}

bool showsFirstOccurrenceOnly(const Case& seen) {
  const std::string right = rightSymbols(seen.moment);
  std::string shown = right;
  for (size_t i = 0; i < right.size(); ++i) {
    if (right.find(right[i]) < i) shown[i] = '-';
  }
  return seen.moment.state.symbols == shown;
}

bool showsDashesForEachWord(const Case& seen) {
  const Moment& moment = seen.moment;
  if (!moment.isStart()) return !seen.broken || revealsNothing(moment);
  const auto fits = [&](const std::string& word) {
    return std::ssize(word) == moment.setup->length;
  };
  const size_t words = seen.variant == 0 ? moment.candidates.size()
                                         : std::ranges::count_if(*moment.setup->dictionary, fits);
  return moment.state.symbols == std::string(words * moment.setup->length, '-');
}

Verdict judgeEmpty(const Moment& moment) {
  const std::optional<WordViews>& words = moment.state.words;
  if (!moment.isStart() || !moment.isStep() || moment.hasWords || moment.isHollow() ||
      (words && !words->empty())) {
    return unjudged();
  }
  return expectRefusal(moment.state.of(Method::Pattern), Thrown::BadState, {},
                       "No word is possible, so there is no pattern.");
}

}  // namespace

Check patternFormat() {
  return {
      .id = "pattern-format",
      .title = "The pattern's spacing is exact.",
      .explanation =
          "The separator, a single space unless the course says otherwise, stands "
          "between the symbols and at neither end: \"- o o -\". No other behavior check "
          "looks at spacing.",
      .judge = judgeFormat,
      .diagnoses =
          {
              {"trailing-space", "end the pattern with a space",
               "There is a space after the last symbol too. How many spaces do four symbols need?",
               [](const Case& seen) {
                 const std::string& separator = seen.moment.contract->separator;
                 return isSpacedAs(seen, "", separator, separator);
               },
               kPhases},
              {"leading-space", "start the pattern with a space",
               "There is a space before the first symbol too. How many spaces do four symbols "
               "need?",
               [](const Case& seen) {
                 const std::string& separator = seen.moment.contract->separator;
                 return isSpacedAs(seen, separator, separator, "");
               },
               kPhases},
              {"no-spaces", "leave the spaces out of the pattern",
               "Your symbols stand side by side. Compare with the pattern in the handout.",
               [](const Case& seen) { return isSpacedAs(seen, "", "", ""); }, kPhases},
              {"spacing-changes", "space the pattern rightly only until the first guess",
               "The first pattern is right. Compare how you build it with how you build the next.",
               [](const Case& seen) { return !seen.broken || !seen.moment.isStart(); }},
              {"spacing-grows", "change the pattern each time it is asked for",
               "Each call adds to the spacing. Should asking for the pattern change it?",
               [](const Case& seen) {
                 return !seen.broken || !seen.moment.isStart() || isRespaced(seen);
               }},
          },
      .reads = {Purpose::Steps, Purpose::Stored}};
}

Check patternLetters() {
  return {.id = "pattern-letters",
          .title = "The pattern shows the guessed letters in their places, and dashes elsewhere.",
          .explanation =
              "It starts as one dash for each letter. After every guess it shows all the "
              "letters guessed so far, wherever the remaining words have them.",
          .judge = judgeLetters,
          .diagnoses =
              {
                  {"pattern-never-updated", "never reveal a letter",
                   "The pattern stays all dashes. Where does the chosen family's pattern go?",
                   [](const Case& seen) { return showsOnly(seen, ""); }},
                  {"earlier-letters-forgotten", "forget the letters revealed earlier",
                   "Only the newest letter shows. What should happen to those revealed before it?",
                   forgetsEarlierLetters, 2},
                  {"pattern-one-guess-behind", "show the pattern of the guess before",
                   "Each letter shows one guess late. Look at when the new guess joins the others.",
                   [](const Case& seen) {
                     const std::string_view accepted = seen.moment.accepted;
                     return showsOnly(seen, accepted.substr(0, accepted.size() - 1));
                   }},
                  {"first-occurrence-only", "reveal only the first occurrence of a letter",
                   "A letter can stand in a word more than once.", showsFirstOccurrenceOnly},
                  {"dashes-for-each-word", "add a run of dashes for each word",
                   "The first pattern grows with the number of words. Which loop is it built in?",
                   showsDashesForEachWord, 2},
                  {"wrong-blank", "use another symbol than a dash",
                   "The letters are right, but hidden ones must show as dashes.",
                   [](const Case& seen) {
                     const char blank = "_*?."[seen.variant];
                     return seen.moment.state.symbols ==
                            replaceAll(rightSymbols(seen.moment), "-", {&blank, 1});
                   },
                   4},
                  {"wrong-at-length-one", "get the pattern wrong for one-letter words",
                   "Only one-letter words go wrong. What if the first symbol is also the last?",
                   [](const Case& seen) { return !seen.broken || seen.moment.setup->length == 1; }},
                  {"wrong-for-long-words", "get the pattern wrong for long words",
                   "Only long words go wrong. Does anything in your code have a fixed size?",
                   [](const Case& seen) { return !seen.broken || seen.moment.setup->length > 12; }},
              },
          .showsFamilies = true,
          .needs = {"largest-family"}};
}

Check patternEmpty() {
  return {
      .id = "pattern-empty",
      .title = "With no word possible, asking for the pattern is refused.",
      .explanation =
          "When the dictionary has no word of the chosen length there is no pattern, "
          "and asking for it throws the exception for a bad state.",
      .judge = judgeEmpty,
      .diagnoses = {
          {"pattern-without-words", "return a pattern although no word is possible",
           "Your pattern method never refuses. What does the rule say about an empty set of words?",
           [](const Case& seen) { return seen.moment.state.of(Method::Pattern)->returned(); }},
          {"pattern-wrong-exception", "throw the argument exception from the pattern method",
           "You notice that no word is left, but no argument is at fault here: the state is.",
           [](const Case& seen) {
             return seen.moment.state.of(Method::Pattern)->threw(Thrown::BadArgument);
           }},
          {"pattern-crashes-without-words", "crash in the pattern method when no word is possible",
           "Something else is thrown than the rule names. Is a word used before you have made sure "
           "that there is one?",
           [](const Case& seen) {
             return seen.moment.state.of(Method::Pattern)->threw(Thrown::Other);
           }},
      }};
}

}  // namespace hangjury
