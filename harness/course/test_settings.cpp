#include "harness/course/test_settings.h"

#include "harness/course/rubric_settings.h"

namespace hangjury {
namespace {

RubricSetting namedFilesSetting(const char* key, NamedFiles& named, bool javaOnly) {
  const auto read = [&named, javaOnly](const TomlEntry& entry) {
    named = {};
    for (const TomlEntry& item : entry.items()) named.add(item, javaOnly);
  };
  return {"tests", key, read, [&named] {
            return named.places.empty() ? "" : tomlList({named.places.begin(), named.places.end()});
          }};
}

}  // namespace

std::vector<RubricSetting> testSettings(TestSettings& tests) {
  return {namedFilesSetting("sources", tests.sources, true),
          namedFilesSetting("data", tests.data, false),
          wholeSetting("tests", "seconds", tests.seconds, 1, 100),
          wholeSetting("tests", "total_seconds", tests.totalSeconds, 1, 1800)};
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

}  // namespace hangjury
