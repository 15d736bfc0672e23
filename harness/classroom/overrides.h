#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/classroom/results_folder.h"

namespace hangjury {

/// One row of a file in `overrides/`. Its texts are as typed, but `printable`.
struct Override {
  std::string who;    ///< The file's name without its extension.
  std::string where;  ///< "overrides/ann.csv, line 3".
  std::string student;
  std::string check;
  std::string points;
  std::string comment;
  bool outdated = false;  ///< It was first seen beside other work than the student's present one.
  std::optional<double>
      writtenOutOf;  ///< What its check or total could earn when it was first seen.

  /// The same for the same decision, wherever it stands and however a spreadsheet saved it.
  std::string key() const;

  /// The most that its check or total can earn; nothing if there is no such check.
  std::optional<double> maximumIn(const Scorecard& card) const;
};

struct ClassOverrides {
  std::map<size_t, std::vector<Override>> ofStudent;  ///< By position in `ClassRecord::students`.
  std::map<size_t, std::vector<Override>> ofAbsent;   ///< By position in `Roster::entries`.
  std::vector<std::string> problems;                  ///< With whom a row or file is about.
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
