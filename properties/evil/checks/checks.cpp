#include "properties/evil/checks/own_rule.h"
#include "reference/support/strings.h"

namespace hangjury::evil {
namespace {

void fillInCourseWords(std::string& text, const PreparedRules& rules) {
  if (text.find('{') == std::string::npos) return;
  const auto starter = [&](const char* usual) {
    return rules.hasStart ? rules.member(Method::Start)->name : usual;
  };
  const bool dashes = rules.contract.blank == '-';
  text = replaceAll(text, "{The constructor}", starter("The constructor"));
  text = replaceAll(text, "{the constructor}", starter("the constructor"));
  text = replaceAll(text, "{constructor}", starter("constructor"));
  text = replaceAll(text, "{dashes}", dashes ? "dashes" : "blanks");
  text = replaceAll(text, "{dash}", dashes ? "dash" : "blank");
}

std::vector<EvilCheck> listChecks(const PreparedRules& rules, bool allExtras) {
  std::vector<EvilCheck> checks;
  const auto addExtra = [&](EvilCheck check) {
    if (allExtras || check.use.applies) checks.push_back(std::move(check));
  };
#define HANGJURY_ADD_USUAL(make, test) checks.push_back(make(rules));
#define HANGJURY_ADD_EXTRA(make) addExtra(make(rules));
  HANGJURY_EVIL_CHECKS(HANGJURY_ADD_USUAL, HANGJURY_ADD_EXTRA)
  yieldToOwnRule(checks, rules);
  for (EvilCheck& check : wholeGameChecks(checks, rules)) addExtra(std::move(check));

  for (EvilCheck& check : checks) {
    fillInCourseWords(check.title, rules);
    fillInCourseWords(check.explanation, rules);
    for (auto& diagnosis : check.diagnoses) {
      fillInCourseWords(diagnosis.mistake, rules);
      fillInCourseWords(diagnosis.hint, rules);
    }
  }
  return checks;
}

}  // namespace

std::vector<EvilCheck> behaviorChecks(const PreparedRules& rules) {
  return listChecks(rules, /*allExtras=*/false);
}

std::vector<EvilCheck> everyCheck(const PreparedRules& rules) {
  return listChecks(rules, /*allExtras=*/true);
}

}  // namespace hangjury::evil
