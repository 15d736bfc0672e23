// The class that a course asks for, as data.
//
// The grader knows roles, such as "record" and "pattern", and never a method's name. A rubric binds
// each role to a member, in Java's notation whatever the language:
//
//     record = "Set<String> makeGuess(char guess) throws GuessAlreadyMadeException"
//
// A parameter's name says which value goes in, and the result's type says what comes back. The
// rubric is read once into an `Api`, which is handed to intake, the adapters, the style checker,
// the judge and the starters.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

struct Parameter {
  std::string type;      ///< Without spaces, as in "Map<String,Integer>".
  std::string name;      ///< Which value is passed, such as "length", unless there is a constant.
  std::string constant;  ///< What is always passed, as in `boolean debugOn = false`; or empty.

  bool operator==(const Parameter&) const = default;
};

/// A constructor or a method.
struct Member {
  std::string role;    ///< Empty for one that must exist, but is never called.
  std::string result;  ///< Empty for a constructor.
  std::string name;
  std::vector<Parameter> parameters;
  std::vector<std::string> exceptions;  ///< Those that it may declare.
  std::string description;              ///< What the course wrote after `//`, for students.

  /// Null if it has none of that name.
  const Parameter* parameter(std::string_view parameterName) const;

  bool operator==(const Member&) const = default;
};

/// A source file that the course hands out. A student's own copy of it wins.
struct CourseFile {
  std::string path;
  std::string text;

  bool operator==(const CourseFile&) const = default;
};

struct Api {
  std::string className;   ///< Without its package.
  std::string package;     ///< Java's.
  std::string implements;  ///< An interface that the class must implement, if any.
  std::string module;      ///< Python's file, where it does not follow from the class's name.
  std::vector<std::string> languages;
  std::vector<Member> members;  ///< Only "construct" may be the role of several.
  std::vector<CourseFile> supplied;
  /// Whether the class plays a whole game on the console, rather than being called turn by turn.
  bool isConsoleProgram = false;

  /// The first member with that role, or null.
  const Member* member(std::string_view role) const;

  /// The members with no role that may be compared with a solution's, as indices. Each returns a
  /// value, takes a letter, a number or nothing, and has its name to itself.
  std::vector<int> comparableMembers() const;

  bool operator==(const Api&) const = default;
};

/// Reads "int record(char guess)". Throws InputError, saying what is wrong.
Member parseMember(std::string role, std::string_view signature);

/// The text that `parseMember` reads back as `member`.
std::string signatureOf(const Member& member);

/// How Python writes a name: "guesses_left" for "guessesLeft".
std::string snakeCased(std::string_view name);

}  // namespace hangjury
