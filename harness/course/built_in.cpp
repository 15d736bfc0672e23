#include "harness/course/built_in.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "reference/support/embedded.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles builtInRubricFiles();

namespace {

std::vector<std::string> rubricsIn(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : builtInRubricFiles()) {
    const std::filesystem::path path = file.name;
    if (path.parent_path() == folder) names.push_back(path.stem());
  }
  return names;
}

}  // namespace

std::vector<std::string> gameNames() { return rubricsIn(""); }

bool isPlayedAtConsole(const std::string& game) { return game == "classic"; }

std::string_view defaultRubricText(const std::string& game) {
  if (std::ranges::count(gameNames(), game) == 0) {
    throw InputError(fmt::format("there is no assignment `{}`; the choices are {}.",
                                 printableLine(game), join(gameNames(), ", ")));
  }
  return embedded(builtInRubricFiles(), game + ".toml");
}

std::string_view releasedPointsText(const std::string& release, const std::string& game) {
  return embedded(builtInRubricFiles(), fmt::format("released/{}/{}.toml", release, game));
}

std::vector<std::string> builtInRubricNames() {
  std::vector<std::string> names = rubricsIn("named");
  names.insert(names.begin(), kDefaultRubric);
  return names;
}

bool isBuiltInRubric(const std::string& name) {
  return name.empty() || std::ranges::count(builtInRubricNames(), name) > 0;
}

std::string_view builtInRubricText(const std::string& name) {
  if (name.empty() || name == kDefaultRubric) return "";
  return embedded(builtInRubricFiles(), "named/" + name + ".toml");
}

std::vector<CourseFile> builtInSuppliedFiles(const std::string& name) {
  std::vector<CourseFile> files;
  if (!isBuiltInRubric(name)) return files;
  const std::string folder = "named/" + name + "/";
  for (const auto& [path, bytes] : builtInRubricFiles()) {
    if (!path.starts_with(folder)) continue;
    files.push_back({std::string(path.substr(folder.size())), std::string(bytes)});
  }
  return files;
}

}  // namespace hangjury
