// submission_<id>/ folders beside a submission_metadata.yml that says whose they are.
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <fstream>
#include <map>

#include "harness/intake/course/layouts/layout.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

struct GradescopeRecord {
  std::vector<Person> submitters;
  std::string createdAt;
};

std::string withoutColonsAndQuotes(std::string_view key) {
  std::string plain(trimmed(key));
  std::erase_if(plain, [](char c) { return c == ':' || c == '"' || c == '\''; });
  return plain;
}

/// For each top key, the YAML of the fields that matter. The rest holds every test's output and
/// can be hundreds of megabytes, so it is passed over by indentation and never parsed.
std::map<std::string, std::string> relevantYaml(const std::filesystem::path& metadata) {
  constexpr size_t kMostBytesARecord = 16'000;
  std::map<std::string, std::string> records;
  std::ifstream file(metadata);
  std::string* record = nullptr;
  size_t fieldIndent = 0;
  bool wanted = false;
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with(' ')) line = decodeText(line).text;
    const std::string_view content = trimmed(line);
    if (content.empty() || content.starts_with('#')) continue;
    const size_t indent = line.find_first_not_of(' ');
    if (indent == 0) {
      if (!content.ends_with(':')) continue;
      record = &records[withoutColonsAndQuotes(content)];
      fieldIndent = 0;
    } else if (record != nullptr) {
      if (fieldIndent == 0) fieldIndent = indent;
      if (indent <= fieldIndent && !content.starts_with('-')) {
        wanted = isAmong(withoutColonsAndQuotes(content.substr(0, content.find(':', 2))),
                         {"submitters", "created_at"});
      }
      if (wanted && record->size() < kMostBytesARecord) *record += line + "\n";
    }
  }
  return records;
}

/// Ruby writes its symbols with a leading colon.
YAML::Node rubyField(const YAML::Node& map, const std::string& key) {
  for (const std::string& spelling : {":" + key, key}) {
    if (map.IsMap() && map[spelling]) return map[spelling];
  }
  return {};
}

/// Ruby writes text of unknown encoding in base 64.
std::string rubyText(const YAML::Node& map, const std::string& key) {
  const YAML::Node node = rubyField(map, key);
  if (!node.IsScalar()) return "";
  if (!node.Tag().ends_with("binary")) return node.Scalar();
  const std::vector<unsigned char> bytes = YAML::DecodeBase64(node.Scalar());
  return {bytes.begin(), bytes.end()};
}

GradescopeRecord parseGradescopeRecord(const std::string& yaml) {
  try {
    const YAML::Node fields = YAML::Load(decodeText(yaml).text);
    GradescopeRecord record{.createdAt = rubyText(fields, "created_at")};
    for (const YAML::Node& submitter : rubyField(fields, "submitters")) {
      record.submitters.push_back({.name = rubyText(submitter, "name"),
                                   .studentNumber = rubyText(submitter, "sid"),
                                   .email = rubyText(submitter, "email")});
    }
    return record;
  } catch (const YAML::Exception&) {
    return {};
  }
}

/// The submission's own number changes with every attempt, so the id comes from the submitter.
Student gradescopeStudent(const std::string& key, std::vector<Person> submitters) {
  if (submitters.empty()) {
    return {.id = key, .notes = {"submission_metadata.yml does not say who handed this in."}};
  }
  std::ranges::sort(submitters, {},
                    [](const Person& one) { return std::tie(one.name, one.email); });
  const Person first = submitters.front();
  const std::string& number = first.studentNumber.empty() ? first.email : first.studentNumber;
  Student student{.id = idFrom(first.name, number.empty() ? key : number), .person = first};
  if (submitters.size() > 1) {
    for (const Person& other : std::span(submitters).subspan(1))
      student.person.name += ", " + other.name;
    student.members = std::move(submitters);
  }
  return student;
}

}  // namespace

SortedStudents sortGradescope(const DownloadListing& listing) {
  const auto metadata = std::ranges::find(listing, kGradescopeMetadata, &DownloadEntry::name);
  if (metadata == listing.end() || metadata->folder) return {};
  std::map<std::string, std::string> records;
  for (auto& [key, yaml] : relevantYaml(metadata->location)) {
    records[isNumber(key) ? "submission_" + key : key] = std::move(yaml);
  }
  std::map<std::string, const DownloadEntry*> entries;
  for (const DownloadEntry& entry : listing) {
    const std::string key = isNumber(entry.name) ? "submission_" + entry.name : entry.name;
    entries[key] = &entry;
    if (entry.folder && key.starts_with("submission_")) records.try_emplace(key);
  }

  // By who handed it in, then by time.
  std::map<std::string, std::multimap<std::string, Student>> attempts;
  for (const auto& [key, yaml] : records) {
    const GradescopeRecord record = parseGradescopeRecord(yaml);
    Student student = gradescopeStudent(key, record.submitters);
    student.submitted = record.createdAt;
    if (const auto found = entries.find(key); found != entries.end()) {
      student.files.push_back(found->second->as(found->second->folder ? "" : key));
    } else if (record.submitters.empty()) {
      continue;
    }
    const std::string owner = student.id + "/" + student.person.name + "/" + student.person.email;
    attempts[owner].emplace(record.createdAt, std::move(student));
  }
  SortedStudents students;
  for (auto& [owner, byTime] : attempts) {
    SortedStudent& sorted = students.emplace_back();
    sorted.student = byTime.extract(std::prev(byTime.end())).mapped();
    for (const auto& [time, older] : byTime) {
      for (const DownloadedFile& file : older.files) sorted.setAsideAsOlder(file.downloadedAs);
    }
  }
  return students;
}

}  // namespace hangjury
