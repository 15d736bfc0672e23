#pragma once

#include <set>
#include <string>

#include "harness/intake/submission.h"

namespace hangjury::classic {

/// The relative paths at which a Java game may look for dictionaries of its own, such as one for
/// each category. They are the text files that its source names, whether in full or by a part of a
/// handed-in file's path. The grader writes the game's dictionary there too, to choose the secret.
std::set<std::string> furtherDictionariesOf(const Submission& submission);

}  // namespace hangjury::classic
