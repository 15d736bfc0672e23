#include "harness/intake/files/inventory.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/intake/archives/archive.h"
#include "harness/intake/files/file_content.h"
#include "harness/intake/files/file_name.h"
#include "harness/intake/intake_limits.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

/// Its message completes "The submission ...".
class OverLimit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

std::string overTheLimitOf(size_t bytes) {
  return fmt::format("it is over the limit of {} MiB", bytes / kMebibyte);
}

/// Sorted, so that the result does not depend on the file system; at most `most` + 1.
std::vector<fs::directory_entry> childrenOf(const fs::path& folder, size_t most,
                                            std::error_code& error) {
  std::vector<fs::directory_entry> children;
  for (fs::directory_iterator child(folder, error), end;
       !error && child != end && children.size() <= most; child.increment(error)) {
    children.push_back(*child);
  }
  std::ranges::sort(
      children, {}, [](const auto& child) -> auto& { return child.path().native(); });
  return children;
}

bool isFileWithin(const fs::directory_entry& entry, const fs::path& root) {
  std::error_code error;
  if (!entry.is_symlink(error)) return entry.is_regular_file(error);
  const fs::path target = fs::canonical(entry.path(), error);
  return !error && target.native().starts_with((root / "").native()) &&
         fs::is_regular_file(target, error);
}

}  // namespace

void Inventory::add(const std::string& name, const fs::path& location) {
  if (!refusal_.empty()) return;
  try {
    std::error_code error;
    if (!name.empty() && !admit(name)) return;
    if (fs::is_directory(location, error)) {
      addFolder(name, location, fs::canonical(location, error));
    } else if (fs::is_regular_file(location, error)) {
      addFile(name, location);
    } else {
      unsearched_.push_back(shownPath(name) + " is not an ordinary file.");
    }
  } catch (const OverLimit& limit) {
    refusal_ = fmt::format("The submission {}.", limit.what());
  }
}

void Inventory::addNeighbours(const fs::path& file,
                              const std::function<bool(std::string_view)>& relevant) {
  std::error_code error;
  const fs::path folder = fs::canonical(fs::absolute(file, error).parent_path(), error);
  try {
    for (const auto& child : childrenOf(folder, intake_limits::kEntriesWithToolFiles, error)) {
      const std::string name = child.path().filename();
      if (name == file.filename() || hasArchiveName(name) || isWrittenByTools(name)) continue;
      if (!relevant(name) || !isFileWithin(child, folder)) continue;
      addFile(name, child.path());
      files_.back().neighbour = true;
    }
  } catch (const OverLimit&) {
    notes_.emplace_back("There is too much beside the file to search it all for helpers.");
  }
}

std::vector<HandedFile> Inventory::takeFiles() {
  std::ranges::stable_sort(files_, {}, &HandedFile::path);
  return std::move(files_);
}

void Inventory::addFolder(const std::string& name, const fs::path& folder, const fs::path& root) {
  std::error_code error;
  const auto children = childrenOf(folder, 2 * intake_limits::kEntries, error);
  if (error)
    unsearched_.push_back(fmt::format("{}/ cannot be read: {}.", shownPath(name), error.message()));
  for (const fs::directory_entry& child : children) {
    const std::string path = pathIn(name, child.path().filename().native());
    if (!admit(path)) continue;
    if (isFileWithin(child, root)) {
      addFile(path, child.path());
    } else if (child.is_symlink(error)) {
      notes_.push_back(fmt::format("Ignored {}: it is a link, but not to a file in the submission.",
                                   shownPath(path)));
    } else if (child.is_directory(error)) {
      addFolder(path, child.path(), root);
    } else {
      notes_.push_back(fmt::format("Ignored {}: it is not an ordinary file.", shownPath(path)));
    }
  }
}

void Inventory::addFile(const std::string& name, const fs::path& file) {
  if (name.empty() || hasArchiveName(name)) {
    addArchive(name, 1, [&] { return ArchiveReader::ofFile(file); });
    return;
  }
  HandedFile handed{.path = name};
  if (const size_t limit = readLimit_(name)) {
    std::error_code error;
    handed.executable =
        (fs::status(file, error).permissions() & fs::perms::owner_exec) != fs::perms::none;
    const bool large = fs::file_size(file, error) > limit && !error;
    if (!large) handed.bytes = readStart(file, limit);
    if (!handed.bytes) handed.unread = large ? overTheLimitOf(limit) : "it cannot be read";
  }
  keep(std::move(handed));
}

void Inventory::addArchive(const std::string& name, size_t depth,
                           const std::function<ArchiveReader()>& open) {
  const std::string shown = name.empty() ? "The archive" : shownPath(name);
  const auto before = std::tuple(files_.size(), entries_, keptBytes_);
  try {
    if (depth > intake_limits::kArchiveDepth) {
      throw OverLimit(fmt::format("is past the limit of {} archives inside one another",
                                  intake_limits::kArchiveDepth));
    }
    ArchiveReader reader = open();
    while (const std::optional<ArchiveEntry> entry = reader.next()) {
      addMember(name, depth, *entry, reader);
    }
  } catch (const ArchiveError& error) {
    unsearched_.push_back(fmt::format("{} {}.", shown, error.what()));
  } catch (const OverLimit& limit) {
    if (name.empty()) throw;
    // A huge archive that merely lies in the project must not cost the work beside it.
    files_.resize(std::get<0>(before));
    std::tie(std::ignore, entries_, keptBytes_) = before;
    unsearched_.push_back(fmt::format("{} {}.", shown, limit.what()));
  }
}

