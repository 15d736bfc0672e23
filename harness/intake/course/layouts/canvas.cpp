// <name>[_LATE]_<userId>_<attachmentId>_<file>, or [LATE_]anon_<anonymousId>_<attachmentId>_<file>.
#include <algorithm>
#include <map>
#include <set>

#include "harness/intake/course/layouts/layout.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/numbers.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

struct CanvasName {
  std::string name;
  std::string userId;
  std::string attachment;
  std::string file;
  bool late = false;
  bool anonymous = false;
};

bool isCanvasNumber(std::string_view part) { return isNumber(part) && part[0] != '0'; }

/// The position of the user id among the parts; 0 if there is none.
size_t userIdPosition(const std::vector<std::string>& parts) {
  const size_t anon = parts[0] == "LATE" ? 1 : 0;
  if (parts.size() > anon + 2 && parts[anon] == "anon" && parts[anon + 1] != "LATE")
    return anon + 1;
  for (size_t i = 1; i + 1 < parts.size(); ++i) {
    if (!isCanvasNumber(parts[i])) continue;
    if (isAmong(parts[i + 1], {"text.html", "link.html"})) return i;
    if (!isCanvasNumber(parts[i + 1]) || i + 2 == parts.size()) continue;
    // In team_7_4021_88107_Game.java the short number still belongs to the name.
    const bool inName = parts[i - 1] != "LATE" && parts[i].size() <= 2 && i + 3 < parts.size() &&
                        isCanvasNumber(parts[i + 2]) && parts[i + 2].size() > 2;
    if (!inName) return i;
  }
  return 0;
}

/// Canvas numbers a file name that the student has used before.
std::string withoutCanvasSuffix(const std::string& file) {
  const size_t dot = std::min(file.rfind('.'), file.size());
  const std::string stem = file.substr(0, dot);
  const std::string plain = withoutCopyMarks(stem);
  return stem.starts_with(plain + "-") ? plain + file.substr(dot) : file;
}

std::optional<CanvasName> parseCanvasName(const std::string& downloaded) {
  const std::vector<std::string> parts = split(downloaded, '_');
  const size_t id = userIdPosition(parts);
  if (id == 0) return std::nullopt;
  CanvasName parsed{.userId = parts[id]};
  std::vector<std::string> name(parts.begin(), parts.begin() + id);
  parsed.late = std::erase(name, "LATE") > 0;
  if (name.size() > 1 && name.back() == "late") {
    parsed.late = true;
    name.pop_back();
  }
  parsed.name = join(name, "_");
  parsed.anonymous = parsed.name == "anon";
  const bool attached = isNumber(parts[id + 1]) && id + 2 < parts.size();
  if (!attached && !parts.back().ends_with(".html")) return std::nullopt;
  if (attached) parsed.attachment = parts[id + 1];
  parsed.file =
      withoutCanvasSuffix(join({parts.begin() + id + (attached ? 2 : 1), parts.end()}, "_"));
  if (parsed.file.empty()) return std::nullopt;
  return parsed;
}

using CanvasFile = std::pair<CanvasName, const DownloadEntry*>;

SortedStudent canvasStudent(std::vector<CanvasFile> files) {
  std::ranges::stable_sort(files, std::greater(), [](const CanvasFile& file) {
    return std::pair(file.first.attachment.size(), file.first.attachment);
  });
  const CanvasName& latest = files.front().first;
  SortedStudent sorted{{.id = idFrom(latest.name, latest.userId),
                        .person = {.name = latest.anonymous ? "anon " + latest.userId : latest.name,
                                   .siteId = latest.anonymous ? "" : latest.userId},
                        .late = latest.late,
                        .uploadNumber = parseNumber<uint64_t>(latest.attachment).value_or(0)}};
  std::set<std::string> taken;
  for (const auto& [parsed, entry] : files) {
    if (taken.insert(parsed.file).second) {
      sorted.student.files.push_back(entry->as(parsed.file));
    } else {
      sorted.setAsideAsOlder(entry->name);
    }
  }
  return sorted;
}

}  // namespace

SortedStudents sortCanvas(const DownloadListing& listing) {
  std::map<std::pair<std::string, std::string>, std::vector<CanvasFile>> byStudent;
  std::set<std::string> userIds;
  for (const DownloadEntry& entry : listing) {
    if (const std::optional<CanvasName> parsed = parseCanvasName(entry.name)) {
      byStudent[{parsed->userId, parsed->name}].emplace_back(*parsed, &entry);
      userIds.insert(parsed->userId);
    }
  }
  // In ann_2025_12_work.zip and bob_2025_12_work.zip the numbers are no ids.
  if (userIds.size() * 2 <= byStudent.size()) return {};
  SortedStudents students;
  students.reserve(byStudent.size());
  for (auto& [key, files] : byStudent) students.push_back(canvasStudent(std::move(files)));
  return students;
}

}  // namespace hangjury
