#include "harness/classroom/fingerprint_index.h"

#include <algorithm>
#include <iterator>

namespace hangjury {
namespace {

constexpr size_t kMostHolders = 16;
constexpr size_t kMostCandidates = 16;

/// One changed token spoils every run that holds it, so this is far below the half that is sought.
constexpr double kLeastOverlap = 0.08;

/// The texts with the highest scores, the highest first.
std::vector<size_t> bestOf(const std::map<size_t, double>& scores) {
  std::vector<size_t> texts;
  texts.reserve(scores.size());
  for (const auto& [text, score] : scores) texts.push_back(text);
  std::ranges::stable_sort(texts, std::greater(), [&](size_t text) { return scores.at(text); });
  texts.resize(std::min(texts.size(), kMostCandidates));
  return texts;
}

}  // namespace

void FingerprintIndex::add(size_t text, Fingerprints fingerprints) {
  for (const uint64_t fingerprint : fingerprints) {
    std::vector<size_t>& holders = holders_[fingerprint];
    if (holders.size() < kMostHolders) holders.push_back(text);
  }
  texts_[text] = std::move(fingerprints);
}

std::vector<size_t> FingerprintIndex::closestTo(const Fingerprints& fingerprints) const {
  // The fewer texts have a fingerprint, the more it says. One that many have says next to nothing,
  // or the first texts, which alone are listed under it, would crowd out a later and closer one.
  constexpr double kWeightOfCommon = 1e-4;
  std::map<size_t, double> votes;
  for (const uint64_t fingerprint : fingerprints) {
    const auto found = holders_.find(fingerprint);
    if (found == holders_.end()) continue;
    const size_t count = found->second.size();
    for (const size_t text : found->second) {
      votes[text] += count < kMostHolders ? 1 / static_cast<double>(count) : kWeightOfCommon;
    }
  }
  std::map<size_t, double> overlaps;
  for (const size_t text : bestOf(votes)) {
    const Fingerprints& other = texts_.at(text);
    Fingerprints shared;
    std::ranges::set_intersection(fingerprints, other, std::back_inserter(shared));
    const double overlap = static_cast<double>(shared.size()) /
                           static_cast<double>(std::min(fingerprints.size(), other.size()));
    if (overlap >= kLeastOverlap) overlaps[text] = overlap;
  }
  return bestOf(overlaps);
}

}  // namespace hangjury
