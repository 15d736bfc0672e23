#include "harness/languages/classic/further_dictionaries.h"

#include <algorithm>
#include <filesystem>
#include <vector>

#include "harness/languages/api_description.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

constexpr size_t kMostFurtherDictionaries = 40;
constexpr size_t kLongestDictionaryPath = 120;

/// It must stay inside the cell and spare the grader's files. A file of scores is no dictionary.
bool canBeDictionary(const std::string& name) {
  const auto has = [text = lowercased(name)](const char* part) {
    return text.find(part) != text.npos;
  };
  const auto isOdd = [](unsigned char byte) { return byte < ' ' || byte == '\\' || byte == ':'; };
  const bool isText = name.ends_with(".txt") || name.ends_with(".csv") || name.ends_with(".dic");
  return isText && name.size() <= kLongestDictionaryPath && std::ranges::count(name, '.') == 1 &&
         std::ranges::none_of(name, isOdd) && name[0] != '/' && name[0] != '.' && !has("//") &&
         !has("/.") && !name.starts_with("classes/") && name != kApiDescriptionFile &&
         !has("score") && !has("skore") && !has("stats");
}

}  // namespace

std::set<std::string> furtherDictionariesOf(const Submission& submission) {
  std::string source;
  for (const SourceFile& file : submission.sources) source += file.text;
  std::vector<std::string> names;
  for (const std::string& quoted : split(source, '"')) {
    // A resource's name may start with a slash.
    names.push_back(quoted.substr(quoted.starts_with("./") ? 2 : quoted.starts_with('/') ? 1 : 0));
  }

  source = lowercased(source);
  const auto isMentioned = [&](const std::filesystem::path& part) {
    return !part.empty() && source.find(lowercased(part.string())) != source.npos;
  };
  for (const std::string& file : submission.otherFiles) {
    const std::filesystem::path path = file;
    if (!canBeDictionary(path.filename())) continue;
    if (!isMentioned(path.stem()) && !isMentioned(path.parent_path().filename())) continue;
    // The game may have been run from any of the folders above the file.
    names.push_back(file);
    for (size_t slash = file.find('/'); slash != file.npos; slash = file.find('/', slash + 1)) {
      names.push_back(file.substr(slash + 1));
    }
  }

  std::set<std::string> paths;
  for (const std::string& name : names) {
    if (paths.size() < kMostFurtherDictionaries && canBeDictionary(name)) paths.insert(name);
  }
  return paths;
}

}  // namespace hangjury::classic
