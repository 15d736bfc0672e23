#pragma once

#include <string>

#include "harness/course/rubric.h"

namespace hangjury {

/// A digest of all that needs a rerun when changed: the settings for judging, and the contents of
/// the files that it names. Points, visibility and checks turned off are not part of it.
std::string judgingDigest(const Rubric& rubric);

}  // namespace hangjury
