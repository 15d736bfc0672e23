#pragma once

#include <array>
#include <string>
#include <vector>

#include "harness/classroom/similarity.h"
#include "harness/reports/html/class_tally.h"

namespace hangjury {

/// Lines under a heading, such as "Handed in nothing". A list without lines is left out.
struct TitledList {
  std::string title;
  std::vector<std::string> lines;
};

/// What is true of the class as a whole.
struct ClassFacts {
  std::string title;
  std::string layout;  ///< The kind of download that was recognised.
  std::string rubricName;
  std::vector<TitledList> lists;
  std::vector<SimilarPair> similar;  ///< The closest first.
  bool compared = false;             ///< Whether near-copies were looked for.
};

/// The page that shows a pair, by its place in the ranking from 0.
std::string pairLink(size_t rank);

/// A page, for staff, that shows two texts side by side and marks what they share.
std::string renderPairPage(const SimilarPair& pair, const std::array<PairSide, 2>& sides);

/// The class report, as one self-contained HTML file.
std::string renderClassPage(const ClassTally& tally, const ClassFacts& facts);

}  // namespace hangjury
