#pragma once

#include <vector>

#include "harness/course/rubric.h"
#include "harness/course/toml_entries.h"
#include "properties/catalog.h"

namespace hangjury {

/// Changes what `entries` name and nothing else. Throws InputError at the first entry that is
/// misspelt, out of range or at odds with another.
void overrideRubric(Rubric& rubric, const std::vector<TomlEntry>& entries, const Catalog& catalog);

}  // namespace hangjury
