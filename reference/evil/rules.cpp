#include "reference/evil/rules.h"

#include <algorithm>
#include <limits>

#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// "Set<String>" is a "Set" of "String", and "int[]" a "[]" of "int".
std::pair<std::string_view, std::string_view> containerAndElement(std::string_view type) {
  if (type.ends_with("[]")) return {"[]", type.substr(0, type.size() - 2)};
  const size_t open = type.find('<');
  if (open == type.npos) return {type, ""};
  return {type.substr(0, open), type.substr(open + 1, type.size() - open - 2)};
}

const Parameter* startingParameter(const Rules& rules, std::string_view value) {
  for (const Method method : {Method::Construct, Method::Start}) {
    const Member* member = rules.member(method);
    if (member != nullptr && member->parameter(value) != nullptr) return member->parameter(value);
  }
  return nullptr;
}

std::vector<Situation> situationsAtStart(const Setup& setup) {
  std::vector<Situation> all;
  if (setup.length < 1) {
    all.push_back(setup.length == 0 ? Situation::ZeroLength : Situation::NegativeLength);
  }
  if (setup.max < 1) all.push_back(setup.max == 0 ? Situation::ZeroMax : Situation::NegativeMax);
  const auto fits = [&](const std::string& word) { return std::ssize(word) == setup.length; };
  if (setup.collection == Collection::MissingFile) {
    all.push_back(Situation::MissingFile);
  } else if (setup.dictionary->empty()) {
    all.push_back(Situation::EmptyDictionary);
  } else if (setup.length == std::numeric_limits<int>::max()) {
    all.push_back(Situation::HugeLength);
  } else if (setup.length > 0 && std::ranges::none_of(*setup.dictionary, fits)) {
    all.push_back(Situation::NoWord);
  }
  return all;
}

}  // namespace

std::string keyOf(Method method) {
  return std::string(kMethodKeys.at(static_cast<size_t>(method)));
}

std::string keyOf(Collection collection) {
  return std::string(kCollectionKeys.at(static_cast<size_t>(collection)));
}

std::optional<Method> methodWithKey(std::string_view key) {
  const auto* found = std::ranges::find(kMethodKeys, key);
  if (found == kMethodKeys.end()) return std::nullopt;
  return static_cast<Method>(found - kMethodKeys.begin());
}

Api referenceApi() {
  return {
      .className = "HangmanManager",
      .members = {parseMember("construct",
                              "HangmanManager(Collection<String> dictionary, int length, int max)"),
                  parseMember("pattern", "String pattern()"),
                  parseMember("words", "Set<String> words()"),
                  parseMember("guesses-left", "int guessesLeft()"),
                  parseMember("guesses", "Set<Character> guesses()"),
                  parseMember("record", "int record(char guess)")}};
}

std::optional<GuessResult> guessResultOf(std::string_view type) {
  const auto [container, element] = containerAndElement(type);
  if (type == "int") return GuessResult::Count;
  if (type == "void") return GuessResult::Nothing;
  if (container.ends_with("Map") && element == "String,Integer") return GuessResult::Families;
  if (!container.ends_with("Set") && !container.ends_with("List") &&
      !isAmong(container, {"Collection", "[]"})) {
    return std::nullopt;
  }
  if (element == "String") return GuessResult::Remaining;
  return isAmong(element, {"Integer", "int"}) ? std::optional(GuessResult::Positions)
                                              : std::nullopt;
}

std::optional<DictionaryForm> dictionaryFormOf(std::string_view type) {
  if (type == "Collection<String>") return DictionaryForm::AnyCollection;
  if (type == "List<String>") return DictionaryForm::List;
  if (type == "Set<String>") return DictionaryForm::Set;
  if (type == "File") return DictionaryForm::File;
  return type == "String" ? std::optional(DictionaryForm::Path) : std::nullopt;
}

bool Rules::takes(std::string_view value) const {
  return startingParameter(*this, value) != nullptr;
}

GuessResult Rules::guessResult() const {
  return guessResultOf(member(Method::Record)->result).value();
}

DictionaryForm Rules::dictionaryForm() const {
  return dictionaryFormOf(startingParameter(*this, "dictionary")->type).value();
}

Result Rules::resultOf(Method method) const {
  if (method == Method::ReadDictionary || method == Method::Also) return Result::Items;
  const Member* bound = member(method);
  if (bound == nullptr || isAmong(bound->result, {"", "void"})) return Result::Done;
  if (isAmong(bound->result, {"int", "boolean"})) return Result::Number;
  return bound->result == "String" ? Result::Text : Result::Items;
}

