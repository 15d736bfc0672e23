#pragma once

#include <string>
#include <string_view>

#include "binding.h"
#include "channel.h"

namespace hangjury_adapter {

/// `kMembers` for a verb that calls none.
inline hangjury_binding::Member roleWithKey(std::string_view key) {
  using namespace hangjury_binding;
  return key == "pattern"        ? kPattern
         : key == "words"        ? kWords
         : key == "guesses-left" ? kGuessesLeft
         : key == "guesses"      ? kGuesses
         : key == "record"       ? kRecord
         : key == "construct"    ? kConstruct
                                 : kMembers;
}

/// What the grader says of one member, as six arguments of the program.
struct MemberArguments {
  static constexpr int kCount = 6;

  std::string key;  ///< Empty if it has no role.
  std::string name;
  std::string snakeName;
  std::string wanted;     ///< The declaration that the course asks for.
  std::string lookalike;  ///< The name of what stands in its place, if anything does.
  std::string found;      ///< The declaration of that.
};

inline void sendSpellings(Channel& channel, const MemberArguments& member,
                          hangjury_binding::Fit fit) {
  using hangjury_binding::Fit;
  if (fit == Fit::SnakeCase) channel.send("spell", {member.key + "-name", member.snakeName});
  if (fit == Fit::Misnamed) channel.send("spell", {member.key + "-name", member.lookalike});
  if (fit == Fit::TakesText) channel.send("spell", {member.key, member.name + "(\"{letter}\")"});
  if (fit != Fit::EditsDictionary && fit != Fit::TakesSet) return;
  for (const char* kind : {"list", "read-only-list", "hash-set", "sorted-set", "queue"}) {
    // A reference that is not const cannot be given a temporary.
    channel.send("spell", {kind, fit == Fit::TakesSet ? "*new std::set<std::string>{{words}}"
                                                      : "*new std::vector<std::string>{{words}}"});
  }
}

inline std::string problemOf(const MemberArguments& member, hangjury_binding::Fit fit) {
  using hangjury_binding::Fit;
  const auto& [key, name, snakeName, wanted, lookalike, found] = member;
  if (fit == Fit::Undefined) {
    return "`" + (found.empty() ? wanted : found) + "` is declared but never defined.";
  }
  if (fit == Fit::Misnamed) {
    return "A member is misnamed: found `" + found + "`; did you mean `" + wanted + "`?";
  }
  return found.empty() ? "Found no public member like `" + wanted + "`."
                       : "Found `" + found + "`; wanted `" + wanted + "`.";
}

/// Tells the grader how the class differs from the interface, and how to write calls to it.
/// `arguments` are: the class's name, if it is not the one asked for; 1 if any dictionary parameter
/// will do, else 0; and `MemberArguments` for each member.
inline void greet(Channel& channel, const hangjury_binding::Binding& binding, char** arguments) {
  using hangjury_binding::Fit;
  const bool anyDictionary = *arguments[1] == '1';
  channel.send("hangjury 1");
  channel.send("cannot reset");
  if (*arguments[0] != '\0') channel.send("spell class", {arguments[0]});
  const bool* hasFurther = binding.hasFurther;
  for (char** at = arguments + 2; *at != nullptr; at += MemberArguments::kCount) {
    const MemberArguments member{at[0], at[1], at[2], at[3], at[4], at[5]};
    if (member.key.empty()) {
      if (!*hasFurther++) channel.send("problem class", {problemOf(member, Fit::Missing)});
      continue;
    }
    const Fit fit = binding.fits[roleWithKey(member.key)];
    if (fit == Fit::Missing || fit == Fit::Undefined) channel.send("missing", {member.key});
    sendSpellings(channel, member, fit);
    const bool otherDictionary = fit == Fit::EditsDictionary || fit == Fit::TakesSet;
    if (fit == Fit::Right || fit == Fit::SnakeCase || (otherDictionary && anyDictionary)) continue;
    channel.send(
        "problem",
        {member.key,
         binding.isAbstract && member.key == "construct"
             ? "The class is abstract, so no object of it can be made. Give every member a body in place of `= 0`."
             : problemOf(member, fit)});
  }
  channel.send("ready");
}

}  // namespace hangjury_adapter
