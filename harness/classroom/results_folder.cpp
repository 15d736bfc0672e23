#include "harness/classroom/results_folder.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <set>

#include "harness/course/built_in.h"
#include "harness/intake/files/file_name.h"
#include "harness/scorecard/scorecard_json.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kResultsFormat = "1";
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

void checkFormat(const fs::path& root) {
  const fs::path file = root / "records/format";
  if (!fs::exists(file)) writeFile(file, fmt::format("{}\n", kResultsFormat));
  const std::string format(trimmed(readTextFile(file, 100)));
  if (format == kResultsFormat) return;
  throw InputError(fmt::format(
      "{} has results of format {}, and this hangjury reads format {}; grade into a new folder "
      "and copy overrides/ to it",
      root.string(), format, kResultsFormat));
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
  for (const char* folder :
       {".", "scorecards", "feedback", "overrides", "records", "records/verdicts"}) {
    for (const fs::path& child : childrenOf(root / folder)) {
      if (child.filename().string().starts_with(".draft-")) fs::remove(child);
    }
  }
}

void moveIfPresent(const fs::path& from, const fs::path& to) {
  if (!fs::exists(from)) return;
  fs::create_directories(to.parent_path());
  fs::remove_all(to);
  fs::rename(from, to);
}

}  // namespace

void updateFile(const fs::path& path, std::string_view bytes) {
  std::error_code missing;
  if (fs::file_size(path, missing) == bytes.size() && readFile(path, bytes.size()) == bytes) return;
  writeFile(path, bytes);
}

void ResultsFolder::create() const {
  // In this order, because another run may be making the folder just now.
  if (!holdsNothingToLose(root_) && !fs::exists(root_ / kResultsLock)) {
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

void ResultsFolder::lock(const std::function<void()>& beforeWaiting) {
  lock_ = openLock(root_);
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno == EWOULDBLOCK) beforeWaiting();
    if (TEMP_FAILURE_RETRY(::flock(lock_.get(), LOCK_EX)) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot lock " + root_.string());
    }
  }
  // Tasks that outlived their run stop when they find its plan gone.
  std::error_code stillInUse;
  fs::remove_all(slurm(), stillInUse);
  removeDrafts(root_);
  checkFormat(root_);
}

Descriptor ResultsFolder::tryLock() const {
  Descriptor file = openLock(root_);
  if (::flock(file.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno == EWOULDBLOCK) return Descriptor();
    throw std::system_error(errno, std::generic_category(), "cannot lock " + root_.string());
  }
  checkFormat(root_);
  return file;
}

fs::path ResultsFolder::scorecard(const std::string& id) const {
  return root_ / "scorecards" / (id + ".json");
}

std::string ResultsFolder::reflectionLink(const std::string& id, const Reflection& reflection) {
  // Staff follow this link, so it must not lead to a page or a program that a student wrote.
  const std::string extension = lowercased(extensionOf(reflection.unreadableRival));
  const bool document =
      isAmong(extension, {"pdf", "doc", "docx", "odt", "rtf", "pages", "png", "jpg", "jpeg"});
  return "reflections/" + id + "." + (document ? extension : "bin");
}

std::optional<ClassRecord> ResultsFolder::readClass() const {
  if (!fs::exists(classRecord())) return std::nullopt;
  auto record = readRecord<ClassRecord>(classRecord());
  // Earlier releases stored no default points, and wrote `scoring = 2` for those of 1.1.0.
  for (auto& [assignment, rubric] : record.rubrics) {
    const bool second = rubric.toml.find("\nscoring = 2\n") != std::string::npos;
    if (rubric.defaults.empty())
      rubric.defaults = releasedPointsText(second ? "1.1.0" : "1.0.0", assignment);
  }
  return record;
}

void ResultsFolder::write(const ClassRecord& record) const {
  updateFile(classRecord(), encodeRecord(record));
}

std::optional<Roster> ResultsFolder::keptRoster() const {
  return fs::exists(roster()) ? std::optional(readRoster(roster())) : std::nullopt;
}

