#include "harness/languages/java/library_imports.h"

#include <algorithm>
#include <set>

#include "harness/intake/code/tokens.h"

namespace hangjury {

std::string withoutUnusedImports(std::string_view source,
                                 const std::vector<std::string>& packages) {
  const Tokens tokens(source, "java");
  std::set<std::string_view> used;
  std::vector<std::pair<size_t, size_t>> imports;  // Their first and last tokens.
  for (size_t i = 0; i < tokens.size(); ++i) {
    used.insert(tokens[i]);
    if (tokens[i] != "import") continue;
    const size_t first = i;
    i += tokens[i + 1] == "static" ? 2 : 1;
    const std::string name = tokens.dottedName(i) + ".";
    while (tokens[i] == "." || tokens[i] == "*") ++i;
    const auto holdsIt = [&](const std::string& package) {
      return name.starts_with(package + ".");
    };
    if (tokens[i] == ";" && std::ranges::any_of(packages, holdsIt)) imports.emplace_back(first, i);
  }
  used.erase("*");
  std::string result(source);
  for (const auto& [first, last] : imports) {
    if (used.contains(tokens[last - 1])) continue;
    for (size_t i = first; i <= last; ++i) {
      result.replace(tokens[i].data() - source.data(), tokens[i].size(), tokens[i].size(), ' ');
    }
  }
  return result;
}

}  // namespace hangjury
