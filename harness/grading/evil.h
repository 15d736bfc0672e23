#pragma once

#include "harness/grading/assignment.h"

namespace hangjury {

Assignment evilAssignment();

}  // namespace hangjury
