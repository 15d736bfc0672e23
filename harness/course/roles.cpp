#include "harness/course/roles.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <vector>

#include "reference/evil/rules.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

using Type = std::string_view;

bool isInt(Type type) { return type == "int"; }
bool isText(Type type) { return type == "String"; }

constexpr auto kRoles = std::to_array<Role>({
    {"construct", "Game(Collection<String> dictionary, int length, int max)", "nothing",
     [](Type type) { return type.empty(); }},
    {"start", "void start(int length)", "void", [](Type type) { return type == "void"; }},
    {"pattern", "String pattern()", "String", isText},
    {"words", "Set<String> words()", "a set or list of String",
     [](Type type) { return elementTypeOf(type) == "String"; }},
    {"guesses-left", "int guessesLeft()", "int", isInt},
    {"guesses", "Set<Character> guesses()", "a set or list of Character, or a String",
     [](Type type) { return isText(type) || elementTypeOf(type) == "Character"; }},
    {"word-count", "int wordCount()", "int", isInt},
    {"any-word", "String anyWord()", "String", isText},
    {"already-guessed", "boolean alreadyGuessed(char guess)", "boolean",
     [](Type type) { return type == "boolean"; }},
    {"words-of-length", "int wordsOfLength(int length)", "int", isInt},
    {"record", "int record(char guess)",
     "int (a count), Set<String> (the words), List<Integer> (the positions), "
     "Map<String, Integer> (the families) or void",
     [](Type type) { return guessResultOf(type).has_value(); }},
});

std::string misfitOfConstant(const Parameter& parameter) {
  const auto& [type, name, constant] = parameter;
  if (type == "boolean" ? constant == "true" || constant == "false"
                        : isInt(type) && isNumber(constant) && constant.size() <= 9) {
    return "";
  }
  return fmt::format(
      "`{}` cannot be `{}`. A constant is true or false for a boolean, or a whole "
      "number for an int",
      name, constant);
}

std::string misfitOfStartingValue(const Parameter& parameter) {
  const auto& [type, name, constant] = parameter;
  if (name == "dictionary") {
    return dictionaryFormOf(type) ? ""
                                  : "`dictionary` must be a Collection<String>, a List<String>, a "
                                    "Set<String>, a File, or a String for a path";
  }
  if (name == "length" || name == "max") return isInt(type) ? "" : "`" + name + "` must be an int";
  if (name == "difficulty") {
    const bool isEnum = isIdentifier(type) && std::isupper(type.front()) != 0 && !isText(type);
    return isEnum ? "" : "`difficulty` must be of an enum type";
  }
  return fmt::format(
      "nothing is known to pass for `{}`. A parameter's name says what goes in: dictionary, "
      "length, max or difficulty. Any other needs a constant, as in `boolean debug = false`",
      name);
}

}  // namespace

std::span<const Role> roles() { return kRoles; }

std::string misfitOf(const Member& member, const Role& role) {
  if (!role.mayReturn(member.result)) return fmt::format("it must return {}", role.results);
  const bool startsGame = role.key == "construct" || role.key == "start";
  std::vector<Parameter> values;
  for (const Parameter& parameter : member.parameters) {
    const bool isConstant = !parameter.constant.empty();
    if (!isConstant) values.push_back(parameter);
    std::string misfit = isConstant   ? misfitOfConstant(parameter)
                         : startsGame ? misfitOfStartingValue(parameter)
                                      : "";
    if (!misfit.empty()) return misfit;
  }
  const std::vector<Parameter> wanted = parseMember("", role.example).parameters;
  if (startsGame || values == wanted) return "";
  if (wanted.empty()) return "it takes no value";
  return fmt::format("it takes one value, `{} {}`", wanted[0].type, wanted[0].name);
}

std::string_view elementTypeOf(std::string_view type) {
  const size_t open = type.find('<');
  const std::string_view container = type.substr(0, open);
  const bool isCollection =
      container == "Collection" || container.ends_with("Set") || container.ends_with("List");
  return isCollection && type.ends_with('>') ? type.substr(open + 1, type.size() - open - 2) : "";
}

bool isIdentifier(std::string_view name) {
  return !name.empty() && !isNumber(name.substr(0, 1)) &&
         std::ranges::all_of(name, [](unsigned char c) { return std::isalnum(c) || c == '_'; });
}

}  // namespace hangjury
