#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

/// Blanks each import from one of these packages, or from one below it, whose name the source does
/// not use. Such an import compiles in a course that ships the library, and the grader has none.
std::string withoutUnusedImports(std::string_view source, const std::vector<std::string>& packages);

}  // namespace hangjury
