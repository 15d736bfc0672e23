#pragma once

#include "harness/intake/code/code_file.h"

namespace hangjury {

/// Whether `file` declares a top-level type of this name.
bool declaresJavaClass(const CodeFile& file, std::string_view className);

/// `main`, then the files declaring the types it can see and mentions, and so on.
Selection selectJavaSources(const CodeFile& main, std::span<const CodeFile> files,
                            std::string_view className);

/// Whether `file` holds the body of a class of this name.
bool declaresCppClass(const CodeFile& file, std::string_view className);

/// The class's header (or the lone .cpp that holds it), its .cpp, then what they include in quotes
/// and those headers' own .cpp files. `main` may be either of the first two. Names are chosen, and
/// stand-ins added, so that every such `#include` resolves as it is written.
Selection selectCppSources(const CodeFile& main, std::span<const CodeFile> files,
                           std::string_view className);

bool declaresPythonClass(const CodeFile& file, std::string_view className);

/// `main` as `class_name.py`, then the local modules and packages it imports, and so on.
Selection selectPythonSources(const CodeFile& main, std::span<const CodeFile> files,
                              std::string_view className);

}  // namespace hangjury
