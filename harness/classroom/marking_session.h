#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "harness/classroom/classroom.h"
#include "harness/classroom/overrides.h"

// Marking one student at a time, while other people and other runs use the same folder.
//
// The overrides files are the only record of the marks. A session remembers what it has read, and
// `refresh` reads again only the files that have changed, so the cost of a mark is that of one
// student and one file. Nothing is reserved for a marker. Each edit names the `version` of the
// student that its author saw, and is refused if that is no longer the present one.
namespace hangjury {

struct MarkEdit {
  std::string student;  ///< One of `MarkingSession::ids`.
  std::string version;
  std::vector<std::string> remove;  ///< Each an `Override::key`.
  std::vector<Override> add;        ///< Only the check, points, comment and line are used.
};

enum class Saving {
  Saved,
  FolderBusy,  ///< Another run holds the lock.
  Conflict,    ///< A student's marks, work or rubric have changed.
};

/// For one thread. Its functions throw InputError if a file cannot be read.
class MarkingSession {
 public:
  explicit MarkingSession(const std::filesystem::path& results);
  ~MarkingSession();

  /// Catches up with the folder. It needs no lock.
  void refresh();

  /// Changes whenever a grade may have changed for another reason than the overrides.
  const std::string& classStamp() const { return classStamp_; }

  const std::string& title() const;

  /// The students, and then those on the roster who handed in nothing.
  const std::vector<std::string>& ids() const;

  std::vector<Override> rowsOf(const std::string& id) const;
  std::string versionOf(const std::string& id) const;

  /// As `scoreClass` would have it. It is good until the next `refresh` or `save`.
  StudentResult resultOf(const std::string& id);

  /// Makes all the edits or none, holding the folder's lock meanwhile. Throws InputError if a new
  /// row could not be used.
  Saving save(const std::string& who, const std::vector<MarkEdit>& edits);

 private:
  struct Class;
  struct ReadFile {
    std::string stamp;
    std::multimap<size_t, Override> rows;  ///< By position in `PeopleIndex`.
  };

  size_t indexOf(const std::string& id) const;
  void refuseUnusable(const std::string& id, const std::vector<Override>& rows);
  void forgetInLedger(const std::vector<std::string>& keys);

  ResultsFolder folder_;
  std::string classStamp_;
  std::unique_ptr<Class> class_;
  std::string ledgerStamp_;
  Ledger ledger_;
  std::map<std::filesystem::path, ReadFile> files_;
};

/// The `classStamp` that a session would have now.
std::string classStampOf(const ResultsFolder& folder);

}  // namespace hangjury
