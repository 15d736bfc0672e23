#include "harness/intake/code/offline_checker.h"

#include <algorithm>

#include "harness/intake/code/tokens.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {

bool isOfflineChecker(const HandedFile& file, ExpectedGames games) {
  if (extensionOf(file.path) == "jar") return file.path.find("hangjury-checker") != file.path.npos;
  const std::string language = sourceNameOf(file.path).language;
  if (!file.bytes || (language != "java" && language != "python")) return false;
  const std::string text = decodeText(*file.bytes).text;
  const Tokens tokens(text, language);
  bool startsRunner = false;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const auto isTheClass = [&](const ExpectedWork& work) { return work.isNamed(tokens[i + 1]); };
    if (tokens[i] == "class" && std::ranges::any_of(games, isTheClass)) return false;
    startsRunner |= isAmong(tokens[i], {"\"hangjury.checker.Checker\"", "\"hangjury-checker.jar\"",
                                        "hangjury_checker", "HANGJURY_CHECKER_ZIP"});
  }
  return startsRunner;
}

}  // namespace hangjury
