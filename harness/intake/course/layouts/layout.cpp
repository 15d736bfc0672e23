#include "harness/intake/course/layouts/layout.h"

#include <algorithm>

#include "harness/intake/expected_work.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/strings.h"

namespace hangjury {

void SortedStudent::setAsideAsOlder(const std::string& downloadedAs) {
  setAside.push_back({.path = downloadedAs, .reason = "an older attempt"});
  const std::string note = "Only the latest attempt was graded.";
  if (std::ranges::find(student.notes, note) == student.notes.end()) student.notes.push_back(note);
}

std::string idFrom(std::string_view name, std::string_view number) {
  constexpr size_t kLongestName = 60;
  std::string id;
  for (const std::string& word : nameWords(name)) {
    if (id.size() + word.size() < kLongestName) id += word + "-";
  }
  if (number.empty() && !id.empty()) id.pop_back();
  return id.append(number);
}

bool looksLikeWork(const DownloadEntry& entry, ExpectedGames games) {
  return !entry.name.starts_with('.') &&
         (entry.folder || hasArchiveName(entry.name) || mayHoldCode(entry.name, games));
}

}  // namespace hangjury