bool Rules::hasUsualShape() const {
  const Rules usual;
  const auto valuesOf = [](const Member& bound) {
    std::string names;
    for (const Parameter& parameter : bound.parameters)
      names += parameter.name + parameter.constant + " ";
    return names;
  };
  const auto isAsUsual = [&](const Member& wanted) {
    const Method method = *methodWithKey(wanted.role);
    return has(method) && valuesOf(*member(method)) == valuesOf(wanted) &&
           resultOf(method) == usual.resultOf(method);
  };
  const auto hasRole = [](const Member& bound) { return !bound.role.empty(); };
  return std::ranges::count_if(api.members, hasRole) == std::ssize(usual.api.members) &&
         std::ranges::all_of(usual.api.members, isAsUsual) &&
         dictionaryForm() <= DictionaryForm::List;
}

const Response& Rules::responseTo(Situation situation) const {
  static const Response accept{Response::Accept};
  static const Response open{Response::Open};
  static const Response badArgument{Response::Refuse, {"bad-argument"}};
  static const Response badState{Response::Refuse, {"bad-state"}};
  if (const auto own = contract.responses.find(situation); own != contract.responses.end()) {
    return own->second;
  }
  switch (situation) {
    case Situation::ZeroLength:
    case Situation::NegativeLength:
    case Situation::NegativeMax:
    case Situation::Repeat:
      return badArgument;
    case Situation::ZeroMax:
    case Situation::NoWord:
      return accept;
    case Situation::EmptyDictionary:
      return responseTo(Situation::NoWord);
    case Situation::RepeatWhenOver:
      return responseTo(Situation::NoGuessLeft).kind == Response::Refuse
                 ? responseTo(Situation::NoGuessLeft)
                 : open;
    case Situation::HugeLength:
    case Situation::MissingFile:
      return open;
    default:
      return badState;
  }
}

Response Rules::responseToStart(const Setup& setup) const {
  if (setup.length > 0 && setup.length < contract.shortestWord) return {Response::Open};
  Response all{Response::Accept};
  for (const Situation situation : situationsAtStart(setup)) {
    const Response& one = responseTo(situation);
    all.kind = std::max(all.kind, one.kind);
    for (const std::string& exception : one.exceptions) {
      if (std::ranges::count(all.exceptions, exception) == 0) all.exceptions.push_back(exception);
    }
  }
  return all;
}

bool threwOneOf(const Response& response, const Outcome& outcome) {
  return std::ranges::any_of(response.exceptions, [&](const std::string& exception) {
    if (exception == "bad-argument") return outcome.threw(Thrown::BadArgument);
    if (exception == "bad-state") return outcome.threw(Thrown::BadState);
    return outcome.result == Result::Threw &&
           std::ranges::count(outcome.thrownTypes, exception) > 0;
  });
}

Outcome refusalOf(const Response& response) {
  const std::string& first = response.exceptions.at(0);
  if (first == "bad-argument") return {.result = Result::Threw, .thrown = Thrown::BadArgument};
  if (first == "bad-state") return {.result = Result::Threw, .thrown = Thrown::BadState};
  return {.result = Result::Threw, .text = first, .thrownTypes = {first}};
}

std::weak_ordering compareTied(std::string_view one, std::string_view other, char guess,
                               const std::vector<TieStep>& steps) {
  // The two patterns differ only where one of them has the guess.
  const auto leftmost = std::ranges::mismatch(one, other).in1;
  if (leftmost == one.end()) return std::weak_ordering::equivalent;
  const auto rightmost = std::mismatch(one.rbegin(), one.rend(), other.rbegin()).first;
  const auto winsIf = [](bool wins) {
    return wins ? std::weak_ordering::less : std::weak_ordering::greater;
  };
  const long moreCopies = std::ranges::count(one, guess) - std::ranges::count(other, guess);
  for (const TieStep step : steps) {
    if (step == TieStep::First) return winsIf(*leftmost != guess);
    if (step == TieStep::Last) return winsIf(*leftmost == guess);
    if (step == TieStep::Rightmost) return winsIf(*rightmost == guess);
    if (moreCopies != 0) return winsIf((moreCopies > 0) == (step == TieStep::Most));
  }
  return std::weak_ordering::equivalent;
}

bool keepsSecondBest(const Contract& contract, const Setup& setup, size_t turn) {
  if (contract.difficulties.empty()) return false;
  const int every = contract.difficulties.at(setup.difficulty).secondBestEvery;
  return every > 0 && turn % every == 0;
}

}  // namespace hangjury
