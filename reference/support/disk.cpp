#include "reference/support/disk.h"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstring>
#include <system_error>

#include "reference/support/descriptor.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

/// Returns 0 or the error number.
int writeInPlace(const fs::path& path, std::string_view bytes, int flags) {
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666));
  return file && writeAll(file.get(), bytes) ? 0 : errno;
}

int writeByRenaming(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) return error.value();
  // The clock keeps apart writers on different machines that share the folder.
  const fs::path draft =
      path.parent_path() / fmt::format(".draft-{}-{}", ::gettid(),
                                       std::chrono::steady_clock::now().time_since_epoch().count());
  int failure = writeInPlace(draft, bytes, O_CREAT | O_EXCL);
  if (failure == 0 && ::rename(draft.c_str(), path.c_str()) != 0) failure = errno;
  if (failure != 0) ::unlink(draft.c_str());
  return failure;
}

}  // namespace

std::optional<std::string> readUpTo(int descriptor, size_t limit) {
  std::string bytes;
  std::array<char, 16384> block;
  while (bytes.size() < limit) {
    const size_t room = std::min(block.size(), limit - bytes.size());
    const ssize_t size = TEMP_FAILURE_RETRY(::read(descriptor, block.data(), room));
    if (size < 0) return std::nullopt;
    if (size == 0) break;
    bytes.append(block.data(), size);
  }
  return bytes;
}

bool writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t size = TEMP_FAILURE_RETRY(::write(descriptor, bytes.data(), bytes.size()));
    if (size <= 0) return false;
    bytes.remove_prefix(size);
  }
  return true;
}

std::string readFile(const fs::path& path, size_t limit) {
  const auto refuse = [&](std::string_view why) {
    return InputError(fmt::format("cannot read {}: {}", path.string(), why));
  };
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::optional<std::string> bytes = file ? readUpTo(file.get(), limit + 1) : std::nullopt;
  if (!bytes) throw refuse(std::strerror(errno));
  if (bytes->size() > limit) throw refuse(fmt::format("it is over the limit of {} bytes", limit));
  return std::move(*bytes);
}

std::string readTextFile(const fs::path& path, size_t limit) {
  return requireText(readFile(path, limit), printableLine(path.native()));
}

std::vector<fs::path> filesAt(const fs::path& place) {
  if (!fs::is_directory(place)) return {place};
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(place)) {
    if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.')) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

void writeFile(const fs::path& path, std::string_view bytes) {
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(path, ignored);
  const int failure = fs::exists(status) && !fs::is_regular_file(status)
                          ? writeInPlace(path, bytes, O_CREAT | O_TRUNC)
                          : writeByRenaming(path, bytes);
  if (failure != 0) {
    throw std::system_error(failure, std::generic_category(), "cannot write " + path.string());
  }
}

}  // namespace hangjury
