#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/classroom/results_folder.h"

namespace hangjury {

/// One row of a file in `overrides/`. Its texts are as typed, but `printable`.
struct Override {
  std::string who;    ///< Its column `by`, or else the file's name without its extension.
  std::string where;  ///< "overrides/ann.csv, line 3".
  std::string student;
  std::string check;
  std::string points;
  std::string comment;
  std::string line;       ///< Of the source: "12" or "Game.java:12". Usually empty.
  bool outdated = false;  ///< It was first seen beside other work than the student's present one.
  std::optional<double>
      writtenOutOf;  ///< What its check or total could earn when it was first seen.
  std::filesystem::path file;
  size_t firstLine = 0;  ///< Of the file, from 1.
  size_t lastLine = 0;

  /// The same for the same decision, wherever it stands and however a spreadsheet saved it.
  std::string key() const;

  /// Such as a row of a marking sheet that is not filled in yet.
  bool decidesNothing() const { return points.empty() && comment.empty(); }
};

/// Stands for `Enrolled::handedIn` in the ledger, for someone on the roster who has no work.
inline constexpr auto kNothingHandedIn = "nothing";

/// One file's rows, and where its columns are.
struct OverrideFile {
  std::vector<Override> rows;
  char delimiter = ',';
  size_t width = 0;
  std::optional<size_t> student, check, points, comment, line, by;
};

/// The files in `overrides/` that are read.
std::set<std::filesystem::path> overrideFilesIn(const std::filesystem::path& folder);

/// Throws InputError as `loadOverrides` does.
OverrideFile parseOverrideFile(const std::filesystem::path& file, const std::string& bytes);

struct ClassOverrides {
  std::map<size_t, std::vector<Override>> ofStudent;  ///< By position in `ClassRecord::students`.
  std::map<size_t, std::vector<Override>> ofAbsent;   ///< By position in `Roster::entries`.
  std::vector<std::string> problems;                  ///< With whom a row or file is about.
  /// The students and checks for which there is a row to give points in, filled or not.
  std::set<std::pair<size_t, std::string>> onSheets;
};

/// Reads the folder's overrides and finds whom each row is about. For each new row, the folder's
/// ledger notes the work and the maximum that are there now, which are those that its author saw.
/// Throws InputError if a CSV file is unreadable, lacks a column or has a stray quote.
ClassOverrides loadOverrides(const ResultsFolder& folder, const ClassRecord& record,
                             const std::optional<Roster>& roster);

/// Sets each row's `writtenOutOf` from `ledger`, which first notes `card`'s maxima for new rows.
void noteMaxima(const Scorecard& card, std::vector<Override>& rows, Ledger& ledger);

/// Makes the folder, with instructions in it, unless it is there.
void prepareOverrides(const std::filesystem::path& folder);

}  // namespace hangjury
