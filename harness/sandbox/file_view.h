#pragma once

#include <filesystem>
#include <vector>

namespace hangjury {

/// The files that a program is to see, for Landlock or bubblewrap to enforce. A path that does not
/// exist is passed over.
struct FileView {
  std::vector<std::filesystem::path> readable;
  std::vector<std::filesystem::path> devices;  ///< Readable; /dev/null is writable too.
  std::filesystem::path folder;                ///< Its own, and writable.
};

/// The system's programs and libraries, and what runtimes read about the machine.
FileView systemFiles();

/// Whether `path` is `folder` or lies in it, going by their names alone.
bool isWithin(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace hangjury
