#include "harness/classroom/results_folder.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <fstream>

#include "harness/scorecard/scorecard_json.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kResultsFormat = "2";
constexpr auto kResultsLock = "records/hangjury.lock";
constexpr size_t kLargestRecord = 256 * kMebibyte;

std::vector<fs::path> childrenOf(const fs::path& folder) {
  std::error_code missing;
  return {fs::directory_iterator(folder, missing), fs::directory_iterator()};
}

bool holdsNothingToLose(const fs::path& folder) {
  return std::ranges::all_of(childrenOf(folder), [](const fs::path& child) {
    const std::string name = child.filename();
    return name.starts_with('.') || name == "lost+found" || name == "overrides" ||
           (name == "records" && fs::is_directory(child) && fs::is_empty(child));
  });
}

template <typename Record>
Record readRecord(const fs::path& path) {
  const std::string text = readFile(path, kLargestRecord);
  try {
    return decodeRecord<Record>(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} is damaged; remove it and run `hangjury grade` again ({})",
                                 path.string(), shortened(error.what(), 120)));
  }
}

Descriptor openLock(const fs::path& root) {
  Descriptor file(::open((root / kResultsLock).c_str(), O_RDWR | O_CLOEXEC));
  if (!file) {
    const std::error_code error(errno, std::generic_category());
    throw InputError(error == std::errc::no_such_file_or_directory ||
                             error == std::errc::not_a_directory
                         ? root.string() + " is not a folder that `hangjury grade -o` made"
                         : "cannot write to " + root.string() + ": " + error.message());
  }
  return file;
}

void removeDrafts(const fs::path& root) {
  for (const char* folder : {".", "scorecards", "feedback", "overrides", "records",
                             "records/verdicts", "records/work"}) {
    for (const fs::path& child : childrenOf(root / folder)) {
      if (child.filename().string().starts_with(".draft-")) fs::remove(child);
    }
  }
}

/// Drops a last line that a crash or a full disk left unfinished. False if that fails.
bool dropTornLine(const Descriptor& log) {
  off_t size = ::lseek(log.get(), 0, SEEK_END);
  for (char last = 0; size > 0; --size) {
    if (::pread(log.get(), &last, 1, size - 1) != 1) return false;
    if (last == '\n') break;
  }
  return ::ftruncate(log.get(), size) == 0;
}

}  // namespace

void updateFile(const fs::path& path, std::string_view bytes) {
  std::error_code missing;
  if (fs::file_size(path, missing) == bytes.size() && readFile(path, bytes.size()) == bytes) return;
  writeFile(path, bytes);
}

std::string changeStamp(const fs::path& path) {
  struct stat facts {};
  if (::stat(path.c_str(), &facts) != 0) return "missing\n";
  return fmt::format("{} {} {}.{}\n", facts.st_ino, facts.st_size, facts.st_ctim.tv_sec,
                     facts.st_ctim.tv_nsec);
}

bool ResultsFolder::exists() const { return fs::exists(root_ / kResultsLock); }

void ResultsFolder::create() const {
  // In this order, because another run may be making the folder just now.
  if (!holdsNothingToLose(root_) && !exists()) {
    throw InputError(root_.string() +
                     " holds other files and is no results folder; give -o a new or empty folder");
  }
  std::error_code error;
  fs::create_directories(root_ / "records", error);
  if (!error && !Descriptor(::open((root_ / kResultsLock).c_str(), O_RDWR | O_CREAT, 0666))) {
    error.assign(errno, std::generic_category());
  }
  const std::string failure = "cannot make the results folder " + root_.string();
  if (error == std::errc::no_space_on_device) throw std::system_error(error, failure);
  if (error) throw InputError(failure + ": " + error.message());
}

ResultsFolder ResultsFolder::trialCopy() const {
  const auto temporary = std::make_shared<TemporaryFolder>();
  ResultsFolder copy(temporary->path());
  copy.trial_ = temporary;
  if (!exists()) return copy;
  fs::create_directory(copy.records());
  std::vector<fs::path> parts = childrenOf(records());
  parts.insert(parts.end(), {overrides(), fix(""), root_ / "scorecards", root_ / "reflections"});
  for (const fs::path& part : parts) {
    if (part.filename() == "staff" || !fs::exists(part)) continue;
    fs::copy(part, copy.root() / part.lexically_relative(root_), fs::copy_options::recursive);
  }
  return copy;
}

