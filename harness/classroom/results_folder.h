#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "harness/classroom/records.h"
#include "harness/intake/roster/roster.h"
#include "reference/support/descriptor.h"

namespace hangjury {

/// The folder of a class's results. What it remembers is under `records/`; everything else but
/// `overrides/`, `fixes/`, `attempts/` and `reflections/` can be drawn again from that. Each file
/// is replaced whole or not at all. Writing throws std::system_error, and a damaged record
/// InputError.
class ResultsFolder {
 public:
  explicit ResultsFolder(std::filesystem::path root) : root_(std::move(root)) {}

  /// Makes the folder if need be. Throws InputError if it holds files and is no results folder.
  void create() const;

  /// Keeps other runs out while this object lives, and clears up after a killed one. If another
  /// run is at work, calls `beforeWaiting` and waits. Throws InputError for any other folder.
  void lock(const std::function<void()>& beforeWaiting);

  /// The same lock for a short write, held while the result lives. It is empty if a run has it.
  Descriptor tryLock() const;

  const std::filesystem::path& root() const { return root_; }
  std::filesystem::path overrides() const { return root_ / "overrides"; }
  std::filesystem::path classRecord() const { return root_ / "records/class.json"; }
  std::filesystem::path ledger() const { return root_ / "records/ledger.json"; }
  std::filesystem::path verdicts() const { return root_ / "records/verdicts"; }
  std::filesystem::path roster() const { return root_ / "records/roster.csv"; }
  std::filesystem::path keptRubric() const { return root_ / "records/rubric.toml"; }
  std::filesystem::path times() const { return root_ / "records/times.csv"; }
  std::filesystem::path fix(const std::string& id) const { return root_ / "fixes" / id; }
  std::filesystem::path slurm() const { return root_ / "records/slurm"; }
  std::filesystem::path scorecard(const std::string& id) const;
  static std::string feedbackLink(const std::string& id) { return "feedback/" + id + ".html"; }
  /// The copy of a reflection whose words could not be read.
  static std::string reflectionLink(const std::string& id, const Reflection& reflection);

  std::optional<ClassRecord> readClass() const;
  void write(const ClassRecord& record) const;

  std::optional<Roster> keptRoster() const;

  Ledger readLedger() const;
  void write(const Ledger& ledger) const;

  Comparison readComparison() const;
  void write(const Comparison& comparison) const;

  /// Work is filed under its digest, so a run that stops early spoils nothing of the last one.
  Work readWork(const Enrolled& student) const;
  Work readOwnWork(const Enrolled& student) const;  ///< As it was before any fix.
  void write(const Enrolled& student, const Work& work) const;

  /// Nothing if it is missing, damaged or about other work than the student's present one.
  std::optional<StoredVerdict> readVerdict(const Enrolled& student) const;
  void write(const Enrolled& student, const StoredVerdict& verdict) const;

  /// Makes `sources/ID/` hold these sources and nothing else.
  void writeSources(const Submission& submission) const;

  /// Copies what was last drawn for the student to the next number under `attempts/ID/`.
  void keepAttempt(const Enrolled& student) const;

  /// Removes replaced work, and moves what was drawn for withdrawn students to `withdrawn/`.
  void tidy(const ClassRecord& record) const;

 private:
  std::filesystem::path root_;
  Descriptor lock_;
};

/// As `writeFile`, but a file that already holds the bytes is left alone.
void updateFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace hangjury
