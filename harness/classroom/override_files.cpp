#include "harness/classroom/override_files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <optional>
#include <set>
#include <system_error>

#include "harness/classroom/decisions.h"
#include "reference/support/descriptor.h"
#include "reference/support/disk.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

void flushToDisk(const fs::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file || ::fsync(file.get()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
  }
}

/// Even after a loss of power, the file is the old one or the whole new one.
void replaceDurably(const fs::path& named, const std::string& text) {
  const fs::path path = fs::weakly_canonical(fs::absolute(named));
  const fs::path draft = path.parent_path() / ".draft-marks";
  // Excel knows UTF-8 only by the byte-order mark.
  const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  writeFile(draft, (ascii ? "" : "\uFEFF") + text);
  if (fs::exists(path)) fs::permissions(draft, fs::status(path).permissions());
  flushToDisk(draft);
  fs::rename(draft, path);
  flushToDisk(path.parent_path());
}

std::string overrideCell(std::string text) {
  if (text.find_first_of("=+-@") == 0 && !parseAmount(text)) text.insert(0, "'");
  if (text.find_first_of(",;|\"\t\n") == std::string::npos) return text;
  return '"' + replaceAll(text, "\"", "\"\"") + '"';
}

/// One file's new text, and the rows that it should then be read as.
class OverrideDraft {
 public:
  explicit OverrideDraft(fs::path path) : path_(std::move(path)) {
    std::string text = fs::exists(path_) ? decodeText(readFile(path_)).text : "";
    while (text.starts_with("\uFEFF")) text.erase(0, 3);
    if (trimmed(text).empty()) text = "student,check,points,comment,line,by\n";
    lines_ = splitLines(text);
    file_ = parseOverrideFile(path_, text);
  }

  const fs::path& path() const { return path_; }

  bool canHold(const Override& row) const {
    return (row.comment.empty() || file_.comment) && (row.line.empty() || file_.line) &&
           (row.who == path_.stem() || file_.by);
  }

  void add(const Override& row) {
    std::vector<std::string> cells(file_.width);
    const auto put = [&](std::optional<size_t> column, const std::string& text) {
      if (column) cells[*column] = overrideCell(text);
    };
    put(file_.student, row.student);
    put(file_.check, row.check);
    put(file_.points, row.points);
    put(file_.comment, row.comment);
    put(file_.line, row.line);
    put(file_.by, row.who);
    lines_.push_back(join(cells, {&file_.delimiter, 1}));
    file_.rows.push_back(row);
  }

  void remove(const Override& row) {
    for (size_t line = row.firstLine; line <= row.lastLine; ++line) dropped_.insert(line);
    std::erase_if(file_.rows, [&](const Override& one) { return one.firstLine == row.firstLine; });
  }

  std::string checkedText() const {
    std::string text;
    for (size_t i = 0; i < lines_.size(); ++i) {
      if (!dropped_.contains(i + 1)) text += lines_[i] + "\n";
    }
    const auto alike = [](const Override& a, const Override& b) {
      return a.check == b.check && a.points == b.points && a.line == b.line && a.who == b.who;
    };
    if (!std::ranges::equal(parseOverrideFile(path_, text).rows, file_.rows, alike)) {
      throw InputError(
          fmt::format("overrides/{} cannot take this change. Make it in a spreadsheet.",
                      path_.filename().string()));
    }
    return text;
  }

 private:
  fs::path path_;
  OverrideFile file_;
  std::vector<std::string> lines_;
  std::set<size_t> dropped_;
};

}  // namespace

std::string changeStamp(const fs::path& path) {
  struct stat facts {};
  if (::stat(path.c_str(), &facts) != 0) return "missing\n";
  return fmt::format("{} {} {}.{}\n", facts.st_ino, facts.st_size, facts.st_ctim.tv_sec,
                     facts.st_ctim.tv_nsec);
}

std::string overridesStamp(const fs::path& folder) {
  std::string stamp;
  for (const fs::path& file : overrideFilesIn(folder)) stamp += changeStamp(file);
  return stamp;
}

void OverrideChanges::write(const std::string& who) const {
  // The new rows are written first. A crash in between then leaves two rows that disagree, which
  // holds the work, and never a grade that lacks both.
  std::vector<OverrideDraft> drafts;
  for (int copy = 1; drafts.empty() && !added_.empty(); ++copy) {
    OverrideDraft own(folder_ / (copy == 1 ? who + ".csv" : fmt::format("{}.{}.csv", who, copy)));
    if (!std::ranges::all_of(added_, [&](const Override& row) { return own.canHold(row); }))
      continue;
    for (const Override& row : added_) own.add(row);
    drafts.push_back(std::move(own));
  }
  for (const auto& [path, rows] : removed_) {
    auto draft = std::ranges::find(drafts, path, &OverrideDraft::path);
    if (draft == drafts.end()) draft = drafts.emplace(draft, path);
    for (const Override& row : rows) draft->remove(row);
  }
  std::vector<std::string> texts;
  texts.reserve(drafts.size());
  for (const OverrideDraft& draft : drafts) texts.push_back(draft.checkedText());
  for (size_t i = 0; i < drafts.size(); ++i) replaceDurably(drafts[i].path(), texts[i]);
}

}  // namespace hangjury
