#pragma once

#include <string>

#include "harness/course/rubric.h"
#include "properties/catalog.h"

namespace hangjury {

/// Whether this names a built-in rubric, and so no file.
bool isBuiltInRubric(const std::string& name);

/// The built-in rubric "default" (or "") or "conformance", or the default as overridden by a TOML
/// file, whose relative paths start from its own folder. A misspelt key, id or value is an
/// InputError with the file, the line and the nearest match.
Rubric loadRubric(const std::string& nameOrPath, const std::string& assignment,
                  const Catalog& catalog);

/// The assignment that a rubric says it is for, or "" if it does not say.
std::string rubricAssignment(const std::string& nameOrPath);

/// The command that a rubric names, or "". It is needed before the assignment is known.
std::string rubricCommand(const std::string& nameOrPath);

/// A file for an instructor to edit, with the settings explained. It loads as the default.
std::string commentedRubric(const std::string& assignment);

/// A self-contained file that loads back as `rubric`. Paths are written as they are.
std::string rubricToml(const Rubric& rubric);

}  // namespace hangjury
