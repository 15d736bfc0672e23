#pragma once

#include "harness/grading/assignment.h"

namespace hangjury {

Assignment classicAssignment();

}  // namespace hangjury
