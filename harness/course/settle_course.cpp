#include "harness/course/settle_course.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/course/roles.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// One file's entries, for finding the line to blame.
class StatedKeys {
 public:
  explicit StatedKeys(const std::vector<TomlEntry>& entries) : entries_(entries) {}

  /// `name` is "api.class" for a key in a table, and "api" for the table itself.
  const TomlEntry* find(const std::string& name) const {
    const auto found = std::ranges::find(entries_, name, [](const TomlEntry& entry) {
      return entry.table.empty() ? entry.key : entry.table + "." + entry.key;
    });
    return found == entries_.end() ? nullptr : &*found;
  }

  /// Blames the first of the suspects that the file states.
  [[noreturn]] void refuse(std::vector<std::string> suspects, std::string_view problem) const {
    suspects.emplace_back("api");
    for (const std::string& name : suspects) {
      if (const TomlEntry* entry = find(name)) entry->refuse(problem);
    }
    entries_.at(0).refuse(problem);
  }

 private:
  const std::vector<TomlEntry>& entries_;
};

std::string settingOf(const Member& member) {
  return "api." + (member.role.empty() ? "also" : member.role);
}

void nameConstructors(Api& api, const StatedKeys& keys) {
  for (Member& member : api.members) {
    if (!member.result.empty()) continue;
    const bool isRenamed = keys.find("api.class") != nullptr && member.role == "construct";
    if (member.name != api.className && !isRenamed) {
      keys.refuse({settingOf(member)},
                  fmt::format("`{}` has no result type, but is no constructor of the class {}.",
                              signatureOf(member), api.className));
    }
    member.name = api.className;
  }
}

void requireOnlyNewNames(const Rubric& rubric, const Api& before, const StatedKeys& keys) {
  const auto withoutNames = [](Api api) {
    api.className.clear();
    api.package.clear();
    api.supplied.clear();
    for (Member& member : api.members) member.name.clear();
    return api;
  };
  if (withoutNames(rubric.api) == withoutNames(before)) return;
  keys.refuse({}, fmt::format("in the {} assignment, [api] can only rename the class and its "
                              "methods, and supply files.",
                              rubric.assignment));
}

void requireFittingMembers(const Api& api, const StatedKeys& keys) {
  for (const std::string role : {"construct", "record"}) {
    if (api.member(role) != nullptr) continue;
    keys.refuse({"api." + role}, fmt::format("no game can be played without `{}`.", role));
  }
  std::set<std::string> overloads;
  for (const Member& member : api.members) {
    const auto role = std::ranges::find(roles(), member.role, &Role::key);
    const std::string misfit = role == roles().end() ? "" : misfitOf(member, *role);
    if (!misfit.empty()) {
      keys.refuse({settingOf(member)}, fmt::format("`{}` does not fit the role `{}`: {}.",
                                                   signatureOf(member), member.role, misfit));
    }
    std::string overload = member.name;
    for (const Parameter& parameter : member.parameters) overload += " " + parameter.type;
    if (overloads.insert(overload).second) continue;
    const Member& first = *std::ranges::find(api.members, member.name, &Member::name);
    keys.refuse({settingOf(member), settingOf(first)},
                fmt::format("two members are called `{}`, with the same parameters.", member.name));
  }
}

/// The values that a member takes, in any order.
std::multiset<std::pair<std::string, std::string>> valuesTakenBy(const Member* member) {
  std::multiset<std::pair<std::string, std::string>> values;
  if (member == nullptr) return values;
  for (const Parameter& parameter : member->parameters) {
    if (parameter.constant.empty()) values.emplace(parameter.name, parameter.type);
  }
  return values;
}

void requireEachValueOnce(const Api& api, const StatedKeys& keys) {
  auto values = valuesTakenBy(api.member("construct"));
  for (const Member& member : api.members) {
    if (member.role != "construct" || valuesTakenBy(&member) == values) continue;
    keys.refuse({"api.construct"}, "the constructors may differ only in their constants.");
  }
  values.merge(valuesTakenBy(api.member("start")));
  for (const std::string name : {"dictionary", "length", "max", "difficulty"}) {
    const auto count = std::ranges::count(values, name, &decltype(values)::value_type::first);
    if (count == 1 || (count == 0 && name != "dictionary" && name != "length")) continue;
    keys.refuse({"api.start", "api.construct"},
                fmt::format("`construct` and `start` must take `{}` once between them, not {}.",
                            name, counted(count, "time")));
  }
}

