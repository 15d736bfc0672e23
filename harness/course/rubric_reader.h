#pragma once

#include <functional>
#include <vector>

#include "harness/course/rubric.h"
#include "harness/course/toml_entries.h"
#include "properties/engine/catalog.h"

namespace hangjury {

/// A game's checks, which depend on the class that the rubric describes.
using CatalogOf = std::function<Catalog(const Rubric&)>;

/// Changes what `entries` name and nothing else. Throws InputError at the first entry that is
/// misspelt, out of range or at odds with another.
void overrideRubric(Rubric& rubric, const std::vector<TomlEntry>& entries,
                    const CatalogOf& catalogOf);

}  // namespace hangjury
