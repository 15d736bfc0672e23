// Marking one student at a time, while other people and other runs use the same folder.
//
// Nothing is reserved for a marker. An action adds one entry to the log, so its cost is that of the
// students whom it names. Comments, deductions and adjustments add up. Two people conflict only
// when they give different points for one thing, and then the second is asked before replacing the
// first.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/classroom/classroom.h"

namespace hangjury {

/// What one key or button does. All of it is saved, or none.
struct Action {
  /// Chosen by the sender, and never used for another action. Sending it again changes nothing.
  std::string id;
  /// Only the student, check, points, comment and line are used. Each replaces its author's own
  /// decisions that it contradicts. The comments of replaced decisions stay.
  std::vector<Decision> give;
  std::vector<std::string> withdraw;        ///< The ids of decisions, whoever gave them.
  std::map<std::string, std::string> seen;  ///< The `versionOf` each student that its author saw.
  bool undo = false;      ///< In place of all that: take back one of the author's actions.
  std::string target;     ///< The id of that action. Without one it is the author's last.
  bool mayLower = false;  ///< Its author has seen whom a decision for the whole class costs points.
};

/// What a student has at one moment.
struct Points {
  double number = 0;
  bool isGrade =
      false;  ///< If not, the work is held, and has this for its checks and items so far.
  double latePenalty = 0;

  bool operator==(const Points&) const = default;
};

struct GradeChange {
  std::string student;
  Points from;
  Points to;

  bool lowers() const {
    return to.isGrade == from.isGrade ? to.number < from.number : from.isGrade;
  }
};

enum class Saving {
  Saved,
  FolderBusy,  ///< Another run holds the lock. Send the action again.
  Conflict,    ///< Somebody else gave other points. To replace those, withdraw them in the action.
  Outdated,    ///< The work or the rubric is no longer what the author saw.
  WouldLower,  ///< It is for the whole class, and would cost somebody points. See `mayLower`.
  NothingToUndo,
};

struct ActionResult {
  Saving saving = Saving::Saved;
  std::vector<std::string> students;  ///< The ids of those whom it is about, or `kWholeClass`.
  std::vector<Decision> rivals;       ///< For a conflict.
  std::vector<Decision> withdrawn;    ///< What it replaced or took back.
  std::vector<Decision> restored;     ///< What an undo brought back.
  /// What it did or would do. Unknown if it was saved before this session began.
  std::optional<std::vector<GradeChange>> changes;
};

/// For one thread.
class MarkingSession {
 public:
  /// Throws InputError if the folder holds no results.
  explicit MarkingSession(const std::filesystem::path& results);

  /// Catches up with the log and with `overrides/`. It ends the life of what `classroom` gave.
  void refresh();

  const Classroom& classroom() const { return classroom_; }

  /// Why the spreadsheets cannot be read now, if they cannot. Their last reading stands meanwhile.
  const std::string& sheetFault() const { return sheetFault_; }

  /// Throws InputError unless exactly one member fits.
  const ClassMember& memberNamed(const std::string& id) const;

  /// Changes with the student's work, its verdict and the rubric, and not with marks.
  std::string versionOf(const ClassMember& member) const;

  /// Changes whenever the student's result may have.
  std::string stampOf(const ClassMember& member) const { return classroom_.stampOf(member); }

  /// When it returns `Saved`, the action is on the disk. Throws InputError if a decision cannot be
  /// used, looks like a slip, or is at a line that is not there.
  ActionResult save(const std::string& who, const Action& action);

 private:
  void readSheets();
  Decision checked(const Decision& typed, const std::string& who) const;
  std::vector<const Decision*> rivalsOf(const Decision& decision,
                                        const std::vector<std::string>& leftOut) const;
  ActionResult give(const std::string& who, const Action& action);
  void restoreListedTimes(Entry& removal) const;
  ActionResult undo(const std::string& who, const Action& action);
  ActionResult add(const Entry& entry, bool mayLower);
  ActionResult resultOf(const Entry& entry) const;

  ResultsFolder folder_;
  Classroom classroom_;
  std::string sheetsStamp_;
  std::string sheetFault_;
  std::map<std::string, std::vector<GradeChange>> changes_;  ///< By action.
};

}  // namespace hangjury
