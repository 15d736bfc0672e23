// The spreadsheets in `overrides/`, which people edit and hangjury only reads.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "harness/classroom/people.h"

namespace hangjury {

struct Overrides {
  /// Those that decide something. Of their basis they have only the maximum in a column `out of`.
  std::vector<Decision> rows;
  std::vector<std::string> problems;  ///< With a file, or with a row that cannot count.
  /// The ids and checks for which there is a row to give points in, filled or not.
  std::set<std::pair<std::string, std::string>> onSheets;
};

/// Throws InputError if a CSV file is unreadable, lacks a column or has a stray quote.
Overrides readOverrides(const std::filesystem::path& folder, const People& people);

/// A text that changes whenever one of the files does.
std::string overridesStamp(const std::filesystem::path& folder);

/// The same for "7,50" as for "7.5". Any other text stays as it is.
std::string plainPoints(const std::string& points);

/// Makes the folder, with instructions in it, unless it is there.
void prepareOverrides(const std::filesystem::path& folder);

}  // namespace hangjury
