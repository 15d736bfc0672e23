#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "harness/classroom/overrides.h"

namespace hangjury {

/// A text that changes whenever the file does, or an entry of the folder is replaced.
std::string changeStamp(const std::filesystem::path& path);

/// The same for the files in an overrides folder.
std::string overridesStamp(const std::filesystem::path& folder);

/// Changes to the files in `overrides/`, which people also edit in spreadsheets. Rows are taken out
/// or added at the end, and every other line stays as it is. The results folder must be locked.
class OverrideChanges {
 public:
  explicit OverrideChanges(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// The row must come from the file as it is now.
  void remove(const Override& row) { removed_[row.file].push_back(row); }
  void add(const Override& row) { added_.push_back(row); }

  /// The new rows go in `WHO.csv`, or in `WHO.2.csv` if that lacks a column that they need. When
  /// this returns, all is on the disk. Throws InputError, before it changes anything, if a file
  /// would not be read back as meant, and std::system_error if it cannot write.
  void write(const std::string& who) const;

 private:
  std::filesystem::path folder_;
  std::map<std::filesystem::path, std::vector<Override>> removed_;
  std::vector<Override> added_;
};

}  // namespace hangjury
