#pragma once

#include <string>

#include "harness/course/rubric.h"

namespace hangjury {

/// A small game in which the reference keeps the rule of a behavior check, written in the course's
/// own API. It is empty if the course has no such check, or no small game puts the rule to the
/// test.
std::string workedExample(const std::string& id, const Rubric& rubric);

}  // namespace hangjury
