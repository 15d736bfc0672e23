// <assignment>_<username>_attempt_<YYYY-MM-DD-hh-mm-ss>_<file>, and a receipt: that stem plus .txt.
#include <algorithm>
#include <map>

#include "harness/intake/course/layouts/layout.h"
#include "harness/intake/course/written_time.h"
#include "harness/intake/files/file_content.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

struct BlackboardAttempt {
  const DownloadEntry* receipt = nullptr;
  std::vector<DownloadedFile> files;
};

/// By `<assignment>_<username>`, then by time.
using BlackboardAttempts = std::map<std::string, std::map<std::string, BlackboardAttempt>>;

BlackboardAttempts attemptsIn(const DownloadListing& listing) {
  constexpr std::string_view kAnchor = "_attempt_";
  constexpr std::string_view kStamp = "0000-00-00-00-00-00";
  const auto fits = [](char c, char model) {
    return model == '0' ? c >= '0' && c <= '9' : c == model;
  };
  BlackboardAttempts attempts;
  for (const DownloadEntry& entry : listing) {
    const std::string& name = entry.name;
    for (size_t at = name.find(kAnchor); at != std::string::npos; at = name.find(kAnchor, at + 1)) {
      const std::string stamp = name.substr(at + kAnchor.size(), kStamp.size());
      if (!std::ranges::equal(stamp, kStamp, fits)) continue;
      const std::string rest = name.substr(at + kAnchor.size() + kStamp.size());
      BlackboardAttempt& attempt = attempts[name.substr(0, at)][stamp];
      if (rest == ".txt") {
        attempt.receipt = &entry;
      } else {
        attempt.files.push_back(
            entry.as(rest.size() > 1 && rest[0] == '_' ? rest.substr(1) : name));
      }
      break;
    }
  }
  return attempts;
}

/// Both the assignment and a username may hold underscores; the assignment is what all share.
std::string usernameIn(const std::string& owner, const BlackboardAttempts& attempts) {
  const auto shared = std::ranges::mismatch(attempts.begin()->first, attempts.rbegin()->first);
  const std::string_view prefix(attempts.begin()->first.begin(), shared.in1);
  return owner.substr(prefix.rfind('_') + 1);
}

/// The labels are translated, so the first line is read by its shape: `Name: Jane Doe (doejane)`.
void applyReceipt(const DownloadEntry& receipt, const std::string& owner, Student& student) {
  const std::vector<std::string> lines =
      splitLines(decodeText(readStart(receipt.location, 256 * 1024).value_or("")).text);
  const auto value = [&](size_t line) {
    return std::string(trimmed(std::string_view(lines[line]).substr(lines[line].find(':') + 1)));
  };
  const std::string who = lines.empty() ? "" : value(0);
  if (const size_t bracket = who.rfind('('); bracket != std::string::npos && who.ends_with(')')) {
    const std::string login = who.substr(bracket + 1, who.size() - bracket - 2);
    student.person.name = trimmed(who.substr(0, bracket));
    if (owner.ends_with("_" + login)) student.person.login = login;
  }
  for (size_t line = 1; line < lines.size(); ++line) {
    const auto file = std::ranges::find(student.files, value(line), &DownloadedFile::downloadedAs);
    if (file == student.files.end() || lines[line - 1].find(':') == std::string::npos) continue;
    const std::string original(baseName(replaceAll(value(line - 1), "\\", "/")));
    if (!original.empty() && extensionOf(original) == extensionOf(file->downloadedAs)) {
      file->upload.name = original;
    }
  }
}

}  // namespace

SortedStudents sortBlackboard(const DownloadListing& listing) {
  const BlackboardAttempts attempts = attemptsIn(listing);
  SortedStudents students;
  for (const auto& [owner, byTime] : attempts) {
    SortedStudent& sorted = students.emplace_back();
    Student& student = sorted.student;
    const BlackboardAttempt& latest = byTime.rbegin()->second;
    student.files = latest.files;
    student.submitted = parseWrittenTime(byTime.rbegin()->first).value_or("");
    student.person.login = usernameIn(owner, attempts);
    if (latest.receipt != nullptr) applyReceipt(*latest.receipt, owner, student);
    student.id = student.person.login;
    for (const auto& [time, attempt] : byTime) {
      if (attempt.receipt != nullptr) {
        sorted.setAside.push_back(
            {.path = attempt.receipt->name, .reason = "Blackboard's receipt"});
      }
      if (&attempt == &latest) continue;
      for (const DownloadedFile& file : attempt.files) sorted.setAsideAsOlder(file.downloadedAs);
    }
  }
  return students;
}

}  // namespace hangjury
