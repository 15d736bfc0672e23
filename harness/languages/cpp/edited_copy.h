// Puts into a C++ source the edits that the search for lines may try, each behind a test. It reads
// only tokens, so it has fewer edits than Java's and Python's. Its lines keep their numbers.
//
//     if (size > best)    becomes    if (on[7] ? bool(size >= best) : bool(size > best))
//     left--;             becomes    {ran[8] = true; if (on[9]) {} else left--;}
#pragma once

#include <set>
#include <string>
#include <vector>

#include "harness/languages/language.h"

namespace hangjury {

/// Adds the copy's edits to `edits`. Lines in `spared` get none. It accepts any text.
std::string editedCppCopy(const SourceFile& source, const std::set<int>& spared,
                          std::vector<Edit>& edits);

}  // namespace hangjury
