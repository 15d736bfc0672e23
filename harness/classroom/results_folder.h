#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "harness/classroom/records.h"
#include "reference/support/descriptor.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {

/// The folder of a class's results. What it remembers is under `records/`: the log of facts, and
/// the work, verdicts and files that those name by their digests. People edit `overrides/` and
/// `fixes/`, and the rest is drawn. A file is replaced, and a line added to the log, whole or not
/// at all. Writing throws std::system_error, and a damaged record InputError.
class ResultsFolder {
 public:
  explicit ResultsFolder(std::filesystem::path root) : root_(std::move(root)) {}

  /// Makes the folder if need be. Throws InputError if it holds files and is no results folder.
  void create() const;

  /// Whether `create` has made it.
  bool exists() const;

  /// A copy of all that grades depend on, which is removed with the object.
  ResultsFolder trialCopy() const;

  /// Keeps other writers out while the result lives, and clears up after a killed run. If another
  /// run is at work, calls `beforeWaiting` and waits. Throws InputError for any other folder.
  Descriptor lock(const std::function<void()>& beforeWaiting) const;

  /// The same lock for a short write. The result is empty if a run has it.
  Descriptor tryLock() const;

  const std::filesystem::path& root() const { return root_; }
  std::filesystem::path records() const { return root_ / "records"; }
  std::filesystem::path log() const { return records() / "log.jsonl"; }
  std::filesystem::path overrides() const { return root_ / "overrides"; }
  std::filesystem::path fix(const std::string& id) const { return root_ / "fixes" / id; }
  std::filesystem::path slurm() const { return records() / "slurm"; }
  std::filesystem::path verdicts() const { return records() / "verdicts"; }
  std::filesystem::path scorecard(const std::string& id) const;

  /// Whether an earlier release wrote it. Throws InputError if a later one did.
  bool hasFirstFormat() const;

  /// Makes `entries` the log of a folder of the first format.
  void convert(const std::vector<Entry>& entries) const;

  /// The entries from the byte `offset` on, which is moved past them. It needs no lock.
  std::vector<Entry> readLog(size_t& offset) const;

  /// When this returns, the entry is on the disk. The folder must be locked.
  void append(const Entry& entry) const;

  /// Keeps files, by their relative paths, in a folder that is named after their digest. Returns
  /// the path to that folder from `root`.
  std::filesystem::path keep(const std::map<std::filesystem::path, std::string>& files) const;

  Comparison readComparison() const;
  void write(const Comparison& comparison) const;

  /// Returns its digest.
  std::string keep(const Work& work) const;
  Work readWork(const Attempt& attempt) const;
  Work readOwnWork(const Attempt& attempt) const;  ///< As it was before any fix.

  /// Nothing if it is missing or damaged.
  std::optional<StoredVerdict> readVerdict(const Attempt& attempt) const;
  void write(const Attempt& attempt, const StoredVerdict& verdict) const;

 private:
  std::filesystem::path root_;
  std::shared_ptr<TemporaryFolder> trial_;
};

/// As `writeFile`, but a file that already holds the bytes is left alone.
void updateFile(const std::filesystem::path& path, std::string_view bytes);

/// A text that changes whenever the file does, or an entry of the folder is replaced.
std::string changeStamp(const std::filesystem::path& path);

}  // namespace hangjury
