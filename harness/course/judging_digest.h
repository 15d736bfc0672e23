#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/course/rubric.h"

namespace hangjury {

/// A digest of all that needs a rerun when changed: the settings for judging, and the contents of
/// the files that it names. Points, visibility and checks turned off are not part of it.
std::string judgingDigest(const Rubric& rubric);

/// The files that the rubric reads beside its own, as absolute paths. A results folder keeps a copy
/// of each, so a new key that names a file belongs here.
std::vector<std::filesystem::path> filesNamedBy(const Rubric& rubric);

}  // namespace hangjury
