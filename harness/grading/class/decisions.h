#pragma once

#include <optional>

#include "harness/grading/class/overrides.h"
#include "harness/grading/class/records.h"
#include "harness/intake/roster.h"

namespace hangjury {

/// The overrides about one student.
struct StudentOverrides {
  std::vector<Override> current;
  std::vector<Override> outdated;  ///< First seen beside other work than the present one.
};

struct SortedOverrides {
  std::map<size_t, StudentOverrides> ofStudent;  ///< By position in `ClassRecord::students`.
  std::map<size_t, StudentOverrides> ofAbsent;   ///< By position in `Roster::entries`.
  std::vector<std::string> problems;             ///< Rows and files that are about nobody.
};

/// Finds whom each row is about, and notes in `ledger` the work that each new row was made for.
SortedOverrides sortOverrides(const OverrideFiles& files, const ClassRecord& record,
                              const std::optional<Roster>& roster, Ledger& ledger);

struct Mark {
  std::string check;  ///< A check's id, or "total".
  std::optional<double> points;
  std::string comment;
  std::string who;
};

/// A scorecard and what people made of it.
struct Decision {
  std::vector<Mark> marks;  ///< Those that count.
  /// Out of the scorecard's maximum. Nothing while it waits for a person: the work was not graded
  /// and has no total, or an override is mistaken, outdated or at odds with another.
  std::optional<double> score;
  bool totalGiven = false;
  std::vector<std::string> problems;
};

Decision decide(const Scorecard& card, const StudentOverrides& overrides);

}  // namespace hangjury
