#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "reference/api.h"

namespace hangjury {

struct TomlEntry;

/// Files or folders that a rubric names, and what they held when it was read.
struct NamedFiles {
  std::vector<std::filesystem::path> places;  ///< Absolute.
  std::vector<CourseFile> files;              ///< Each path starts with the name of its place.

  /// Reads the place that the entry names. Refuses one that holds no file, or too many.
  void add(const TomlEntry& entry, bool javaOnly);

  /// The names and digests of the files.
  std::string listing() const;

  bool operator==(const NamedFiles&) const = default;
};

}  // namespace hangjury
