#pragma once

#include <string>
#include <string_view>

#include "harness/course/rubric.h"
#include "harness/course/rubric_reader.h"

namespace hangjury {

/// A built-in rubric or a TOML file, laid over its base and the game's default. A file's relative
/// paths start from its own folder. A misspelt key, id or value is an InputError with the file, the
/// line and the nearest match, and so is a course that cannot work.
///
/// `defaults` is TOML that is laid over the game's default first. A stored class keeps its own.
Rubric loadRubric(const std::string& nameOrPath, const std::string& assignment,
                  const CatalogOf& catalogOf, std::string_view defaults = "");

/// Today's `defaults`, for a class to keep.
std::string defaultsToml(const std::string& assignment);

/// The assignment that a rubric or its base says it is for, or "" if neither says.
std::string rubricAssignment(const std::string& nameOrPath);

/// Whether a rubric has a table [api].
bool describesClass(const std::string& nameOrPath);

/// The command that a rubric names, or "". It is needed before the assignment is known.
std::string rubricCommand(const std::string& nameOrPath);

/// A file for an instructor to edit, with the settings explained. It loads as the default.
std::string commentedRubric(const std::string& assignment);

/// A self-contained file that loads back as `rubric`, whatever the default points then are. Paths
/// are written as they are.
std::string rubricToml(const Rubric& rubric);

}  // namespace hangjury
