#include "harness/intake/expected_work.h"

#include <algorithm>

#include "harness/intake/files/file_name.h"
#include "reference/api.h"
#include "reference/support/nearest.h"
#include "reference/support/strings.h"

namespace hangjury {

std::string ExpectedWork::fileName(std::string_view language) const {
  if (language != "python") return className + (language == "java" ? ".java" : ".h");
  return pythonModule.empty() ? snakeCased(className) + ".py" : pythonModule;
}

bool ExpectedWork::isNamed(std::string_view stem) const {
  return isAmong(foldedName(stem), {foldedName(className), foldedName(stemOf(fileName("python")))});
}

std::string languageTitle(std::string_view language) {
  if (language == "java") return "Java";
  if (language == "cpp") return "C++";
  return language == "python" ? "Python" : "";
}

bool mayHoldCode(std::string_view path, ExpectedGames games) {
  const SourceName name = sourceNameOf(path);
  const auto endsWithClass = [&](const ExpectedWork& work) {
    return work.isNamed(name.stem) || foldedName(name.stem).ends_with(foldedName(work.className));
  };
  return !name.language.empty() ||
         (name.stem.find('.') == std::string::npos && std::ranges::any_of(games, endsWithClass));
}

std::string ownerOfLooseFile(const std::string& name, ExpectedGames games) {
  const SourceName source = sourceNameOf(name);
  std::string owner = lowercased(name.substr(0, name.rfind('.')));
  if (!source.language.empty()) owner = owner.substr(0, owner.rfind("." + source.extension));
  for (const ExpectedWork& work : games) {
    owner = replaceAll(owner, lowercased(work.className), "");
    owner = replaceAll(owner, lowercased(stemOf(work.fileName("python"))), "");
  }
  owner = replaceAll(owner, "reflection", "");
  owner.erase(0, owner.find_first_not_of("-_. "));
  return owner.erase(owner.find_last_not_of("-_. ") + 1);
}

}  // namespace hangjury
