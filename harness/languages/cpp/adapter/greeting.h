#pragma once

#include <string>

#include "binding.h"
#include "channel.h"

namespace hangjury_adapter {

/// Each member's name in requests, in the order of `hangjury_binding::Member`.
constexpr std::string_view kKeys[] = {"pattern", "words",     "guesses-left",
                                      "guesses", "construct", "record"};

/// Tells the grader how the class differs from the interface, and how to write calls to it.
/// `arguments` are: the class; 1 if any dictionary parameter will do, else 0; and for each member
/// the name of a lookalike and the declaration that was found, either of which may be empty.
inline void greet(Channel& channel, const hangjury_binding::Binding& binding, char** arguments) {
  using hangjury_binding::Fit;
  constexpr std::string_view kWanted[] = {
      "const std::string& pattern()",
      "const std::set<std::string>& words()",
      "int guessesLeft()",
      "const std::set<char>& guesses()",
      "HangmanManager(const std::vector<std::string>&, int, int)",
      "int record(char)"};
  const bool anyDictionary = *arguments[1] == '1';
  channel.send("hangjury 1");
  channel.send("cannot reset");
  channel.send("spell construct", {arguments[0] + std::string("({dictionary}, {length}, {max})")});
  for (int member = 0; member < hangjury_binding::kMembers; ++member) {
    const std::string_view key = kKeys[member];
    const std::string lookalike = arguments[2 + 2 * member];
    const std::string found = arguments[3 + 2 * member];
    const std::string wanted(kWanted[member]);
    const Fit fit = binding.fits[member];
    const bool otherDictionary = fit == Fit::EditsDictionary || fit == Fit::TakesSet;

    if (fit == Fit::Missing || fit == Fit::Undefined) channel.send("missing", {key});
    if (fit == Fit::SnakeCase) channel.send("spell", {key, "guesses_left()"});
    if (fit == Fit::TakesText) channel.send("spell", {key, "record(\"{letter}\")"});
    if (fit == Fit::Misnamed) {
      channel.send("spell", {key, lookalike + (key == "record" ? "('{letter}')" : "()")});
    }
    for (const char* kind : {"list", "read-only-list", "hash-set", "sorted-set", "queue"}) {
      if (!otherDictionary) break;
      // A reference that is not const cannot be given a temporary.
      channel.send("spell",
                   {kind, fit == Fit::TakesSet ? "*new std::set<std::string>{{words}}"
                                               : "*new std::vector<std::string>{{words}}"});
    }

    if (fit == Fit::Right || fit == Fit::SnakeCase || (otherDictionary && anyDictionary)) continue;
    const std::string problem =
        binding.isAbstract && key == "construct"
            ? "The class is abstract, so no object of it can be made. Give every member a body in place of `= 0`."
        : fit == Fit::Undefined
            ? "`" + (found.empty() ? wanted : found) + "` is declared but never defined."
        : fit == Fit::Misnamed
            ? "A member is misnamed: found `" + found + "`; did you mean `" + wanted + "`?"
        : found.empty() ? "Found no public member like `" + wanted + "`."
                        : "Found `" + found + "`; wanted `" + wanted + "`.";
    channel.send("problem", {key, problem});
  }
  channel.send("ready");
}

}  // namespace hangjury_adapter
