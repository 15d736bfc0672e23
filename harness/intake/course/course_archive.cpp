#include "harness/intake/course/course_archive.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <utime.h>

#include <algorithm>
#include <map>

#include "harness/intake/archives/archive.h"
#include "harness/intake/course/layouts/layout.h"
#include "harness/intake/documents/documents.h"
#include "harness/intake/files/file_name.h"
#include "harness/intake/intake_limits.h"
#include "reference/support/descriptor.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

/// Calls `visit` with each entry that tools did not write.
template <typename Visit>
void forEachCourseEntry(const fs::path& archive, Visit visit) {
  ArchiveReader reader = ArchiveReader::ofFile(archive);
  size_t entries = 0;
  size_t solidBytes = 0;
  while (const std::optional<ArchiveEntry> entry = reader.next()) {
    if (++entries > intake_limits::kCourseEntries) {
      throw ArchiveError(fmt::format("holds more than the limit of {} entries; unpack it first",
                                     intake_limits::kCourseEntries));
    }
    if (reader.isSolid())
      solidBytes += std::min(entry->size.value_or(0), intake_limits::kCourseBytes + 1);
    if (solidBytes > intake_limits::kCourseBytes)
      throw ArchiveError("is too large; unpack it first");
    if (entry->encrypted) throw ArchiveError("is protected by a password; unpack it first");
    if (!isWrittenByTools(entry->path)) visit(*entry, reader);
  }
}

/// The chain of folders, each the only one in the last, that wraps the students' parts.
std::vector<std::string> wrappingFolders(const fs::path& archive) {
  std::vector<std::string> chain;
  bool forked = false;
  forEachCourseEntry(archive, [&](const ArchiveEntry& entry, ArchiveReader&) {
    std::vector<std::string> folders = split(entry.path, '/');
    if (entry.kind != ArchiveEntry::Kind::Folder) folders.pop_back();
    if (!folders.empty() && folders[0].starts_with('.')) return;
    const auto [known, seen] = std::ranges::mismatch(chain, folders);
    if (known != chain.end() && seen != folders.end()) {
      chain.erase(known, chain.end());
      forked = true;
    } else if (!forked && folders.size() > chain.size()) {
      chain = folders;
    }
  });
  return chain;
}

class CourseUnpacker {
 public:
  CourseUnpacker(fs::path target, std::vector<std::string> wrapping)
      : target_(std::move(target)), wrapping_(std::move(wrapping)) {}

  void unpack(const ArchiveEntry& entry, ArchiveReader& reader) {
    Allowance& allowance = allowances_[partHolding(entry.path)];
    if (isMetadata(entry)) allowance.bytes = intake_limits::kCourseBytes;
    if (allowance.spent) return;
    try {
      if (++allowance.entries > intake_limits::kEntries) {
        throw ArchiveError(
            fmt::format("is past the limit of {} files and folders", intake_limits::kEntries));
      }
      write(entry, reader, allowance);
    } catch (const ArchiveError& error) {
      allowance.spent = true;
      losses_.push_back({entry.path, fmt::format("it {}", error.what()), true});
    }
    if (written_ > intake_limits::kCourseBytes) throw ArchiveError("is too large; unpack it first");
  }

  std::vector<UnpackingLoss> losses() && { return std::move(losses_); }

 private:
  struct Allowance {
    size_t entries = 0;
    size_t bytes = intake_limits::kUnpackedBytes;
    bool spent = false;
  };

  /// It says whose every submission is, and holds all their earlier test output too.
  bool isMetadata(const ArchiveEntry& entry) const {
    return baseName(entry.path) == kGradescopeMetadata && partHolding(entry.path) == entry.path;
  }

  std::string partHolding(const std::string& path) const {
    const std::vector<std::string> parts = split(path, '/');
    const auto first = std::ranges::mismatch(parts, wrapping_).in1;
    return join({parts.begin(), first == parts.end() ? first : first + 1}, "/");
  }

  /// A clash of names is the student's; a full disk is the host's.
  void check(int error) const {
    if (error == 0) return;
    if (error == EEXIST || error == ENOTDIR || error == EISDIR) {
      throw ArchiveError("has the same name as another file in the download");
    }
    if (error == ENAMETOOLONG || error == EINVAL || error == EILSEQ) {
      throw ArchiveError("has a name that this file system cannot hold");
    }
    throw std::system_error(error, std::generic_category(),
                            "cannot unpack into " + target_.string());
  }

  void write(const ArchiveEntry& entry, ArchiveReader& reader, Allowance& allowance) {
    using Kind = ArchiveEntry::Kind;
    const fs::path path = target_ / entry.path;
    std::error_code error;
    if (static_cast<size_t>(std::ranges::count(entry.path, '/')) >
        2 * intake_limits::kFolderDepth) {
      fs::create_directories(target_ / partHolding(entry.path), error);
      throw ArchiveError("lies too many folders deep");
    }
    fs::create_directories(entry.kind == Kind::Folder ? path : path.parent_path(), error);
    check(error.value());
    if (entry.kind == Kind::File) {
      writeContent(entry, reader, allowance);
      // The dates may be all that tells an older download from a newer one.
      const utimbuf times{entry.modified, entry.modified};
      return check(::utime(path.c_str(), &times) == 0 ? 0 : errno);
    }
    if (entry.kind == Kind::HardLink) fs::create_hard_link(target_ / entry.target, path, error);
    if (entry.kind == Kind::Other || error) {
      losses_.push_back({entry.path, "it is a link or a special file", false});
    }
  }

  void writeContent(const ArchiveEntry& entry, ArchiveReader& reader, Allowance& allowance) {
    const Descriptor file(::open((target_ / entry.path).c_str(),
                                 O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                 entry.executable ? 0700 : 0600));
    check(file ? 0 : errno);
    const size_t everRead = std::max(intake_limits::kSourceBytes, reflectionReadLimit(entry.path));
    const bool archive = hasArchiveName(entry.path) || extensionOf(entry.path) == "jar";
    if (!archive && !isMetadata(entry) && entry.size.value_or(0) > everRead) {
      return check(::ftruncate(file.get(), static_cast<off_t>(everRead + 1)) == 0 ? 0 : errno);
    }
    const auto append = [&](std::string_view block) {
      allowance.bytes -= block.size();
      written_ += block.size();
      check(writeAll(file.get(), block) ? 0 : errno);
    };
    if (entry.size.value_or(0) > allowance.bytes || !reader.stream(allowance.bytes, append)) {
      throw ArchiveError(fmt::format("is past the limit of {} MiB for one submission",
                                     intake_limits::kUnpackedBytes / kMebibyte));
    }
  }

  fs::path target_;
  std::vector<std::string> wrapping_;
  std::map<std::string, Allowance> allowances_;
  std::vector<UnpackingLoss> losses_;
  size_t written_ = 0;
};

}  // namespace

std::vector<UnpackingLoss> unpackCourse(const fs::path& archive, const fs::path& target) {
  try {
    CourseUnpacker unpacker(target, wrappingFolders(archive));
    forEachCourseEntry(archive, [&](const ArchiveEntry& entry, ArchiveReader& reader) {
      unpacker.unpack(entry, reader);
    });
    return std::move(unpacker).losses();
  } catch (const ArchiveError& error) {
    throw InputError(fmt::format("{} {}", printableLine(archive.native()), error.what()));
  }
}

}  // namespace hangjury
