#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace hangjury {

/// One row of a file in `overrides/`, as typed. All of it is `printable`.
struct Override {
  std::string who;    ///< The file's name without its extension.
  std::string where;  ///< "overrides/ann.csv, line 3".
  std::string student;
  std::string check;
  std::string points;
  std::string comment;

  /// The same for the same decision, wherever it stands and however a spreadsheet saved it.
  std::string key() const;
};

struct OverrideFiles {
  std::vector<Override> rows;
  std::vector<std::string> unread;  ///< A sentence for each file that is not a CSV file.
};

/// Throws InputError if a CSV file is unreadable or lacks a column.
OverrideFiles readOverrides(const std::filesystem::path& folder);

/// Makes the folder, with instructions in it, unless it is there.
void prepareOverrides(const std::filesystem::path& folder);

}  // namespace hangjury
