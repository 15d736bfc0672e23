#include "harness/course/judging_digest.h"

#include <algorithm>
#include <iterator>

#include "harness/course/rubric_file.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// The name and digest of a file, or of each file in a folder.
std::string contentsListing(const std::filesystem::path& place) {
  std::string listing;
  for (const std::filesystem::path& file : filesAt(place)) {
    if (!std::filesystem::is_regular_file(file)) continue;
    listing += file.filename().string() + " " + sha256(readFile(file)) + "\n";
  }
  return listing;
}

}  // namespace

std::vector<std::filesystem::path> filesNamedBy(const Rubric& rubric) {
  std::vector<std::filesystem::path> files{rubric.largeDictionaryFile};
  for (const auto* places : {&rubric.transcripts, &rubric.dictionaries, &rubric.commandFiles}) {
    for (const auto& place : *places) std::ranges::copy(filesAt(place), std::back_inserter(files));
  }
  for (const std::filesystem::path place : rubric.suppliedFrom) {
    files.push_back(place);
    for (const CourseFile& file : rubric.api.supplied) files.push_back(place / file.path);
  }
  const NamedFiles solution = rubric.solution.value_or(NamedFiles());
  for (const NamedFiles* named : {&rubric.tests.sources, &rubric.tests.data, &solution}) {
    for (const auto& place : named->places) {
      for (const CourseFile& file : named->files) files.push_back(place.parent_path() / file.path);
    }
  }
  std::erase_if(files,
                [](const auto& file) { return !file.is_absolute() || !is_regular_file(file); });
  return files;
}

std::string judgingDigest(const Rubric& rubric) {
  Rubric judging = rubric;
  judging.name.clear();
  judging.checkPoints.clear();
  judging.fixedPoints.clear();
  judging.groupPoints.clear();
  judging.off.clear();
  judging.visibility.clear();
  judging.term = {};
  forgetPaths(judging);
  std::string text = rubricToml(judging) + listingOfFiles(rubric);
  if (rubric.largeDictionary) text += "large\n" + sha256(join(*rubric.largeDictionary, "\n"));
  for (const auto& path : rubric.transcripts) text += "transcripts\n" + contentsListing(path);
  for (const auto& path : rubric.dictionaries) text += "dictionary\n" + contentsListing(path);
  for (const auto& path : rubric.commandFiles) text += "command\n" + contentsListing(path);
  return sha256(text);
}

}  // namespace hangjury
