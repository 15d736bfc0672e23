#include "harness/handouts/member_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "harness/handouts/course_rules.h"
#include "properties/evil/checks/check.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

using Sentences = std::vector<std::string>;

/// The situations that can arise in a call of `member`, each in words.
std::vector<std::pair<Situation, std::string>> situationsOf(const Member& member,
                                                            const Rules& rules) {
  using enum Situation;
  const auto alike = [&](Situation one, Situation other) {
    return rules.responseTo(one) == rules.responseTo(other);
  };
  std::vector<std::pair<Situation, std::string>> all;
  const auto addBounds = [&](const std::string& value, Situation zero, Situation negative) {
    if (member.parameter(value) == nullptr) return;
    all.emplace_back(negative, value + (alike(zero, negative) ? " < 1" : " < 0"));
    if (!alike(zero, negative)) all.emplace_back(zero, value + " is 0");
  };
  addBounds("length", ZeroLength, NegativeLength);
  addBounds("max", ZeroMax, NegativeMax);
  if (member.parameter("length") != nullptr) {
    all.emplace_back(NoWord, "no word has that length");
    if (!alike(NoWord, EmptyDictionary))
      all.emplace_back(EmptyDictionary, "the dictionary is empty");
    if (!alike(NoWord, HugeLength)) all.emplace_back(HugeLength, "length is the largest int");
  }
  if (member.parameter("dictionary") != nullptr && isFile(rules.dictionaryForm())) {
    all.emplace_back(MissingFile, "the file is missing");
  }
  const bool mayLackWords = rules.responseTo(NoWord).kind == Response::Accept;
  if (member.role == "pattern" && mayLackWords) {
    all.emplace_back(PatternWithoutWords, "no word is possible");
  }
  if (member.role == "record") {
    if (rules.takes("max")) all.emplace_back(NoGuessLeft, "no guess is left");
    if (mayLackWords) all.emplace_back(GuessWithoutWords, "no word is possible");
    all.emplace_back(Repeat, "the letter was guessed before");
    if (rules.takes("max"))
      all.emplace_back(RepeatWhenOver, "a repeat comes when no guess is left");
  }
  return all;
}

/// One sentence for each response.
void addRefusals(const Member& member, const Rules& rules, const ExceptionWords& words,
                 Sentences& sentences) {
  const size_t first = sentences.size();
  for (const auto& [situation, condition] : situationsOf(member, rules)) {
    const Response& response = rules.responseTo(situation);
    // That an ordinary call is accepted goes without saying.
    const bool isUsual = !rules.contract.responses.contains(situation);
    if (response.kind == Response::Open || (response.kind == Response::Accept && isUsual)) continue;
    std::vector<std::string> names;
    std::ranges::transform(response.exceptions, std::back_inserter(names), words.name);
    const std::string opening =
        fmt::format("{} {} if ", words.verb, names.empty() ? "nothing" : join(names, " or "));
    const auto same =
        std::find_if(sentences.begin() + static_cast<long>(first), sentences.end(),
                     [&](const std::string& one) { return one.starts_with(opening); });
    if (same == sentences.end()) {
      sentences.push_back(opening + condition + ".");
    } else {
      same->insert(same->size() - 1, ", or if " + condition);
    }
  }
}

Sentences rulesOfStarting(const Member& member, const Rules& rules) {
  Sentences all;
  if (member.parameter("length") != nullptr) {
    all.emplace_back("Starts a game with the distinct words of the given length.");
  }
  if (member.role == "start") all.emplace_back("Each call starts afresh.");
  if (member.parameter("max") != nullptr) all.emplace_back("Allows max wrong guesses.");
  if (member.parameter("dictionary") != nullptr) {
    const DictionaryForm form = rules.dictionaryForm();
    if (member.parameter("length") == nullptr) all.emplace_back("Takes the words for every game.");
    if (isFile(form)) {
      all.push_back(fmt::format("The dictionary is {}a file with {}{}.",
                                form == DictionaryForm::Path ? "the path of " : "",
                                rules.contract.wordsShareLines ? "any white space between its words"
                                                               : "one word on each line",
                                rules.contract.blankLines ? ", and maybe blank lines" : ""));
    } else if (rules.contract.readOnlyDictionary) {
      all.emplace_back("The dictionary cannot be changed.");
    }
  }
  return all;
}