Ledger ResultsFolder::readLedger() const {
  return fs::exists(ledger()) ? readRecord<Ledger>(ledger()) : Ledger();
}

void ResultsFolder::write(const Ledger& ledger) const {
  updateFile(this->ledger(), encodeRecord(ledger));
}

Comparison ResultsFolder::readComparison() const {
  const fs::path file = root_ / "records/comparison.json";
  return fs::exists(file) ? readRecord<Comparison>(file) : Comparison();
}

void ResultsFolder::write(const Comparison& comparison) const {
  updateFile(root_ / "records/comparison.json", encodeRecord(comparison));
}

Work ResultsFolder::readOwnWork(const Enrolled& student) const {
  return readRecord<Work>(root_ / "records/work" / student.ownWork());
}

Work ResultsFolder::readWork(const Enrolled& student) const {
  return readRecord<Work>(root_ / "records/work" / student.work);
}

void ResultsFolder::write(const Enrolled& student, const Work& work) const {
  updateFile(root_ / "records/work" / student.work, encodeRecord(work));
}

std::optional<StoredVerdict> ResultsFolder::readVerdict(const Enrolled& student) const {
  try {
    StoredVerdict verdict = readRecord<StoredVerdict>(verdicts() / student.id);
    if (verdict.stamp.work == student.work) return verdict;
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void ResultsFolder::write(const Enrolled& student, const StoredVerdict& verdict) const {
  writeFile(verdicts() / student.id, encodeRecord(verdict));
  writeFile(scorecard(student.id), toJson(verdict.card));
}

void ResultsFolder::writeSources(const Submission& submission) const {
  const fs::path folder = root_ / "sources" / submission.id;
  std::map<fs::path, std::string_view> wanted;
  for (const SourceFile& source : submission.sources) {
    if (!source.standIn) wanted[folder / source.name] = source.text;
  }
  std::error_code missing;
  const auto isStray = [&](const fs::directory_entry& entry) {
    return !entry.is_directory() && !wanted.contains(entry.path());
  };
  if (std::any_of(fs::recursive_directory_iterator(folder, missing), {}, isStray)) {
    fs::remove_all(folder);
  }
  for (const auto& [path, text] : wanted) updateFile(path, text);
}

void ResultsFolder::keepAttempt(const Enrolled& student) const {
  const fs::path kept =
      root_ / "attempts" / student.id / std::to_string(student.attempts.size() + 1);
  fs::remove_all(kept);
  fs::create_directories(kept);
  const auto keep = [&](const fs::path& from, const fs::path& name) {
    if (fs::exists(from)) fs::copy(from, kept / name);
  };
  keep(scorecard(student.id), "scorecard.json");
  keep(root_ / feedbackLink(student.id), "feedback.html");
  const Submission own = readOwnWork(student).submission;
  for (const SourceFile& source : own.sources) {
    if (!source.standIn) writeFile(kept / "sources" / source.name, source.text);
  }
  if (!own.reflection) return;
  writeFile(kept / "reflection.txt", own.reflection->text);
  const fs::path unread = root_ / reflectionLink(student.id, *own.reflection);
  keep(unread, unread.filename());
}

void ResultsFolder::tidy(const ClassRecord& record) const {
  std::set<std::string> current;
  for (const Enrolled& student : record.students) {
    current.insert({student.work, student.ownWork()});
    fs::remove_all(root_ / "withdrawn" / student.id);
  }
  for (const fs::path& file : childrenOf(root_ / "records/work")) {
    if (!current.contains(file.filename())) fs::remove(file);
  }
  for (const std::string& id : record.withdrawn) {
    const fs::path kept = root_ / "withdrawn" / id;
    moveIfPresent(scorecard(id), kept / "scorecard.json");
    moveIfPresent(root_ / feedbackLink(id), kept / "feedback.html");
    moveIfPresent(root_ / "sources" / id, kept / "sources");
  }
}

}  // namespace hangjury
