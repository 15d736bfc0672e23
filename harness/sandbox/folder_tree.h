#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>

#include "reference/support/descriptor.h"

// Work on folders whose contents are hostile: nothing here follows a link or trusts the depth.
namespace hangjury {

/// The folder `name` in `parent`; not open if it is a link or anything else.
Descriptor openFolder(int parent, const std::string& name);

/// The most files and folders that a program may make.
constexpr size_t kMostNewFiles = 2000;

struct FolderSize {
  uint64_t bytes = 0;
  size_t entries = 0;
  bool complete = true;  ///< False if a folder was unreadable or nested too deep to look into.
};

using FileIds = std::set<ino_t>;

/// The files and folders in a folder, however deep.
FileIds filesIn(const Descriptor& folder);

/// The size of all that is in a folder.
FolderSize measureFolder(const Descriptor& folder);

/// Removes all that is in a folder, but for the files and folders that are `given`.
void removeAllBut(const Descriptor& folder, const FileIds& given);

/// Lets the owner of each file read, write and run it.
void makeFilesRunnable(const Descriptor& folder);

/// If `path` is within `top`, lets every user read it, all in it, and the folders between.
void shareWithAllUsers(const std::filesystem::path& path, const std::filesystem::path& top);

/// Removes all that is in a folder, however deep or locked. False if something is left.
bool emptyFolder(const Descriptor& folder);

/// Removes a folder with all that is in it. False if something is left.
bool removeFolder(const std::filesystem::path& path);

}  // namespace hangjury
