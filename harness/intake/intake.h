#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/intake/submission.h"

namespace hangjury {

/// An empty member is recognised from the files.
struct IntakeOptions {
  std::string assignment;
  std::string language;
};

/// Finds what is to be graded. A single source file may use the files beside it.
/// Throws InputError only if the path itself is missing or unreadable; all else is a status.
Submission takeIn(const std::filesystem::path& fileFolderOrArchive, const IntakeOptions& options);

/// Whether a file is to be opened as an archive, by its name or else by its first bytes.
bool isArchiveFile(const std::filesystem::path& path);

/// A file, folder or archive that counts as lying at `name` in a submission.
struct Upload {
  std::string name;  ///< Empty for a folder or archive that is the whole submission.
  /// Not a `path`, which takes ten times the memory: a class has thousands.
  std::string location;
};

/// As for a folder that holds `uploads` and nothing else, but the id is left empty.
Submission takeInUploads(const std::vector<Upload>& uploads, const IntakeOptions& options);

}  // namespace hangjury
