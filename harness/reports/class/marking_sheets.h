#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "harness/classroom/classroom.h"

namespace hangjury {

/// Overrides files with an empty row for each manual item to mark, one file a section. People type
/// in them, so none is ever replaced: students who come later get a further sheet.
class MarkingSheets {
 public:
  void add(const StudentResult& result);

  /// Returns the paths of the new sheets.
  std::vector<std::string> write(const std::filesystem::path& folder) const;

 private:
  std::map<std::string, std::string> rows_;  ///< By the stem of their file's name.
};

}  // namespace hangjury
