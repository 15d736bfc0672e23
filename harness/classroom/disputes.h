#pragma once

#include <vector>

#include "harness/classroom/rulings.h"

namespace hangjury {

/// Makes one student's rulings agree. Deductions on one item add up, and what was given to the
/// student comes before what was given to the class. Rulings that contradict each other are left
/// out, and add a review to `grade`.
std::vector<Ruling> agreedRulings(std::vector<Ruling> rulings, const Scorecard& card, Grade& grade);

}  // namespace hangjury
