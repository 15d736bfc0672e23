// The facts of a class. They stand in the results folder's log, to which lines are only ever added,
// and every grade and report is worked out from them. A fact is never changed: a later one
// supersedes or withdraws it. The members' names are those in the log, so do not rename them.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "harness/grading/options.h"
#include "harness/intake/course/course.h"

namespace hangjury {

/// The rubric in force for one assignment.
struct RubricRecord {
  std::string toml;  ///< Every key, but no path: good for scoring, and not for judging.
  std::string name;
  std::string sha256;
  std::string judging;   ///< The `judgingDigest` of the rubric and `--seed`.
  std::string settings;  ///< A digest of that, the other options and the grader's build.
};

/// All that the instructor has chosen. In the log, paths lead from the results folder to its
/// copies.
struct Settings {
  GradingOptions grading;
  std::string assignment;
  std::string language;
  bool rubricFilesLost = false;  ///< An earlier release kept the rubric without the files it names.
  std::map<std::string, RubricRecord> rubrics;  ///< By assignment.
  std::string roster;
  std::string column;  ///< The roster's column for the grade, if the user named one.
};

/// What the class's last download held, apart from the work.
struct Download {
  std::string title;
  std::string layout;
  std::vector<SetAside> setAside;
  std::vector<std::string> withdrawn;  ///< Ids that an earlier download had and this one lacks.
  /// Those for whom it held an attempt that a later one had replaced, with that attempt's number.
  std::map<std::string, size_t> outdated;
  /// Those for whom it held other work than is graded, where a person must say which is meant.
  std::set<std::string> inDoubt;
};

enum class CarriedOver { Nothing, Code, Reflection };

/// One hand-in. A later fact with the same id and number tells of the same hand-in anew, as after a
/// fix by staff.
struct Attempt {
  std::string id;  ///< The student's.
  size_t number = 1;
  Person person;
  std::vector<Person> members;
  std::string assignment;

  std::string layout;   ///< Of the download that it came in.
  bool added = false;   ///< By `--add`, so the class's own download need not hold it.
  bool byHand = false;  ///< Added from a plain folder, which cannot show that it is on time.
  CarriedOver carried = CarriedOver::Nothing;  ///< From the attempt before.

  bool late = false;          ///< As the download marks it.
  std::string submitted;      ///< When, as the download writes it.
  uint64_t uploadNumber = 0;  ///< As in a `Student`.
  int64_t filesDated = 0;     ///< The `newestFileDate`, when this attempt was first seen.
  std::string earlierTime;    ///< What the worksheet gave for the attempt before this one.

  std::string unreadFile;  ///< The path to a reflection whose words could not be read.

  // Digests. Those of work are also its names in the folder.
  std::string files;    ///< Of the bytes that were handed in, if they could be read.
  std::string arrived;  ///< Of what intake found in those, before anything was carried over.
  std::string code;
  std::string reflection;
  std::string work;       ///< Empty if an earlier release kept only `attempts/ID/N/`.
  std::string fix;        ///< Of the files in `fixes/ID/`, if there are any.
  std::string fixedWork;  ///< Empty if the fix was made for other code.

  const std::string& gradedWork() const { return fixedWork.empty() ? work : fixedWork; }
};

/// What a decision was given for.
struct Basis {
  size_t attempt = 1;  ///< Its number. What is given before any work is for the first.
  std::string code;    ///< As in the `Attempt`; empty if nothing was handed in.
  std::string reflection;
  std::string status;                ///< The scorecard's.
  std::vector<std::string> failing;  ///< Among the checks that the decision is about.
  std::optional<double> maximum;
};

enum class Source { Sheet, Browser, TimesFile };

/// Stands in place of a student for everybody who handed in work.
inline constexpr std::string_view kWholeClass = "*";

/// What one person decided about one thing. The texts are the cells of a row of overrides, as
/// typed.
struct Decision {
  std::string id;
  std::string student;
  std::string check;
  std::string points;
  std::string comment;
  std::string line;  ///< Of the source: "12" or "Game.java:12". Usually empty.
  std::string who;
  Source source = Source::Sheet;
  std::string where;      ///< "overrides/ann.csv, line 3".
  std::string studentId;  ///< Whom `student` meant at the time.
  std::string origin;     ///< For a row that was edited, the id that it had at first.
  Basis basis;
  /// For `confirm`: the new basis of each decision that it confirms, by `confirmationKey`.
  std::map<std::string, Basis> confirms;

  // What later facts say of it.
  bool withdrawn = false;
  bool rowLeft = false;

  bool stands() const { return !withdrawn && !rowLeft; }
};

/// One line of the log: facts that are added together or not at all.
struct Entry {
  std::string when;
  std::string who;

  std::optional<Settings> settings;
  std::optional<Download> download;
  std::vector<Attempt> attempts;

  std::vector<Decision> decisions;
  // The ids of earlier decisions.
  std::vector<std::string> withdrawn;
  std::vector<std::string> restored;
  std::vector<std::string> rowsLeft;  ///< Those that their file no longer holds.

  std::string action;  ///< The id under which a browser sent this.
  std::string undoes;  ///< An earlier action.

  bool reported = false;                      ///< The instructor has been shown the grades.
  std::map<std::string, std::string> grades;  ///< Those that changed, by student.
  std::vector<std::string> changes;           ///< As they were listed.
};

}  // namespace hangjury