std::string resultOfGuessInWords(GuessResult result) {
  switch (result) {
    case GuessResult::Count:
      return "Returns how often the letter is in the new pattern.";
    case GuessResult::Remaining:
      return "Returns the words that remain.";
    case GuessResult::Positions:
      return "Returns the letter's positions in order, counted from 0; none for a miss.";
    case GuessResult::Families:
      return "Returns each family's pattern with its size, the discarded ones too.";
    case GuessResult::Nothing:
      break;
  }
  return "Returns nothing.";
}

Sentences rulesOfGuessing(const Rules& rules) {
  Sentences all{"Splits the words into families by where the guess stands, and keeps the largest.",
                evil::tieRuleSentence(rules.contract.ties)};
  for (const auto& [level, every] : rules.contract.difficulties) {
    if (every == 0) continue;
    all.push_back(fmt::format(
        "On {}, guesses {}, {}, {} and so on keep the second-best family, if there is one.", level,
        every, 2 * every, 3 * every));
  }
  all.push_back(resultOfGuessInWords(rules.guessResult()));
  if (rules.takes("max")) all.emplace_back("Only a miss costs a guess.");
  if (rules.contract.ignoresCase) all.emplace_back("A capital counts as its small letter.");
  return all;
}

Sentences rulesOfAccessor(const Member& member, const GradingSetup& setup,
                          const Language& language) {
  const auto isJudged = [&](const std::string& check) {
    return setup.wants(check) && setup.judge->applies(check, language);
  };
  const Contract& contract = setup.rubric.contract;
  const std::string blank(1, contract.blank);
  const std::string sorted = isJudged("sorted-sets") ? ", sorted" : "";
  const std::string stored = isJudged("sets-stored") ? ": the one you keep, not a copy" : "";
  const std::map<std::string, std::string> returned{
      {"pattern",
       fmt::format(R"(the revealed letters, with "{}" for each hidden one, exactly like "{}")",
                   blank, join({blank, "o", "o", blank}, contract.separator))},
      {"words", "the words that are still possible" + sorted + stored},
      {"guesses", "the letters guessed so far" + sorted +
                      (member.result == "String" ? R"(, exactly like "[a, c, e]")" : stored)},
      {"guesses-left", "how many wrong guesses are still allowed"},
      {"word-count", "how many words are still possible"},
      {"any-word", "any one of the words that are still possible"},
      {"already-guessed", "whether the letter was guessed in this game"},
      {"words-of-length", "how many words of the whole dictionary have that length"}};
  Sentences all{"Returns " + returned.at(member.role) + "."};
  if (member.role == "pattern" && isJudged("pattern-stored")) {
    all.emplace_back("Store it; do not rebuild it at each call.");
  }
  return all;
}

/// A backslash there could start a Unicode escape or join the next line.
std::string inComment(const std::string& text) {
  return replaceAll(printableLine(text), "\\", "/");
}

}  // namespace

std::vector<std::string> rulesOfMember(const Member& member, const GradingSetup& setup,
                                       const Language& language, const ExceptionWords& words) {
  const Rules rules = setup.rubric.rules();
  const bool starts = member.role == "construct" || member.role == "start";
  Sentences all = member.role.empty()       ? Sentences()
                  : member.role == "record" ? rulesOfGuessing(rules)
                  : starts                  ? rulesOfStarting(member, rules)
                                            : rulesOfAccessor(member, setup, language);
  if (!member.role.empty()) addRefusals(member, rules, words, all);
  if (!member.description.empty()) all.push_back(inComment(member.description));
  if (all.empty()) all.emplace_back("Your course says what this does.");
  const auto concernsIt = [&](const CheckInfo& check) {
    return std::ranges::count(rules.ownRule.replaces, check.id) > 0 &&
           (check.stage == Stage::Starting ? starts : member.role == "record");
  };
  if (showsOwnRule(setup.rubric) && std::ranges::any_of(setup.checks, concernsIt))
    all.push_back("This term's own rule comes before all of that: " +
                  inComment(rules.ownRule.title));
  return all;
}

}  // namespace hangjury
