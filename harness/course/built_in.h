// The rubrics that are compiled into the program. rubrics/GAME.toml is a game's default,
// rubrics/named/NAME.toml is what `--rubric NAME` means, and rubrics/named/NAME/ holds the sources
// that it supplies. Adding such files takes no code.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/api.h"

namespace hangjury {

constexpr auto kDefaultRubric = "default";

/// The games that have a default rubric.
std::vector<std::string> gameNames();

/// The one place that tells the games apart. All else asks the rubric's `Api`, or the `Assignment`.
bool isPlayedAtConsole(const std::string& game);

/// Throws InputError for an unknown game.
std::string_view defaultRubricText(const std::string& game);

/// The points and leniency that were a game's default in a release such as "1.0.0".
std::string_view releasedPointsText(const std::string& release, const std::string& game);

/// "default", then the named ones.
std::vector<std::string> builtInRubricNames();

/// Whether this names a built-in rubric, and so no file. The empty name means "default".
bool isBuiltInRubric(const std::string& name);

/// What a built-in rubric changes in the default; so for "default" it is empty.
std::string_view builtInRubricText(const std::string& name);

/// The sources that a built-in rubric supplies; none for any other name.
std::vector<CourseFile> builtInSuppliedFiles(const std::string& name);

}  // namespace hangjury
