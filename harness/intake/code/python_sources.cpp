#include <map>
#include <set>

#include "harness/intake/code/sources.h"
#include "harness/intake/code/tokens.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Reads `a.b as c, d` or `(a, b)` at `i`.
std::vector<std::string> importedNames(const Tokens& tokens, size_t& i) {
  const bool bracketed = tokens[i] == "(";
  std::vector<std::string> names;
  do {
    while (bracketed && isAmong(tokens[i], {"(", "\n"})) ++i;
    names.push_back(replaceAll(tokens.dottedName(i), ".", "/"));
    if (tokens[i] == "as") i += 2;
  } while (tokens[i++] == ",");
  return names;
}

/// What a module in the folder `package` may import, packages on the way included, as `a/b`.
std::set<std::string> importedModules(const CodeFile& file, std::string_view package) {
  constexpr size_t kLongestModulePath = 200;
  const Tokens tokens(file.text, "python");
  std::set<std::string> modules;
  for (size_t i = 0; i < tokens.size();) {
    std::string from;
    if (tokens[i] == "from") {
      if (tokens[++i] == ".") from = package;
      for (; tokens[i] == "."; ++i) {
        if (tokens[i - 1] == ".") from = std::string(folderOf(from));
      }
      if (tokens[i] != "import") from = pathIn(from, replaceAll(tokens.dottedName(i), ".", "/"));
    }
    if (tokens[i++] != "import" || from.size() > kLongestModulePath) continue;
    for (const std::string& name : importedNames(tokens, i)) {
      const std::string path = pathIn(from, name).substr(0, kLongestModulePath);
      for (std::string_view module = path; !module.empty(); module = folderOf(module)) {
        modules.emplace(module);
      }
    }
  }
  return modules;
}

using ModuleFiles = std::map<std::string, const CodeFile*>;

ModuleFiles indexModules(std::span<const CodeFile> files) {
  ModuleFiles modules;
  for (const CodeFile& file : files) {
    if (!file.isUsableAs("python") || file.name.backup) continue;
    const CodeFile*& best = modules[pathIn(folderOf(file.path()), file.name.stem)];
    if (best == nullptr ||
        closeness(file, file, file.name.stem) < closeness(*best, file, file.name.stem)) {
      best = &file;
    }
  }
  return modules;
}

/// Looks beside `main`, then in the folders above it, which an IDE puts on Python's path. The files
/// of main's own `package` may have been handed in without their folder.
const CodeFile* findModule(const ModuleFiles& modules, const CodeFile& main,
                           std::string_view package, const std::string& module) {
  std::vector<std::string> places;
  if (module.starts_with(std::string(package) + "/")) {
    places.push_back(pathIn(folderOf(main.path()), module.substr(package.size() + 1)));
  }
  for (std::string_view folder = main.path(); !folder.empty();) {
    folder = folderOf(folder);
    places.push_back(pathIn(folder, module));
  }
  for (const std::string& place : places) {
    if (const auto found = modules.find(place); found != modules.end()) return found->second;
  }
  return nullptr;
}

}  // namespace

bool declaresPythonClass(const CodeFile& file, std::string_view className) {
  if (file.text.find(className) == std::string::npos) return false;
  const Tokens tokens(file.text, "python");
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "class" && tokens[i + 1] == className && isAmong(tokens[i + 2], {":", "("})) {
      return true;
    }
  }
  return false;
}

Selection selectPythonSources(const CodeFile& main, std::span<const CodeFile> files,
                              const ExpectedWork& work) {
  const ModuleFiles modules = indexModules(files);
  Selection selection{.className = work.className};
  const std::string mainName = work.fileName("python");
  selection.add(&main, mainName);
  for (size_t next = 0; next < selection.items.size(); ++next) {
    const Selection::Item& user = selection.items[next];
    for (const std::string& module : importedModules(*user.file, folderOf(user.source.name))) {
      for (const std::string& name : {module, module + "/__init__"}) {
        const CodeFile* file = findModule(modules, main, folderOf(mainName), name);
        if (file != nullptr && selection.find(file) == nullptr) {
          selection.add(file, name + ".py");
        }
      }
    }
  }
  return selection;
}

}  // namespace hangjury
