#include "harness/sandbox/folder_tree.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cstdio>

#include "harness/sandbox/file_view.h"
#include "harness/sandbox/kernel.h"

namespace hangjury {
namespace {

constexpr int kDeepestFolder = 64;

using EntryVisitor = std::function<void(int parent, const char* name, const struct stat& status)>;

// False if part of the tree could not be seen.
bool walkTree(const Descriptor& folder, const EntryVisitor& visit, int depth = 0) {
  bool complete = true;
  for (const std::string& name : namesIn(folder)) {
    struct stat status {};
    if (fstatat(folder.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) {
      complete &= errno != EACCES;
      continue;
    }
    visit(folder.get(), name.c_str(), status);
    if (!S_ISDIR(status.st_mode)) continue;
    const Descriptor inner = openFolder(folder.get(), name);
    complete &=
        inner ? depth < kDeepestFolder && walkTree(inner, visit, depth + 1) : errno != EACCES;
  }
  return complete;
}

void addPermissions(int parent, const char* name, const struct stat& status, mode_t wanted) {
  if (S_ISLNK(status.st_mode) || (status.st_mode & wanted) == wanted) return;
  fchmodat(parent, name, (status.st_mode & 0777) | wanted, AT_SYMLINK_NOFOLLOW);
}

void unlockFolder(int parent, const std::string& name) {
  struct stat status {};
  if (fstatat(parent, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0) {
    addPermissions(parent, name.c_str(), status, S_IRWXU);
  }
}

}  // namespace

Descriptor openFolder(int parent, const std::string& name) {
  return Descriptor(openat(parent, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

FileIds filesIn(const Descriptor& folder) {
  FileIds files;
  walkTree(folder,
           [&](int, const char*, const struct stat& status) { files.insert(status.st_ino); });
  return files;
}

void removeAllBut(const Descriptor& folder, const FileIds& given) {
  walkTree(folder, [&](int parent, const char* name, const struct stat& status) {
    if (S_ISDIR(status.st_mode)) unlockFolder(parent, name);
    if (given.contains(status.st_ino)) return;
    if (S_ISDIR(status.st_mode)) emptyFolder(openFolder(parent, name));
    unlinkat(parent, name, S_ISDIR(status.st_mode) ? AT_REMOVEDIR : 0);
  });
}

FolderSize measureFolder(const Descriptor& folder) {
  FolderSize size;
  size.complete = walkTree(folder, [&](int, const char*, const struct stat& status) {
    ++size.entries;
    if (S_ISREG(status.st_mode)) size.bytes += status.st_size;
  });
  return size;
}

void makeFilesRunnable(const Descriptor& folder) {
  walkTree(folder, [](int parent, const char* name, const struct stat& status) {
    // A second name could be that of a file elsewhere.
    if (status.st_nlink == 1) addPermissions(parent, name, status, S_IRWXU);
  });
}

void shareWithAllUsers(const std::filesystem::path& path, const std::filesystem::path& top) {
  if (!isWithin(path.lexically_normal(), top)) return;
  const auto share = [](int parent, const char* name, const struct stat& status) {
    addPermissions(parent, name, status, status.st_mode & S_IXUSR ? 0555 : 0444);
  };
  for (auto step = path; isWithin(step, top); step = step.parent_path()) {
    struct stat status {};
    if (lstat(step.c_str(), &status) == 0) share(AT_FDCWD, step.c_str(), status);
  }
  if (const Descriptor folder = openFolder(AT_FDCWD, path)) walkTree(folder, share);
}

// Inner folders are moved to the top rather than entered, so depth costs no stack or descriptors.
bool emptyFolder(const Descriptor& folder) {
  const int top = folder.get();
  size_t moved = 0;
  const auto moveToTop = [&](int parent, const std::string& name) {
    unlockFolder(parent, name);
    while (renameat(parent, name.c_str(), top, std::to_string(moved++).c_str()) != 0) {
      if (errno != EEXIST && errno != ENOTEMPTY && errno != ENOTDIR) return false;
    }
    return true;
  };
  for (bool progress = true; progress;) {
    const std::vector<std::string> names = namesIn(folder);
    if (names.empty()) return true;
    progress = false;
    for (const std::string& name : names) {
      if (unlinkat(top, name.c_str(), 0) == 0) {
        progress = true;
        continue;
      }
      unlockFolder(top, name);
      const Descriptor inner = openFolder(top, name);
      for (const std::string& entry : namesIn(inner)) {
        progress |= unlinkat(inner.get(), entry.c_str(), 0) == 0 ||
                    (errno == EISDIR && moveToTop(inner.get(), entry));
      }
      progress |= unlinkat(top, name.c_str(), AT_REMOVEDIR) == 0;
    }
  }
  return false;
}

bool removeFolder(const std::filesystem::path& path) {
  unlockFolder(AT_FDCWD, path);
  const Descriptor folder = openFolder(AT_FDCWD, path);
  if (!folder) return errno == ENOENT;
  return emptyFolder(folder) && rmdir(path.c_str()) == 0;
}

}  // namespace hangjury
