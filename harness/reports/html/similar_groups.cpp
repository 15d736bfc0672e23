#include "harness/reports/html/similar_groups.h"

#include <algorithm>
#include <map>

namespace hangjury {

std::vector<SimilarGroup> groupsOf(const std::vector<SimilarPair>& ranking,
                                   const std::set<std::string>& students) {
  using Text = std::pair<std::string, std::string>;  // Its kind and its label.
  std::map<Text, std::vector<size_t>> pairsOf;
  for (size_t rank = 0; rank < ranking.size(); ++rank) {
    pairsOf[{ranking[rank].kind, ranking[rank].first}].push_back(rank);
    pairsOf[{ranking[rank].kind, ranking[rank].second}].push_back(rank);
  }
  std::vector<SimilarGroup> groups;
  for (const SimilarPair& closest : ranking) {
    SimilarGroup group;
    std::set<size_t> ranks;
    for (std::vector<std::string> reached{closest.first}; !reached.empty();) {
      const auto text = pairsOf.extract({closest.kind, reached.back()});
      reached.pop_back();
      if (!text) continue;
      if (students.contains(text.key().second)) group.members.insert(text.key().second);
      for (const size_t rank : text.mapped()) {
        ranks.insert(rank);
        reached.insert(reached.end(), {ranking[rank].first, ranking[rank].second});
      }
    }
    if (ranks.empty()) continue;
    group.pairs.assign(ranks.begin(), ranks.end());
    const auto outside = std::ranges::find_if(
        ranks, [&](size_t rank) { return !students.contains(ranking[rank].second); });
    if (outside != ranks.end()) group.source = *outside;
    groups.push_back(std::move(group));
  }
  return groups;
}

}  // namespace hangjury
