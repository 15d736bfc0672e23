#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "harness/classroom/classroom.h"

namespace hangjury {

/// Overrides files with an empty row for each manual item to mark, one file a section. People type
/// in them, so none is ever replaced: students who come later get a further sheet.
class MarkingSheets {
 public:
  void add(const StudentResult& result);

  /// Leaves out the ids and items that are `onSheets` already. Returns the paths of the new sheets.
  std::vector<std::string> write(
      const std::filesystem::path& folder,
      const std::set<std::pair<std::string, std::string>>& onSheets) const;

 private:
  struct Row {
    std::string sheet;  ///< The stem of its file's name.
    std::pair<std::string, std::string> studentAndItem;
    std::string line;
  };

  std::vector<Row> rows_;
};

}  // namespace hangjury
