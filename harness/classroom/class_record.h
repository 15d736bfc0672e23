#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/classroom/facts.h"

namespace hangjury {

/// A fact in words, for a student's history and for the cause of a changed grade.
struct Event {
  std::string when;
  std::string who;
  std::string student;  ///< An id or a name; `kWholeClass` if it bears on everybody.
  std::string text;
  std::string comment;      ///< A decision's.
  bool movesGrades = true;  ///< False for a note, or a comment that stands alone.
};

/// What the entries of a log add up to. It touches no file.
struct ClassRecord {
  void add(const Entry& entry);

  Settings settings;
  /// By assignment, the rubric of the last `grade`. `report` may have been given another since.
  std::map<std::string, RubricRecord> rubricsRun;
  Download download;
  std::map<std::string, std::vector<Attempt>> attempts;  ///< By student, the first one first.
  std::vector<Attempt> students;    ///< The last attempt of each who is not withdrawn, by id.
  std::set<std::string> everTeams;  ///< The ids that have at any time had several members.
  int64_t dated = 0;  ///< The date of the newest file in any of the class's own downloads.
  std::map<std::string, int64_t> datedBefore;  ///< By student, that date before the last attempt.

  std::deque<Decision> decisions;  ///< Withdrawn ones too. Each stays at its address.
  std::map<std::string, Decision*> decisionById;
  std::map<std::string, Entry> actions;                      ///< By their ids.
  std::map<std::string, std::vector<std::string>> undoable;  ///< Each person's, the last one last.

  std::map<std::string, std::string> grades;  ///< As last reported, by student.
  std::vector<std::string> lastChanges;
  std::vector<Event> events;
  size_t eventsReported = 0;  ///< How many came before the grades were last reported.
};

/// Without its comment, as in "tie-break 3 at line Game.java:12".
std::string decisionText(const Decision& decision);

}  // namespace hangjury
