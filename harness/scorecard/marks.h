#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// Points or a comment given by a person.
struct Mark {
  std::string check;             ///< A check, a group, a manual item, or a heading such as "total".
  std::optional<double> points;  ///< What that now earns, if the mark says.
  std::string comment;
  std::string who;
  bool dismisses = false;  ///< The finding is withdrawn: all of it, or only that at `place`.
  Location place;          ///< Its line is 0 for no line, and its file empty for any file.
};

/// One step on the way to a final score, such as "Late by 2 days (20%)" and "-16.4".
struct ScoreLine {
  std::string label;
  std::string amount;
};

/// The message of a finding on style, which changes as its places are dismissed.
std::string sentenceOnPlaces(const Finding& finding);

/// The scorecard's maximum together with its manual items.
double classMaximum(const Scorecard& card);

/// The most that a manual item, a check, a group or "total" can earn; nothing for any other name.
std::optional<double> maximumOf(const std::string& name, const Scorecard& card);

/// Whether the mark is about that line of the source.
bool pointsAt(const Mark& mark, const Location& place);

/// The scorecard after the marks on its checks, and then those on its groups, which are spread over
/// the group's checks. A check that ends with full marks leaves nothing to fix.
Scorecard withMarks(Scorecard card, const std::vector<Mark>& marks);

}  // namespace hangjury
