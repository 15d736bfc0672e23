#pragma once

#include <vector>

#include "harness/course/rubric.h"
#include "harness/course/toml_entries.h"

namespace hangjury {

/// Called once a file's settings have been read into `rubric`, whose class was `before` until then.
/// Draws their consequences, such as the constructors' new name. If they describe no game that can
/// be judged, throws InputError with the line of the entry that is most to blame.
void settleCourse(Rubric& rubric, const Api& before, const std::vector<TomlEntry>& entries);

}  // namespace hangjury
