#include "properties/evil/checks/check.h"

namespace hangjury::evil {

bool appliesTo(const EvilCheck& check, const Abilities& abilities) {
  return check.use.applies && (check.use.ability == nullptr || abilities.*check.use.ability);
}

EvilVerdict broken(const Outcome* at, Outcome expected, std::string_view symptom,
                   std::string_view why) {
  return {1, Breach{at, std::move(expected), symptom, std::string(why)}};
}

EvilVerdict conspicuous(EvilVerdict verdict) {
  if (verdict.breach) verdict.breach->conspicuous = true;
  return verdict;
}

EvilVerdict expectResponse(const Outcome* call, const Response& due, std::string_view symptom,
                           std::string_view why) {
  if (call == nullptr || call->whileLoading || due.kind == Response::Open) return unjudged();
  if (due.kind == Response::Accept) {
    return call->returned()
               ? held()
               : broken(call, returnsNormally(), symptom,
                        std::string(why) + " This course wants no exception for that.");
  }
  return threwOneOf(due, *call) ? held() : broken(call, refusalOf(due), symptom, why);
}

Outcome returnsNormally() { return {.result = Result::Done}; }

Outcome returnsNumber(int number) { return {.result = Result::Number, .number = number}; }

Outcome returnsText(std::string text) { return {.result = Result::Text, .text = std::move(text)}; }

Outcome returnsWords(const WordViews& words) {
  return {.result = Result::Items, .items = {words.begin(), words.end()}};
}

Outcome returnsSameObject() { return {.result = Result::Done, .sameObject = true}; }

Outcome returnsLetters(std::string_view letters, const Rules& rules) {
  if (rules.resultOf(Method::Guesses) == Result::Text)
    return returnsText("[" + spaced(letters, ", ") + "]");
  Outcome outcome{.result = Result::Items};
  for (const char letter : letters) outcome.items.emplace_back(1, letter);
  return outcome;
}

}  // namespace hangjury::evil