Descriptor ResultsFolder::lock(const std::function<void()>& beforeWaiting) const {
  Descriptor file = tryLock();
  if (!file) {
    beforeWaiting();
    file = openLock(root_);
    if (TEMP_FAILURE_RETRY(::flock(file.get(), LOCK_EX)) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot lock " + root_.string());
    }
  }
  // Tasks that outlived their run stop when they find its plan gone.
  std::error_code stillInUse;
  fs::remove_all(slurm(), stillInUse);
  removeDrafts(root_);
  return file;
}

Descriptor ResultsFolder::tryLock() const {
  Descriptor file = openLock(root_);
  if (::flock(file.get(), LOCK_EX | LOCK_NB) == 0) return file;
  if (errno == EWOULDBLOCK) return Descriptor();
  throw std::system_error(errno, std::generic_category(), "cannot lock " + root_.string());
}

fs::path ResultsFolder::scorecard(const std::string& id) const {
  return root_ / "scorecards" / (id + ".json");
}

bool ResultsFolder::hasFirstFormat() const {
  const fs::path file = records() / "format";
  if (!fs::exists(file)) return false;
  const std::string format(trimmed(readTextFile(file, 100)));
  if (format == "1" || format == kResultsFormat) return format == "1";
  throw InputError(
      fmt::format("{} has results of format {}, which needs a later release of hangjury",
                  root_.string(), printableLine(format)));
}

void ResultsFolder::convert(const std::vector<Entry>& entries) const {
  std::string lines;
  for (const Entry& entry : entries) lines += encodeRecord(entry);
  writeFile(log(), lines);
  writeFile(records() / "format", fmt::format("{}\n", kResultsFormat));
}

std::vector<Entry> ResultsFolder::readLog(size_t& offset) const {
  std::vector<Entry> entries;
  if (!fs::exists(log())) return entries;
  std::ifstream file(log(), std::ios::binary);
  if (fs::file_size(log()) < offset || !file.seekg(static_cast<std::streamoff>(offset))) {
    throw InputError(log().string() + " cannot be read, or was replaced while it was in use");
  }
  size_t next = offset;
  // A line without its end is still being written, or was cut short.
  for (std::string line; std::getline(file, line) && !file.eof(); next += line.size() + 1) {
    try {
      entries.push_back(decodeRecord<Entry>(line));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{} is damaged at byte {}; restore it from a backup ({})",
                                   log().string(), next, shortened(error.what(), 120)));
    }
  }
  if (file.bad()) throw InputError("cannot read " + log().string());
  offset = next;
  return entries;
}

void ResultsFolder::append(const Entry& entry) const {
  if (!fs::exists(log()) || fs::is_empty(log())) convert({});
  const std::string line = encodeRecord(entry);
  const Descriptor file(::open(log().c_str(), O_RDWR | O_APPEND | O_CLOEXEC));
  if (!file || !dropTornLine(file) || !writeAll(file.get(), line) || ::fsync(file.get()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + log().string());
  }
}

fs::path ResultsFolder::keep(const std::map<fs::path, std::string>& files) const {
  std::string listing;
  for (const auto& [path, bytes] : files) listing += path.string() + sha256(bytes);
  fs::path folder = fs::path("records/files") / sha256(listing);
  for (const auto& [path, bytes] : files) updateFile(root_ / folder / path, bytes);
  return folder;
}

Comparison ResultsFolder::readComparison() const {
  const fs::path file = root_ / "records/comparison.json";
  return fs::exists(file) ? readRecord<Comparison>(file) : Comparison();
}

void ResultsFolder::write(const Comparison& comparison) const {
  updateFile(root_ / "records/comparison.json", encodeRecord(comparison));
}

std::string ResultsFolder::keep(const Work& work) const {
  // A site's new name for the same files changes nothing that is graded.
  std::string digest = sha256(encodeRecord(work.submission));
  updateFile(records() / "work" / digest, encodeRecord(work));
  return digest;
}

Work ResultsFolder::readOwnWork(const Attempt& attempt) const {
  return readRecord<Work>(records() / "work" / attempt.work);
}

Work ResultsFolder::readWork(const Attempt& attempt) const {
  return readRecord<Work>(records() / "work" / attempt.gradedWork());
}

std::optional<StoredVerdict> ResultsFolder::readVerdict(const Attempt& attempt) const {
  try {
    return readRecord<StoredVerdict>(verdicts() / attempt.gradedWork());
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void ResultsFolder::write(const Attempt& attempt, const StoredVerdict& verdict) const {
  writeFile(verdicts() / attempt.gradedWork(), encodeRecord(verdict));
  writeFile(scorecard(attempt.id), toJson(verdict.card));
}

}  // namespace hangjury
