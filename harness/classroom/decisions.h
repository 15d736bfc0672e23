#pragma once

#include <optional>

#include "harness/classroom/overrides.h"
#include "harness/classroom/records.h"
#include "harness/classroom/results_folder.h"
#include "harness/intake/roster/roster.h"

namespace hangjury {

/// The overrides about one student.
struct StudentOverrides {
  std::vector<Override> current;
  std::vector<Override> outdated;  ///< First seen beside other work than the present one.
  /// Rows whose maximum has changed, each with the one that it was written for.
  std::vector<std::pair<Override, double>> rescaled;
};

struct SortedOverrides {
  std::map<size_t, StudentOverrides> ofStudent;  ///< By position in `ClassRecord::students`.
  std::map<size_t, StudentOverrides> ofAbsent;   ///< By position in `Roster::entries`.
  std::vector<std::string> problems;             ///< Rows and files that are about nobody.
};

/// Finds whom each row is about, and notes in `ledger` the work that each new row was made for.
SortedOverrides sortOverrides(const OverrideFiles& files, const ClassRecord& record,
                              const std::optional<Roster>& roster, Ledger& ledger);

/// Notes in `ledger` what each new row's points are out of in `card`.
void noteMaxima(const Scorecard& card, const StudentOverrides& overrides, Ledger& ledger);

/// The same for the scorecards that `folder` shows now, which are those the rows' authors saw.
void noteMaxima(const ResultsFolder& folder, const ClassRecord& record,
                const SortedOverrides& overrides, Ledger& ledger);

/// `overrides`, with the rows that were written for another maximum than `card`'s set apart.
StudentOverrides againstMaxima(const Scorecard& card, StudentOverrides overrides, Ledger& ledger);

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
