#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/reports/html/class_page.h"

namespace hangjury {

/// Positions in `ClassTally::students`.
using StudentList = std::vector<size_t>;

struct StudentLine {
  std::string id;
  std::string name;
  std::string link;
  Grading status = Grading::Graded;
  std::optional<double> score;  ///< None until the grader or a person has given one.
  double maxScore = 0;
  bool late = false;
  bool marked = false;  ///< A person decided or changed the score.
  bool needsPerson = false;
  bool hasNamesake = false;
  std::vector<size_t> mistakes;  ///< Positions in `ClassTally::mistakes`.

  /// The score out of 100, if there is one.
  std::optional<double> percent() const;
};

/// The students who make one named mistake, or who fail one check for no named reason.
struct MistakeTally {
  std::string label;    ///< The diagnosis, or else the check.
  std::string mistake;  ///< Words that follow "31 students".
  Finding example;      ///< The one with the smallest game.
  std::string language;
  StudentList students;
};

struct CheckTally {
  std::string id;
  std::string group;
  std::string title;
  size_t passed = 0;
  size_t failed = 0;
  size_t blocked = 0;
};

struct SameSources {
  StudentList students;
  bool notBegun = false;
};

/// Why a person is needed, in the order of the report.
enum class Concern {
  GraderError,
  NotBuilt,
  NotFound,
  Ambiguous,
  Refused,
  Reflection,
  Other,
  Repaired,
};

struct ListedStudent {
  size_t student = 0;
  std::string reason;
};

/// All that the class report keeps of the scorecards.
struct ClassTally {
  /// As `ClassPage::add`.
  std::vector<std::string> add(const ClassEntry& entry, const Scorecard& card);

  std::string assignment;  ///< Empty when the class is mixed.
  std::vector<StudentLine> students;
  std::vector<MistakeTally> mistakes;
  std::vector<CheckTally> checks;
  std::map<std::string, SameSources> sources;  ///< By their digest.
  std::map<std::string, size_t> firstNamed;    ///< The first student of each name.
  std::map<Concern, std::vector<ListedStudent>> referrals;
};

}  // namespace hangjury
