#pragma once

#include <span>
#include <string_view>

#include "harness/intake/code/code_file.h"
#include "harness/intake/expected_work.h"

// For each language: whether a file declares the class, and which files go with the one that does.
namespace hangjury {

/// At the top level, or as a member of another type.
bool declaresJavaClass(const CodeFile& file, std::string_view className);

std::string javaPackageOf(const CodeFile& file);

/// `main`, then the files declaring the types it can see and mentions, and so on.
Selection selectJavaSources(const CodeFile& main, std::span<const CodeFile> files,
                            const ExpectedWork& work);

/// Whether `file` holds the body of a class of this name.
bool declaresCppClass(const CodeFile& file, std::string_view className);

/// The class's header (or the lone .cpp that holds it), its .cpp, then what they include in quotes
/// and those headers' own .cpp files. `main` may be either of the first two. Names are chosen, and
/// stand-ins added, so that every such `#include` resolves as it is written.
Selection selectCppSources(const CodeFile& main, std::span<const CodeFile> files,
                           const ExpectedWork& work);

bool declaresPythonClass(const CodeFile& file, std::string_view className);

/// `main` under the expected name, then the local modules and packages it imports, and so on.
Selection selectPythonSources(const CodeFile& main, std::span<const CodeFile> files,
                              const ExpectedWork& work);

}  // namespace hangjury
