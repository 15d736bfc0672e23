#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/classroom/grade.h"
#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// What the class report knows of a student beside the scorecard.
struct ClassEntry {
  std::string id;
  std::string name;  ///< The id is shown when this is empty.
  bool late = false;
  std::string link;  ///< The feedback page, as a plain relative path: "feedback/doejane.html".
  Grade grade;
  std::string section;
  std::vector<std::string> aliases;  ///< What else the search finds them by.
  std::string reflectionLink;
  bool absent = false;
  bool fixed = false;  ///< Staff changed the work before it was graded.
};

/// Positions in `ClassTally::students`.
using StudentList = std::vector<size_t>;

struct StudentLine {
  std::string id;
  std::string name;
  std::string link;
  Grading status = Grading::Graded;
  std::optional<double> score;  ///< None while the work is held.
  double maxScore = 0;
  std::optional<double> checksScore;  ///< After the marks; none if it cannot be relied on.
  double checksMaximum = 0;
  std::string standing;  ///< What the work still needs, in words.
  bool late = false;
  bool mended = false;
  bool fixed = false;
  std::string decidedBy;  ///< Those who decided or changed the score.
  bool needsPerson = false;
  bool hasNamesake = false;
  bool absent = false;
  std::string section;
  std::string reflectionLink;
  std::string keywords;  ///< For the search: aliases, terms such as "held", and failed checks.
  std::vector<size_t> mistakes;  ///< Positions in `ClassTally::mistakes`.

  /// The score out of 100, if there is one.
  std::optional<double> percent() const;
  std::optional<double> checksPercent() const;
};

/// The students who make one named mistake, or who fail one check for no named reason.
struct MistakeTally {
  std::string label;    ///< The diagnosis, or else the check.
  std::string mistake;  ///< Words that follow "they".
  Finding example;      ///< The one with the smallest game.
  std::string language;
  bool hidden = false;  ///< Its check is, so students must not be shown it yet.
  StudentList students;
};

/// One student's mistakes, from their scorecard with its marks. The examples leave out `names`.
std::vector<MistakeTally> mistakesIn(const Scorecard& card, const std::vector<std::string>& names);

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

struct StudentReview {
  size_t student = 0;
  bool held = false;
  std::string reason;
};

/// All that the class report keeps of the scorecards: under a kilobyte for each student.
struct ClassTally {
  /// Pass the full scorecard, without the marks. Students are listed in the order in which they are
  /// added.
  void add(const ClassEntry& entry, const Scorecard& card);

  std::string assignment;  ///< Empty when the class is mixed.
  std::vector<StudentLine> students;
  std::vector<MistakeTally> mistakes;
  std::vector<CheckTally> checks;
  std::map<std::string, SameSources> sources;  ///< By their digest.
  std::map<std::string, size_t> firstNamed;    ///< The first student of each name.
  std::map<Concern, std::vector<StudentReview>> reviews;
  std::vector<StudentReview> settled;
};

}  // namespace hangjury
