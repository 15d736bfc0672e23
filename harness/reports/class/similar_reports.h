#pragma once

#include <vector>

#include "harness/classroom/class_record.h"
#include "harness/classroom/results_folder.h"

namespace hangjury {

/// Brings similar.csv and the pages in similar/ up to date, and returns their pairs. Throws
/// InputError if work cannot be compared; the folder then holds neither.
std::vector<SimilarPair> writeSimilarReports(const ResultsFolder& folder,
                                             const ClassRecord& record);

}  // namespace hangjury
