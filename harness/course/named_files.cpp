#include "harness/course/named_files.h"

#include <algorithm>
#include <stdexcept>

#include "harness/course/toml_entries.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

constexpr size_t kMostNamedFiles = 200;
constexpr size_t kLargestNamedFile = 8 * kMebibyte;

void addFilesAt(const fs::path& place, const fs::path& name, bool javaOnly,
                std::vector<CourseFile>& files) {
  if (fs::is_directory(place)) {
    for (const fs::path& inner : fs::directory_iterator(place)) {
      if (inner.filename().string().starts_with('.')) continue;
      addFilesAt(inner, name / inner.filename(), javaOnly, files);
    }
  } else if (!javaOnly || place.extension() == ".java") {
    if (files.size() == kMostNamedFiles) {
      throw InputError("it may name " + std::to_string(kMostNamedFiles) + " files at most.");
    }
    files.push_back({name, (javaOnly ? readTextFile : readFile)(place, kLargestNamedFile)});
  }
}

}  // namespace

void NamedFiles::add(const TomlEntry& entry, bool javaOnly) {
  const fs::path place = entry.path();
  const size_t before = files.size();
  try {
    addFilesAt(place, place.filename(), javaOnly, files);
  } catch (const std::runtime_error& error) {
    entry.refuse(error.what());
  }
  if (files.size() == before) {
    entry.refuse("`" + entry.text() + "` holds no " + (javaOnly ? "Java source." : "file."));
  }
  if (std::ranges::count(places, place.filename(), &fs::path::filename) > 0) {
    entry.refuse("two of these are called `" + place.filename().string() + "`.");
  }
  places.push_back(place);
  std::ranges::sort(files, {}, &CourseFile::path);
}

std::string NamedFiles::listing() const {
  std::string text;
  for (const auto& [path, bytes] : files) text += path + " " + sha256(bytes) + "\n";
  return text;
}

}  // namespace hangjury
