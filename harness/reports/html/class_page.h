#pragma once

#include <string>
#include <vector>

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
};

/// The class report, as one self-contained HTML file.
std::string renderClassPage(const ClassTally& tally, const ClassFacts& facts);

}  // namespace hangjury
