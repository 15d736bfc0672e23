#pragma once

#include <string>

#include "harness/classroom/classroom.h"

namespace hangjury {

/// How one student's grade is worked out, and every fact about them with who added it and when.
/// Throws InputError unless `typed` fits one student, who may be a withdrawn one.
std::string historyText(const Classroom& classroom, const std::string& typed);

}  // namespace hangjury
