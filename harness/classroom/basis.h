// A decision is given for something: certain work, a check's result, a maximum. It counts only as
// long as that is so, or once a person has confirmed it for what is there now.
#pragma once

#include <string>
#include <vector>

#include "harness/classroom/rulings.h"

namespace hangjury {

/// What a decision on this check, or of this kind, would be given for now.
Basis basisOf(const Ruling& ruling, const StudentFacts& facts);

/// Names a decision as it bears on one student.
std::string confirmationKey(const Decision& decision, const std::string& student);

/// The rulings that can be used and whose basis holds; some may contradict each other. Each of the
/// others adds a review or a warning to `grade`.
std::vector<Ruling> currentRulings(const StudentFacts& facts, Grade& grade);

/// A review or warning about one decision. `advice` is for someone who edits files.
Review reviewOf(const Decision& decision, Concern concern, bool held, const std::string& reason,
                const std::string& advice = "");

}  // namespace hangjury
