#pragma once

#include <array>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "harness/classroom/class_record.h"
#include "harness/classroom/results_folder.h"

// Near-copies are found by Dick Grune's SIM (Debian's similarity-tester), which disregards layout,
// comments and the choice of names. It is given the texts without what they have from the starter
// (`compared_tokens.h`), two at a time. An index (`fingerprint_index.h`) proposes for each student
// the closest classmates and the closest work from outside. So the pairs grow with the class and
// not with its square, and those who share a text form a group that the pairs connect. Nothing here
// bears on a grade.
namespace hangjury {

/// The file as code or a reflection; nothing if its name shows neither.
std::optional<ComparedText> comparedText(const std::string& path, std::string_view bytes);

/// Those at or below `place`. Throws InputError if there are none, or too many.
std::vector<ComparedText> comparedTextsAt(const std::filesystem::path& place);

struct PairSide {
  std::string text;
  std::set<int> sharedLines;  ///< Numbered from 1.
};

/// Called for each pair, the closest first.
using PairVisitor = std::function<void(const SimilarPair&, const std::array<PairSide, 2>&)>;

/// Of all that `findSimilarPairs` reads.
std::string comparisonDigest(const ClassRecord& record, Comparison comparison);

/// Compares the students' own work with each other's and with `comparison.others`. Throws
/// InputError if SIM is missing or fails.
void findSimilarPairs(const ResultsFolder& folder, const ClassRecord& record,
                      const Comparison& comparison, const PairVisitor& visit);

}  // namespace hangjury
