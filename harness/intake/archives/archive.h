#pragma once

#include <ctime>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "reference/support/input_error.h"

struct archive;

namespace hangjury {

/// Its message completes "NAME ...", as in "is damaged".
class ArchiveError : public InputError {
 public:
  using InputError::InputError;
};

struct ArchiveEntry {
  enum class Kind { File, Folder, HardLink, Other };

  std::string path;      ///< Relative, with `/` between its parts and no `.` or `..` among them.
  bool escaped = false;  ///< The stored path was absolute or held `..`.
  Kind kind = Kind::File;
  std::string target;  ///< The path of the earlier entry that a hard link stands for.
  std::optional<size_t> size;
  std::time_t modified = 0;
  bool executable = false;
  bool encrypted = false;
};

/// Reads a zip, tar or gzipped tar from start to end, on one thread. Throws ArchiveError.
class ArchiveReader {
 public:
  static ArchiveReader ofFile(const std::filesystem::path& path);
  /// `bytes` must outlive the reader.
  static ArchiveReader ofBytes(std::string_view bytes);

  std::optional<ArchiveEntry> next();

  /// Gives the current entry to `take` block by block; false once it proves longer than `limit`.
  bool stream(size_t limit, const std::function<void(std::string_view)>& take);

  /// The current entry, unless it is longer than `limit`.
  std::optional<std::string> read(size_t limit);

  /// Whether an entry has to be unpacked even to get past it.
  bool isSolid() const;

 private:
  ArchiveReader();
  void checkOpened(int result) const;
  [[noreturn]] void fail() const;

  std::unique_ptr<archive, int (*)(archive*)> archive_;
  bool encrypted_ = false;
};

/// Whether a file that starts with `bytes` is a zip, tar or gzip file.
bool startsLikeArchive(std::string_view bytes);

/// Writes a zip or tar file. The same entries give the same bytes. Throws std::system_error.
class ArchiveWriter {
 public:
  /// A `name` that ends in .tar, .tgz or .gz makes a tar file, and any other a zip.
  ArchiveWriter(const std::filesystem::path& path, const std::string& name);

  void add(const std::string& name, std::string_view bytes, bool executable = false);
  void close();

 private:
  void check(long result) const;

  std::filesystem::path path_;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
};

/// The bytes of an archive of the kind that `name` calls for, with the entries that `fill` adds.
std::string archiveBytes(const std::string& name, const std::function<void(ArchiveWriter&)>& fill);

}  // namespace hangjury
