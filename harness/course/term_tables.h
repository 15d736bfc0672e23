#pragma once

#include <string>
#include <vector>

#include "harness/course/term_rules.h"
#include "harness/course/toml_entries.h"
#include "properties/engine/catalog.h"

// How a rubric file states `TermRules`: [manual.NAME], [late], and `hidden_until` in [visibility].
namespace hangjury {

bool isTermEntry(const TomlEntry& entry);

/// Reads those of `entries` for which `isTermEntry` holds. Throws InputError at a bad one.
void readTermRules(TermRules& rules, const std::vector<TomlEntry>& entries, const Catalog& catalog);

/// The text that follows the other lines of [visibility]. It is empty for the default rules.
std::string termRulesToml(const TermRules& rules);

}  // namespace hangjury
