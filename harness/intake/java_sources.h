#pragma once

#include "harness/intake/code_file.h"

namespace hangjury {

/// Whether `file` declares a top-level type of this name.
bool declaresJavaClass(const CodeFile& file, std::string_view className);

/// `main`, then the files declaring the types it can see and mentions, and so on.
Selection selectJavaSources(const CodeFile& main, std::span<const CodeFile> files,
                            std::string_view className);

}  // namespace hangjury
