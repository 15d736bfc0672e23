#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/course/term_rules.h"
#include "harness/scorecard/scorecard.h"
#include "properties/budgets.h"
#include "reference/api.h"
#include "reference/contract.h"
#include "reference/evil/rules.h"
#include "reference/scenario.h"

namespace hangjury {

struct StyleSettings {
  int maxMethodLines = 0;
  bool countBlankLines = false;
  bool countCommentLines = false;
  bool countBraceLines = false;
  /// "lambdas", "streams", "var", type names such as "StringBuilder", methods as "Map.merge".
  std::vector<std::string> forbidden;

  bool operator==(const StyleSettings&) const = default;
};

/// An instructor's choices for one assignment. The defaults are in the built-in TOML files.
struct Rubric {
  std::string name;
  std::string sha256;  ///< Of its settings, so comments, layout and folders do not count.
  std::string assignment;

  // How outcomes are weighed and shown. Keys are check ids or groups.
  std::map<std::string, double> checkPoints;  ///< Also their weights in a group total.
  std::set<std::string> fixedPoints;          ///< Checks whose points a group total leaves alone.
  std::map<std::string, double> groupPoints;  ///< Totals, shared out among the group's checks.
  std::set<std::string> off;
  std::map<std::string, Visibility> visibility;  ///< The key "default" covers the rest.
  TermRules term;

  // How submissions are judged.
  uint64_t seed = 0;
  std::string command;  ///< The course's adapter or console program; empty for none.
  std::vector<std::filesystem::path> commandFiles;  ///< The course's files that it uses; absolute.
  Budgets budgets;
  int memoryMegabytes = 0;  ///< The heap a submission may use.
  Api api = referenceApi();
  Contract contract;
  Dictionary largeDictionary;  ///< The course's words for the large games; null for ours.
  int javaRelease = 0;
  /// With no rubric file, the installed JDK's release stands in. Not a setting, so in no digest.
  bool usesInstalledJava = false;
  bool listConstructorAllowed = false;
  StyleSettings style;
  int reflectionWords = 0;
  std::string welcome;
  bool builtInTranscripts = true;
  std::vector<std::filesystem::path> transcripts;  ///< Folders or files; absolute.
  std::vector<std::filesystem::path> dictionaries;
  std::map<std::string, std::string> wording;  ///< Classic Hangman: a course's own messages.

  Rules rules() const { return {api, contract}; }

  bool operator==(const Rubric&) const = default;
};

/// By its id, by its group, or because the rubric gives it nothing to look for.
bool isTurnedOff(const Rubric& rubric, const std::string& id, const std::string& group);

}  // namespace hangjury
