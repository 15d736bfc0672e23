// Writes the empty class of a starter from the course's `Api`. All that is particular to a language
// is in its file under starters/languages/, so this code holds no Java, C++ or Python.
#pragma once

#include <string>

#include "harness/grading/grading_setup.h"
#include "harness/handouts/handout.h"

namespace hangjury {

/// The class's members, imports and names, for the templates of its stub and its driver.
/// `templates` is the text of the language's file, and `sources` are the shell's patterns for the
/// command RUN.
Blanks stubBlanks(const GradingSetup& setup, const Language& language, std::string_view templates,
                  const std::string& sources);

}  // namespace hangjury