void requireObservableGame(const Rules& rules, const StatedKeys& keys) {
  if (rules.has(Method::GuessesLeft) && !rules.takes("max")) {
    keys.refuse({"api.guesses-left", "api.start", "api.construct"},
                "`guesses-left` needs a parameter `int max` in `construct` or `start`. If guesses "
                "have no limit, write guesses-left = false.");
  }
  const GuessResult result = rules.guessResult();
  if (!rules.has(Method::Words) && !rules.has(Method::Pattern) && !rules.has(Method::AnyWord) &&
      result != GuessResult::Remaining && result != GuessResult::Positions) {
    keys.refuse({"api.words", "api.pattern", "api.any-word", "api.record"},
                "nothing shows which family was kept. Bind `words`, `pattern` or `any-word`, or "
                "let `record` return the words or the positions.");
  }
}

void settleContract(Rubric& rubric, const StatedKeys& keys) {
  const Rules rules = rubric.rules();
  Contract& contract = rubric.contract;
  if (rules.takes("difficulty") && contract.difficulties.empty()) {
    keys.refuse(
        {"api.start", "api.construct", "difficulty"},
        "a parameter `difficulty` needs a table [difficulty], with lines such as HARD = 0.");
  }
  if (!rules.takes("difficulty") && !contract.difficulties.empty()) {
    if (keys.find("difficulty") != nullptr) {
      keys.refuse({"difficulty"}, "neither `construct` nor `start` has a parameter `difficulty`.");
    }
    contract.difficulties.clear();
  }
  if (!isFile(rules.dictionaryForm())) contract.blankLines = contract.wordsShareLines = false;
  if (contract.separator.find(contract.blank) != std::string::npos) {
    keys.refuse({"contract.blank", "contract.separator"}, "`separator` must not hold the blank.");
  }
}

/// Refuses what only works for a class with the roles and shapes of the default one.
void settleUnusualShape(Rubric& rubric, const StatedKeys& keys) {
  const auto refuse = [&](const std::string& key, std::string_view what) {
    keys.refuse({key}, fmt::format("{} needs a class like the default one, whatever its names; "
                                   "this [api] has other roles or signatures.",
                                   what));
  };
  if (std::ranges::count(rubric.api.languages, "cpp") > 0) refuse("api.languages", "C++");
  if (!rubric.command.empty()) refuse("command", "`command`");
  if (!rubric.transcripts.empty()) refuse("transcripts.paths", "a log of the console game");
  rubric.builtInTranscripts = false;
}

/// The name of the method that a line such as `int size();` declares; empty for any other line.
std::string methodDeclaredBy(std::string_view line) {
  try {
    const Member member = parseMember("", line);
    const bool isStatement = member.result.empty() || member.result == "return";
    return trimmed(line).ends_with(';') && !isStatement ? member.name : "";
  } catch (const InputError&) {
    return "";
  }
}

void requireFittingSuppliedFiles(const Rubric& rubric, const StatedKeys& keys) {
  const Api& api = rubric.api;
  std::string levelType;
  for (const Member& member : api.members) {
    if (const Parameter* level = member.parameter("difficulty")) levelType = level->type;
  }
  for (const auto& [path, text] : api.supplied) {
    const std::string stem = std::filesystem::path(path).stem();
    if (stem == api.className || stem == snakeCased(api.className) || path == api.module) {
      keys.refuse({"api.supplied", "api.class"},
                  fmt::format("{} is for the student to write, so it cannot be supplied.", path));
    }
    for (const Difficulty& level : rubric.contract.difficulties) {
      if (stem != levelType || text.find(level.name) != text.npos) continue;
      keys.refuse({"difficulty." + level.name, "api.supplied"},
                  fmt::format("the supplied {} has no constant {}.", path, level.name));
    }
    if (stem != api.implements) continue;
    for (const std::string& line : splitLines(text)) {
      const std::string method = methodDeclaredBy(line);
      if (method.empty() || std::ranges::count(api.members, method, &Member::name) > 0) continue;
      keys.refuse({"api.implements"},
                  fmt::format("the supplied {} declares `{}`, which [api] lacks. Add it to `also`, "
                              "supply another interface, or write implements = false.",
                              path, method));
    }
  }
}

}  // namespace

void settleCourse(Rubric& rubric, const Api& before, const std::vector<TomlEntry>& entries) {
  const StatedKeys keys(entries);
  nameConstructors(rubric.api, keys);
  requireFittingSuppliedFiles(rubric, keys);
  if (before.members.empty()) return;  // A game's default, which defines what is right.
  if (before.isConsoleProgram) {
    requireOnlyNewNames(rubric, before, keys);
    return;
  }
  requireFittingMembers(rubric.api, keys);
  requireEachValueOnce(rubric.api, keys);
  requireObservableGame(rubric.rules(), keys);
  settleContract(rubric, keys);
  if (!rubric.rules().hasUsualShape()) settleUnusualShape(rubric, keys);
}

}  // namespace hangjury
