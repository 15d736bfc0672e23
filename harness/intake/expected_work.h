#pragma once

#include <span>
#include <string>
#include <vector>

#include "reference/api.h"

namespace hangjury {

/// What intake looks for when a course is graded on one game. File names and messages derive from
/// it: the class `WordGame` is expected in WordGame.java, WordGame.h or word_game.py.
struct ExpectedWork {
  std::string game;       ///< As `--assignment` names it.
  std::string className;  ///< Without its package.
  /// The methods whose bodies mark a C++ file of any name as part of the class.
  std::vector<std::string> members;
  std::vector<std::string> languages;  ///< Of java, cpp and python, in order of preference.
  std::string javaPackage;             ///< A class in this package beats its namesakes in others.
  std::string pythonModule;            ///< Such as `games/maker.py`; empty to follow the class.
  /// Each stands in when the work uses it and the student has no copy.
  std::vector<CourseFile> supplied;
  bool hasReflection = true;
  /// Whether the work is a console program, which `--command` can run in any language.
  bool isConsoleProgram = false;
  std::string rubric;  ///< The name of the rubric that asks for this.
  /// Tried when the class is not there, so that work under an earlier name fails `interface`.
  std::vector<std::string> formerClassNames;
  /// Whether a Java class of any name will do in the end, if it alone declares the members.
  bool takesAnyName = false;
  bool isBuiltIn = true;  ///< False if an instructor wrote the rubric.

  /// The class's file, with the folders of a Python module.
  std::string fileName(std::string_view language) const;

  /// Whether a file with this stem is named after the class, in any spelling.
  bool isNamed(std::string_view stem) const;
};

/// The games that work may be for, in order of preference.
using ExpectedGames = std::span<const ExpectedWork>;

/// "Java", "C++" or "Python"; empty for any other language.
std::string languageTitle(std::string_view language);

/// Whether a file with this name could be, or be used by, a game's class.
bool mayHoldCode(std::string_view path, ExpectedGames games);

/// `ann` for ann.h, ann_WordGame.java and reflection-ann.txt; empty if no owner is named.
std::string ownerOfLooseFile(const std::string& name, ExpectedGames games);

}  // namespace hangjury
