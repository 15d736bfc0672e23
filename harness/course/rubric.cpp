#include "harness/course/rubric.h"

#include <algorithm>

#include "reference/support/digest.h"

namespace hangjury {

bool isTurnedOff(const Rubric& rubric, const std::string& id, const std::string& group) {
  if (id == "style-features" && rubric.style.forbidden.empty()) return true;
  if (std::ranges::count(rubric.term.manual, id, &ManualItem::id) > 0) return true;
  return rubric.inapplicable.contains(id) || rubric.off.contains(id) || rubric.off.contains(group);
}

bool hasConsoleGame(const Rubric& rubric) {
  return rubric.api.isConsoleProgram || rubric.rules().hasUsualShape();
}

void forgetPaths(Rubric& rubric) {
  rubric.commandFiles.clear();
  rubric.transcripts.clear();
  rubric.dictionaries.clear();
  rubric.suppliedFrom.clear();
  rubric.largeDictionaryFile.clear();
  rubric.tests.sources.places = rubric.tests.data.places = {};
  if (rubric.solution) rubric.solution->places.clear();
}

void removeTests(Rubric& rubric) {
  const auto namesTests = [](const std::string& id) {
    return id == kTestGroup || id.starts_with(kTestPrefix);
  };
  const auto isAboutTests = [&](const auto& entry) { return namesTests(entry.first); };
  rubric.tests = {};
  std::erase_if(rubric.off, namesTests);
  std::erase_if(rubric.fixedPoints, namesTests);
  std::erase_if(rubric.checkPoints, isAboutTests);
  std::erase_if(rubric.groupPoints, isAboutTests);
  std::erase_if(rubric.visibility, isAboutTests);
}

std::string listingOfFiles(const Rubric& rubric) {
  std::string text = rubric.tests.sources.listing() + rubric.tests.data.listing();
  if (rubric.solution) text += rubric.solution->listing();
  for (const auto& [path, source] : rubric.api.supplied) text += path + sha256(source) + "\n";
  return text;
}

std::vector<std::string> languagesOf(const Rubric& rubric) {
  const Api& api = rubric.api;
  if (!api.languages.empty()) return api.languages;
  const bool needsJava = !api.implements.empty() || rubric.rules().takes("difficulty") ||
                         std::ranges::count(api.members, "construct", &Member::role) > 1;
  if (needsJava) return {"java"};
  if (!rubric.rules().hasUsualShape()) return {"java", "python"};
  return {kSourceLanguages.begin(), kSourceLanguages.end()};
}

}  // namespace hangjury
