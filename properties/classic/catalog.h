#pragma once

#include <vector>

#include "properties/catalog.h"

namespace hangjury::classic {

struct Check;

/// The behavior checks of classic Hangman and their diagnoses.
Catalog catalog();

/// The same checks with their judges (see check.h).
std::vector<Check> allChecks();

}  // namespace hangjury::classic
