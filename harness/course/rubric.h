// A course is a data file. A `Rubric` holds all that an instructor decides: the class that students
// write ([api]), how its game goes ([contract], [difficulty], [refusals]), and what each check is
// worth. It is read once, and intake, the adapters, the judge and the starters all work from it.
//
// Files are read in layers, and each changes only what it names. This one lies over the built-in
// course that it names, which lies over the game's default:
//
//     base = "some-course"
//     [api]
//     class = "WordGame"
//
//   rubric_file      finds the layers, and writes a rubric back as one file
//   rubric_reader    reads one layer, and explains a misspelt or misplaced key
//   *_settings       the keys, each with how it is read and written
//   settle_course    refuses keys that are fine alone, but cannot work together
//   built_in         the files under rubrics/
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "harness/course/names.h"
#include "harness/course/term_rules.h"
#include "harness/course/test_settings.h"
#include "properties/engine/budgets.h"
#include "reference/api.h"
#include "reference/contract.h"
#include "reference/evil/rules.h"
#include "reference/scenario.h"

namespace hangjury {

/// The languages in which a class can be handed in, in order of preference.
inline constexpr std::array<std::string_view, 3> kSourceLanguages = {"java", "cpp", "python"};

struct StyleSettings {
  int maxMethodLines = 20;
  bool countBlankLines = false;
  bool countCommentLines = false;
  bool countBraceLines = false;
  /// Features such as "lambdas", type names such as "StringBuilder", methods as "Map.merge".
  std::vector<std::string> forbidden;

  bool operator==(const StyleSettings&) const = default;
};

/// Which of classic Hangman's two exercises a course sets.
struct ClassicExercises {
  bool statistics = false;
  bool categories = false;

  bool operator==(const ClassicExercises&) const = default;
};

/// How much of what one bug spoils is still paid for. See docs/scoring.md.
struct Leniency {
  /// Whether a check that fails, or is blocked, only because of another still earns its points.
  bool excuses = false;
  std::vector<std::string> transcriptsCountAfter;  ///< None is excused unless all of these pass.
  bool creditsParts = false;  ///< Whether members that work earn points before a guess works.

  bool operator==(const Leniency&) const = default;
};

/// An instructor's choices for one assignment. The defaults are in the game's TOML file; those here
/// stand only where a game has no use for a setting.
struct Rubric {
  std::string name;
  std::string sha256;  ///< Of its settings, so comments, layout and folders do not count.
  std::string assignment;

  // How outcomes are weighed and shown. Keys are check ids or groups.
  Leniency leniency;
  std::map<std::string, double> checkPoints;  ///< Also their weights in a group total.
  std::set<std::string> fixedPoints;          ///< Checks whose points a group total leaves alone.
  std::map<std::string, double> groupPoints;  ///< Totals, shared out among the group's checks.
  std::set<std::string> off;
  /// The checks that make no sense for this class. Not a setting: the game's judge names them.
  std::set<std::string> inapplicable;
  std::map<std::string, Visibility> visibility;  ///< The key "default" covers the rest.
  TermRules term;

  // How submissions are judged.
  uint64_t seed = 0;
  std::string command;  ///< The course's adapter or console program; empty for none.
  std::vector<std::filesystem::path> commandFiles;  ///< The course's files that it uses; absolute.
  Budgets budgets;
  int memoryMegabytes = 0;  ///< The heap a submission may use.
  Api api = referenceApi();
  std::vector<std::string> suppliedFrom;  ///< Absolute paths, and names of built-in rubrics.
  Contract contract;
  std::filesystem::path largeDictionaryFile;
  Dictionary largeDictionary;  ///< The course's words for the large games; null for ours.
  int javaRelease = 0;
  std::vector<std::string> javaLibraries;  ///< The packages that the course ships beside the JDK.
  /// With no rubric file, the installed JDK's release stands in. Not a setting, so in no digest.
  bool usesInstalledJava = false;
  bool mends = false;  ///< Whether small slips that stop the build are mended, and the rest graded.
  StyleSettings style;
  int reflectionWords = 30;
  std::string welcome = "Welcome to the hangman game.";
  bool builtInTranscripts = true;
  std::vector<std::filesystem::path> transcripts;  ///< Folders or files; absolute.
  std::vector<std::filesystem::path> dictionaries;
  TestSettings tests;
  std::map<std::string, std::string> wording;  ///< Classic Hangman: a course's own messages.
  ClassicExercises exercises;
  /// Sentences to add when the build or the interface fails, by the text that calls for each.
  std::map<std::string, std::string> notes;

  OwnRule ownRule;
  /// Absent if the course has no solution. It has no files if the solution is not on this machine.
  std::optional<NamedFiles> solution;
  /// Not a setting: the solution at work in its sandbox, once it has been checked.
  std::shared_ptr<Implementation> runningSolution;

  Rules rules() const { return {api, contract, ownRule, solution.has_value(), runningSolution}; }

  bool operator==(const Rubric&) const = default;
};

/// By its id, by its group, or because the rubric gives it nothing to look for.
bool isTurnedOff(const Rubric& rubric, const std::string& id, const std::string& group);

/// Whether the class is a console game, or has the roles and shapes that ours is built on.
bool hasConsoleGame(const Rubric& rubric);

/// Forgets where the files that it names lie, which differs from machine to machine.
void forgetPaths(Rubric& rubric);

/// Forgets the course's own tests, with what the rubric says of their points and visibility.
void removeTests(Rubric& rubric);

/// The names and digests of the tests, the solution and the supplied files.
std::string listingOfFiles(const Rubric& rubric);

/// The languages that the rubric names, or else all that can express its class.
std::vector<std::string> languagesOf(const Rubric& rubric);

}  // namespace hangjury
