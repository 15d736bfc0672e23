#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

namespace hangjury {

/// Finds the texts that are most like a given one, in a time that does not grow with their number.
/// Rare fingerprints propose a few texts, and all fingerprints then choose among those.
class FingerprintIndex {
 public:
  using Fingerprints = std::vector<uint64_t>;  ///< Sorted.

  void add(size_t text, Fingerprints fingerprints);

  /// Texts that may well hold half of this one, or it half of them; the closest first.
  std::vector<size_t> closestTo(const Fingerprints& fingerprints) const;

 private:
  std::map<size_t, Fingerprints> texts_;
  std::unordered_map<uint64_t, std::vector<size_t>> holders_;  ///< Only the first few of each.
};

}  // namespace hangjury
