#include "harness/handouts/checker/file_patterns.h"

#include <fmt/format.h>

#include "harness/intake/files/file_name.h"
#include "reference/support/nearest.h"
#include "reference/support/strings.h"

namespace hangjury::checker {
namespace {

/// Matches every spelling of a name that `foldedName` takes for the same, given the flag `i`.
std::string anySpellingOf(std::string_view name) {
  return fmt::format("{}", fmt::join(foldedName(name), "[-_ ]*"));
}

std::string exactly(std::string_view path) { return replaceAll(path, ".", "[.]"); }

}  // namespace

std::string currentFoldersPattern() {
  std::vector<std::string> names{"[.][^/]*", anySpellingOf("cmakebuild") + "[^/]*"};
  for (const std::string_view name : kSideFolders) names.push_back(anySpellingOf(name));
  return fmt::format("(?:(?!(?i:{})/)[^/]+/)*", join(names, "|"));
}

std::vector<std::string> classFilePatterns(const std::string& path) {
  const std::string current = currentFoldersPattern();
  const std::string misspelt = fmt::format("{}(?i:{}", current, anySpellingOf(stemOf(path)));
  const std::string extension = "[.]" + extensionOf(path) + ")";
  return {current + exactly(path), current + exactly(baseName(path)), misspelt + extension,
          misspelt + R"((?:[-_ ]+copy|[- ]\d+| ?[(]\d+[)])+)" + extension,
          "(?:.*/)?" + exactly(baseName(path))};
}

}  // namespace hangjury::checker
