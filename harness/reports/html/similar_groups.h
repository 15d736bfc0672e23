#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/classroom/similarity.h"

namespace hangjury {

/// Students whose code, or whose reflections, are connected by pairs.
struct SimilarGroup {
  std::set<std::string> members;
  std::vector<size_t> pairs;     ///< Positions in the ranking, the closest first.
  std::optional<size_t> source;  ///< The closest of those that has work from outside the class.
};

/// The groups of a ranking, in the order of their closest pairs. `students` are the class's ids.
std::vector<SimilarGroup> groupsOf(const std::vector<SimilarPair>& ranking,
                                   const std::set<std::string>& students);

}  // namespace hangjury
