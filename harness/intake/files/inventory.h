#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hangjury {

class ArchiveReader;
struct ArchiveEntry;

struct HandedFile {
  std::string path;                  ///< Raw bytes. An inner archive counts as a folder.
  std::optional<std::string> bytes;  ///< Only if the file was wanted and could be had.
  std::string unread;                ///< Why a wanted file has no bytes: "it is over ...".
  size_t archiveDepth = 0;
  bool executable = false;
  /// Not handed in itself: it lies beside a single file that was, or the course supplies it.
  bool neighbour = false;
  bool supplied = false;
};

/// Lists a submission and reads the files that matter into memory, within `intake_limits`.
/// Nothing is written to disk, and no link is followed out of the submission.
class Inventory {
 public:
  /// The most bytes worth reading of a file with this path; 0 if it does not matter.
  using ReadLimit = std::function<size_t(std::string_view path)>;

  explicit Inventory(ReadLimit readLimit) : readLimit_(std::move(readLimit)) {}

  /// Adds a file, folder or archive at `name`; an empty name makes it the top of the submission.
  void add(const std::string& name, const std::filesystem::path& location);

  /// Adds the `relevant` files that lie beside `file`, as far as the limits allow.
  void addNeighbours(const std::filesystem::path& file,
                     const std::function<bool(std::string_view name)>& relevant);

  /// In the order of their paths.
  std::vector<HandedFile> takeFiles();

  /// The limit that stopped the listing; else empty.
  const std::string& refusal() const { return refusal_; }
  /// Archives and folders that could not be searched to the end, a sentence each.
  const std::vector<std::string>& unsearched() const { return unsearched_; }
  /// Links, special files and odd paths, a sentence each.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void addFolder(const std::string& name, const std::filesystem::path& folder,
                 const std::filesystem::path& root);
  void addFile(const std::string& name, const std::filesystem::path& file);
  void addArchive(const std::string& name, size_t depth,
                  const std::function<ArchiveReader()>& open);
  void addMember(const std::string& archive, size_t depth, const ArchiveEntry& entry,
                 ArchiveReader& reader);
  std::optional<std::string> unpack(const ArchiveEntry& entry, ArchiveReader& reader, size_t limit);
  bool admit(const std::string& path);
  void keep(HandedFile file);

  ReadLimit readLimit_;
  std::vector<HandedFile> files_;
  std::string refusal_;
  std::vector<std::string> unsearched_;
  std::vector<std::string> notes_;
  size_t entries_ = 0;
  size_t allEntries_ = 0;
  size_t keptBytes_ = 0;
  size_t documentBytes_ = 0;
  size_t unpackedBytes_ = 0;
};

}  // namespace hangjury
