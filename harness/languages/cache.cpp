#include "harness/languages/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>
#include <vector>

#include "reference/support/descriptor.h"
#include "reference/support/disk.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

constexpr auto kReadable = static_cast<fs::perms>(0644);
constexpr auto kEnterable = static_cast<fs::perms>(0755);

std::vector<fs::path> cacheHomes() {
  std::vector<fs::path> homes;
  if (const char* chosen = std::getenv("XDG_CACHE_HOME"); chosen && *chosen == '/') {
    homes.emplace_back(chosen);
  } else if (const char* home = std::getenv("HOME"); home && *home == '/' && ::geteuid() != 0) {
    homes.push_back(fs::path(home) / ".cache");
  }
  // Root's home is closed to the users that submissions run as.
  if (::geteuid() == 0) homes.emplace_back("/var/cache");
  return homes;
}

/// Makes the folder if need be, and returns whether it is ours alone to write.
bool claim(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, kEnterable, error);
  struct stat status {};
  return ::lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
         status.st_uid == ::geteuid() && (status.st_mode & 022) == 0;
}

/// Each version and toolchain has a folder, so those long unused are removed.
void dropStale(const fs::path& home) {
  std::error_code error;
  const auto limit = fs::file_time_type::clock::now() - std::chrono::days(90);
  for (const fs::directory_entry& entry : fs::directory_iterator(home, error)) {
    if (entry.last_write_time(error) < limit && !error) fs::remove_all(entry.path(), error);
  }
}

}  // namespace

Cache::Cache(const Sandbox& sandbox, const std::string& key) : fallback_(sandbox.scratch() / key) {
  for (const fs::path& home : cacheHomes()) {
    folder_ = home / "hangjury" / key;
    lasts_ = claim(folder_.parent_path()) && claim(folder_) && sandbox.canReach(folder_);
    if (!lasts_) continue;
    ::utimensat(AT_FDCWD, folder_.c_str(), nullptr, 0);
    return;
  }
  folder_ = fallback_;
  claim(folder_);
}

fs::path Cache::file(const std::string& name, const std::function<std::string()>& make) {
  fs::path path = folder_ / name;
  if (fs::exists(path)) return path;
  const Descriptor lock(::open(folder_.c_str(), O_RDONLY | O_CLOEXEC));
  ::flock(lock.get(), LOCK_EX);
  if (fs::exists(path)) return path;
  if (lasts_) dropStale(folder_.parent_path());
  const std::string bytes = make();
  try {
    // It appears under its name only once it is readable.
    const fs::path draft = folder_ / (name + ".draft");
    writeFile(draft, bytes);
    fs::permissions(draft, kReadable);
    fs::rename(draft, path);
    return path;
  } catch (const std::system_error&) {
    if (!lasts_) throw;
  }
  // The disk is full or has become read-only, which may cost time but nothing else.
  lasts_ = false;
  folder_ = fallback_;
  claim(folder_);
  return file(name, [&] { return bytes; });
}

}  // namespace hangjury
