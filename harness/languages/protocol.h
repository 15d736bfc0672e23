#pragma once

#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "reference/evil/rules.h"
#include "reference/implementation.h"

/// The lines that the grader and an adapter of Evil Hangman exchange. See docs/adapters.md.
namespace hangjury {

/// An adapter sent what the protocol does not allow. The message quotes the line.
class ProtocolError : public std::runtime_error {
 public:
  ProtocolError(std::string_view line, std::string_view why);
};

/// A way in which the submission departs from the interface.
struct InterfaceProblem {
  std::string member;  ///< A method's key, or "class".
  std::string text;
};

/// What an adapter says before the first game.
struct Greeting {
  bool begun = false;  ///< Its first line has been read.
  bool canReset = true;
  std::set<Collection> furtherKinds;  ///< Those beyond the first five that it has announced.
  Abilities abilities;
  std::vector<InterfaceProblem> problems;
  std::set<Method> missing;
  std::map<std::string, std::string> spellings;  ///< Changes to the dialect.
  std::map<Method, Frame> declarations;
};

/// Takes in one line of the greeting, and returns whether it was the last.
bool readGreetingLine(std::string_view line, Greeting& greeting);

/// Appends the requests for a scenario: one line to start the game, then one for each call.
void writeScenario(const Scenario& scenario, const Rules& rules, bool careful,
                   const Greeting& greeting, std::string& requests);

/// Takes in one line of the answer to a call, and returns whether it was the last. `expected` is
/// the kind of value that the call returns; for the line that starts a game it is `Result::Done`.
bool readReplyLine(std::string_view line, Result expected, Outcome& outcome);

}  // namespace hangjury
