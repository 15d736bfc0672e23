#pragma once

#include "harness/intake/code_file.h"

namespace hangjury {

bool declaresPythonClass(const CodeFile& file, std::string_view className);

/// `main` as `class_name.py`, then the local modules and packages it imports, and so on.
Selection selectPythonSources(const CodeFile& main, std::span<const CodeFile> files,
                              std::string_view className);

}  // namespace hangjury
