#include "harness/classroom/downloaded_files.h"

#include <sys/stat.h>

#include <algorithm>
#include <map>

#include "harness/intake/archives/archive.h"
#include "harness/intake/files/file_content.h"
#include "harness/intake/files/file_name.h"
#include "harness/intake/files/inventory.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/encoding.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

constexpr size_t kMostFilesListed = 2000;

/// Where each lies, by the name that the student gave it. Nothing if there are too many.
std::optional<std::map<fs::path, fs::path>> filesOf(const Student& student) {
  std::map<fs::path, fs::path> files;
  std::error_code error;
  for (const DownloadedFile& file : student.files) {
    const auto& [name, location] = file.upload;
    if (!fs::is_directory(location, error)) files[name] = location;
    for (fs::recursive_directory_iterator at(location, error), end; !error && at != end;
         at.increment(error)) {
      if (isWrittenByTools(at->path().filename().string())) {
        at.disable_recursion_pending();
      } else if (!at->is_symlink(error)) {
        files[name / at->path().lexically_relative(location)] = at->path();
      }
      if (files.size() > kMostFilesListed) return std::nullopt;
    }
  }
  return files;
}

}  // namespace

Placement placementOf(const Student& student, const std::string& path) {
  const std::string whole = downloadedPath(student, path);
  for (const DownloadedFile& file : student.files) {
    if (!whole.starts_with(file.downloadedAs + "/")) continue;
    const size_t top = file.downloadedAs.size();
    for (size_t end = top; end != std::string::npos; end = whole.find('/', end + 1)) {
      std::error_code missing;
      const std::string location = file.upload.location + whole.substr(top, end - top);
      if (std::filesystem::is_regular_file(location, missing)) {
        return {path, whole.substr(0, end), whole.substr(end + 1)};
      }
    }
  }
  return {path, whole};
}

std::optional<std::string> bytesHandedIn(const Student& student, const std::string& path) {
  constexpr size_t kLargest = 64 * kMebibyte;
  const Placement place = placementOf(student, path);
  for (const DownloadedFile& file : student.files) {
    if (!(place.downloadedAs + "/").starts_with(file.downloadedAs + "/")) continue;
    const std::string location =
        file.upload.location + place.downloadedAs.substr(file.downloadedAs.size());
    try {
      if (place.inArchive.empty()) return readFile(location, kLargest);
      ArchiveReader archive = ArchiveReader::ofFile(location);
      while (const std::optional<ArchiveEntry> entry = archive.next()) {
        if (printableLine(entry->path) == place.inArchive) return archive.read(kLargest);
      }
    } catch (const InputError&) {
      break;
    }
  }
  return std::nullopt;
}

std::map<std::string, std::optional<std::string>> otherTextsOf(const Student& student,
                                                               const Submission& submission) {
  const auto isOther = [&](std::string_view path) {
    const std::string shown = printableLine(path);
    return std::ranges::count(submission.sources, shown, &SourceFile::path) == 0 &&
           !(submission.reflection && submission.reflection->path == shown);
  };
  Inventory inventory([&](std::string_view path) {
    return isOther(path) && nonTextKindOfName(path).empty() ? 2 * kMebibyte : 0;
  });
  for (const DownloadedFile& file : student.files)
    inventory.add(file.upload.name, file.upload.location);
  std::map<std::string, std::optional<std::string>> texts;
  for (const HandedFile& file : inventory.takeFiles()) {
    if (!isOther(file.path)) continue;
    std::optional<std::string>& text = texts[printableLine(file.path)];
    if (file.bytes && nonTextKind(*file.bytes).empty()) text = decodeText(*file.bytes).text;
  }
  return texts;
}

bool mayHoldCode(const Student& student) {
  const auto files = filesOf(student);
  return !files || std::ranges::any_of(*files, [](const auto& file) {
    const std::string name = file.second.filename();
    return hasArchiveName(name) || !sourceNameOf(name).language.empty();
  });
}

std::time_t newestFileDate(const Student& student) {
  std::time_t newest = 0;
  for (const auto& [name, location] : filesOf(student).value_or(std::map<fs::path, fs::path>())) {
    if (struct stat file{}; ::stat(location.c_str(), &file) == 0)
      newest = std::max(newest, file.st_mtime);
  }
  return newest;
}

std::string filesDigest(const Student& student) {
  const auto files = filesOf(student);
  if (!files || files->empty()) return "";
  size_t room = 16 * kMebibyte;
  std::string listing;
  for (const auto& [name, location] : *files) {
    const std::string bytes = readStart(location, room).value_or("");
    room -= bytes.size();
    if (room == 0) return "";
    listing += name.string() + sha256(bytes);
  }
  return sha256(listing);
}

}  // namespace hangjury
