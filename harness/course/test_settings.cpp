#include "harness/course/test_settings.h"

#include <algorithm>
#include <stdexcept>

#include "harness/course/rubric_settings.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

constexpr size_t kMostTestFiles = 200;
constexpr size_t kLargestTestFile = 8 * kMebibyte;

void addFilesAt(const fs::path& place, const fs::path& name, bool javaOnly,
                std::vector<CourseFile>& files) {
  if (fs::is_directory(place)) {
    for (const fs::path& inner : fs::directory_iterator(place)) {
      if (inner.filename().string().starts_with('.')) continue;
      addFilesAt(inner, name / inner.filename(), javaOnly, files);
    }
  } else if (!javaOnly || place.extension() == ".java") {
    if (files.size() == kMostTestFiles) {
      throw InputError("it may name " + std::to_string(kMostTestFiles) + " files at most.");
    }
    files.push_back({name, (javaOnly ? readTextFile : readFile)(place, kLargestTestFile)});
  }
}

RubricSetting namedFilesSetting(const char* key, NamedFiles& named, bool javaOnly) {
  const auto read = [&named, javaOnly](const TomlEntry& entry) {
    named = {};
    for (const TomlEntry& item : entry.items()) {
      fs::path place = pathNamedBy(item);
      if (!place.has_filename()) place = place.parent_path();
      const size_t before = named.files.size();
      try {
        addFilesAt(place, place.filename(), javaOnly, named.files);
      } catch (const std::runtime_error& error) {
        item.refuse(error.what());
      }
      if (named.files.size() == before) {
        item.refuse("`" + item.text() + "` holds no " + (javaOnly ? "Java source." : "file."));
      }
      if (std::ranges::count(named.places, place.filename(), &fs::path::filename) > 0) {
        item.refuse("two of these are called `" + place.filename().string() + "`.");
      }
      named.places.push_back(place);
    }
    std::ranges::sort(named.files, {}, &CourseFile::path);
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

std::string listingOf(const TestSettings& tests) {
  std::string listing;
  for (const NamedFiles* named : {&tests.sources, &tests.data}) {
    for (const auto& [path, text] : named->files) listing += path + " " + sha256(text) + "\n";
  }
  return listing;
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
