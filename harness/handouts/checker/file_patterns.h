// The grader's choice among versions of a file (intake/code/class_search.h), as regular expressions
// on paths that Java and Python read alike.
#pragma once

#include <string>
#include <vector>

namespace hangjury::checker {

/// Matches the folders of a path, or none, unless one is for build output or old versions.
std::string currentFoldersPattern();

/// For the class's file, which the starter has at `path`. The best come first.
std::vector<std::string> classFilePatterns(const std::string& path);

}  // namespace hangjury::checker
