#include "properties/check.h"

namespace hangjury {

Verdict broken(const Outcome* at, Outcome expected, std::string_view symptom,
               std::string_view why) {
  return {Verdict::Broken, std::make_unique<Breach>(Breach{at, std::move(expected), symptom, why})};
}

Outcome returnsNormally() { return {.result = Result::Done}; }

Outcome returnsNumber(int number) { return {.result = Result::Number, .number = number}; }

Outcome returnsText(std::string text) { return {.result = Result::Text, .text = std::move(text)}; }

Outcome returnsWords(const WordViews& words) {
  return {.result = Result::Items, .items = {words.begin(), words.end()}};
}

Outcome returnsLetters(std::string_view letters) {
  Outcome outcome{.result = Result::Items};
  for (const char letter : letters) outcome.items.emplace_back(1, letter);
  return outcome;
}

Outcome returnsSameObject() { return {.result = Result::Done, .sameObject = true}; }

Outcome throws(Thrown kind) { return {.result = Result::Threw, .thrown = kind}; }

Verdict expectRefusal(const Outcome* call, Thrown kind, std::string_view symptom,
                      std::string_view why) {
  if (call == nullptr || call->whileLoading) return unjudged();
  return call->threw(kind) ? held() : broken(call, throws(kind), symptom, why);
}

}  // namespace hangjury
