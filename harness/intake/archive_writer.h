#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct archive;

namespace hangjury {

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