void Inventory::addMember(const std::string& archive, size_t depth, const ArchiveEntry& entry,
                          ArchiveReader& reader) {
  using Kind = ArchiveEntry::Kind;
  const std::string path = pathIn(archive, entry.path);
  const bool admitted = admit(path) && entry.kind != Kind::Folder;
  const bool inner = hasArchiveName(path);
  size_t limit = 0;
  if (admitted && entry.kind == Kind::File) {
    limit = inner ? intake_limits::kInnerArchiveBytes : readLimit_(path);
  }
  HandedFile file{.path = path,
                  .bytes = unpack(entry, reader, limit),
                  .archiveDepth = depth,
                  .executable = entry.executable};
  if (!admitted) return;
  if (entry.escaped) {
    notes_.push_back(fmt::format("The path of {} led outside the archive, and was kept inside.",
                                 shownPath(path)));
  }
  if (entry.kind == Kind::Other) {
    notes_.push_back(fmt::format("Ignored {}: it is a link or a special file.", shownPath(path)));
  } else if (entry.kind == Kind::HardLink) {
    if (readLimit_(path) > 0) {
      const auto original =
          std::ranges::find(files_, pathIn(archive, entry.target), &HandedFile::path);
      if (original != files_.end()) file.bytes = original->bytes;
      if (!file.bytes) file.unread = "it is a link to a file that was not read";
    }
    keep(std::move(file));
  } else if (!inner) {
    if (limit > 0 && !file.bytes) file.unread = overTheLimitOf(limit);
    keep(std::move(file));
  } else if (file.bytes) {
    addArchive(path, depth + 1, [&] { return ArchiveReader::ofBytes(*file.bytes); });
  } else {
    unsearched_.push_back(
        fmt::format("{} was not opened: {}.", shownPath(path), overTheLimitOf(limit)));
  }
}

/// The entry's bytes if they are within `limit`. Whatever has to be unpacked is counted, kept or
/// not.
std::optional<std::string> Inventory::unpack(const ArchiveEntry& entry, ArchiveReader& reader,
                                             size_t limit) {
  const bool wanted = limit > 0 && entry.size.value_or(0) <= limit;
  if (!wanted && entry.size && !reader.isSolid()) return std::nullopt;
  const size_t room = intake_limits::kUnpackedBytes - unpackedBytes_;
  std::string bytes;
  size_t size = 0;
  const auto take = [&](std::string_view block) {
    unpackedBytes_ += block.size();
    size += block.size();
    if (wanted && size <= limit) bytes += block;
  };
  if (entry.size.value_or(0) > room || !reader.stream(room, take)) {
    throw OverLimit(fmt::format("unpacks to more than the limit of {} MiB",
                                intake_limits::kUnpackedBytes / kMebibyte));
  }
  if (!wanted || size > limit) return std::nullopt;
  return bytes;
}

/// Counts an entry, and tells whether to look at it.
bool Inventory::admit(const std::string& path) {
  const bool byTools = isWrittenByTools(path);
  const auto count = [](size_t& entries, size_t most) {
    if (++entries <= most) return;
    throw OverLimit(fmt::format("holds more than the limit of {} files and folders", most));
  };
  count(allEntries_, intake_limits::kEntriesWithToolFiles);
  if (!byTools) count(entries_, intake_limits::kEntries);
  if (byTools) return false;
  if (static_cast<size_t>(std::ranges::count(path, '/')) > intake_limits::kFolderDepth ||
      path.size() > intake_limits::kPathBytes) {
    throw OverLimit(fmt::format("has a path past the limit of {} folders deep or {} bytes long",
                                intake_limits::kFolderDepth, intake_limits::kPathBytes));
  }
  return true;
}

void Inventory::keep(HandedFile file) {
  if (hasUnsupportedArchiveName(file.path) && !hasReflectionName(file.path)) {
    unsearched_.push_back(
        shownPath(file.path) +
        " is a kind of archive that is not supported; pack the files again as an ordinary zip.");
  }
  const size_t size = file.bytes ? file.bytes->size() : 0;
  // Only a reflection is ever larger than a source file, and its pictures must refuse nobody.
  if (size <= intake_limits::kSourceBytes) {
    keptBytes_ += size;
  } else if ((documentBytes_ += size) > intake_limits::kAllDocumentBytes) {
    file.bytes.reset();
    file.unread = "it is one of too many large documents";
  }
  if (keptBytes_ > intake_limits::kAllSourceBytes) {
    throw OverLimit(fmt::format("holds more than the limit of {} MiB of source files",
                                intake_limits::kAllSourceBytes / kMebibyte));
  }
  files_.push_back(std::move(file));
}

}  // namespace hangjury
