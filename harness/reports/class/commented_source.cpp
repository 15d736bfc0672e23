#include "harness/reports/class/commented_source.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "harness/reports/layout.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kCommentColumns = 88;

/// What starts a comment in the file; empty if that is not known.
std::string commentMarkFor(const SourceFile& source, const std::string& language) {
  if (language == "java" || language == "cpp") return "//";
  if (language == "python") return "#";
  const std::string extension = std::filesystem::path(source.name).extension().string() + " ";
  const auto isIn = [&](std::string_view list) {
    return extension.size() > 1 && list.find(extension) != list.npos;
  };
  if (isIn(".java .c .h .cc .cpp .hpp .cs .go .js .mjs .ts .kt .rs .scala .swift ")) return "//";
  return isIn(".py .rb .sh .pl .jl ") ? "#" : "";
}

std::string asComment(const std::string& text, const std::string& lead) {
  std::string comment;
  for (std::string line : splitLines(printable(text))) {
    // Java reads \u even in a comment, and the comment may stand inside one of the student's.
    line = replaceAll(replaceAll(replaceAll(line, "\\u", "\\ u"), "*/", "* /"), "/*", "/ *");
    line.erase(line.find_last_not_of(" \t") + 1);
    // In C++ these would join the next line to the comment.
    if (line.ends_with('\\') || line.ends_with("?\?/")) line += " .";
    comment += lead + (line.empty() ? "" : " ") + line + "\n";
  }
  return comment;
}

/// Follows a file line by line, to tell where a new line would land inside a literal.
class LiteralTracker {
 public:
  explicit LiteralTracker(std::string mark) : mark_(std::move(mark)) {}

  bool allowsComment() const { return !continued_ && (closer_.empty() || closer_ == "*/"); }

  void pass(std::string_view line) {
    continued_ = trimmed(line).ends_with('\\');
    while (!line.empty() && !(closer_.empty() && line.starts_with(mark_))) {
      line.remove_prefix(std::min(line.size(), closer_.empty() ? open(line) : close(line)));
    }
    if (!continued_ && (closer_ == "\"" || closer_ == "'")) closer_.clear();
  }

 private:
  // These two return how much of `rest` they have read.
  size_t open(std::string_view rest) {
    const bool slashes = mark_ == "//";
    if (slashes && rest.starts_with("/*")) {
      closer_ = "*/";
    } else if (slashes && rest.starts_with("R\"") && rest.find('(') != rest.npos) {
      closer_ = fmt::format("){}\"", rest.substr(2, rest.find('(') - 2));
    } else if (rest.starts_with("\"\"\"") || rest.starts_with("'''")) {
      closer_ = rest.substr(0, 3);
    } else if (rest.find_first_of("\"'`") == 0) {
      closer_ = rest.substr(0, 1);
    }
    return std::max<size_t>(closer_.size(), 1);
  }

  size_t close(std::string_view rest) {
    if (rest.starts_with(closer_)) return std::exchange(closer_, "").size();
    const bool escapes = closer_[0] != '*' && closer_[0] != ')';
    return escapes && rest[0] == '\\' ? 2 : 1;
  }

  std::string mark_;
  std::string closer_;  ///< What ends the literal or comment that is open.
  bool continued_ = false;
};

std::map<int, std::string> notesByLine(const SourceFile& source, const Scorecard& card) {
  std::map<int, std::string> notes;
  for (const ScoredCheck& check : studentView(card).checks) {
    if (check.status != Status::Fail) continue;
    for (const Location& place : check.locations) {
      if (place.file != source.path) continue;
      const std::string& note = place.message.empty() ? check.title : place.message;
      notes[place.line] +=
          wrapped(fmt::format("FEEDBACK ({}): {}", check.id, note), kCommentColumns);
    }
  }
  return notes;
}

}  // namespace

std::string commentedSource(const SourceFile& source, const Scorecard& card,
                            const std::string& summary) {
  const std::string mark = commentMarkFor(source, card.language);
  if (mark.empty()) return source.text;
  // Python looks for an encoding in the first two lines, so they hold nothing foreign.
  const std::string top =
      summary.empty()
          ? ""
          : asComment("FEEDBACK (line numbers are those of the file you handed in)\n\n" + summary,
                      mark) +
                "\n";
  const std::vector<std::string> lines = splitLines(source.text);
  const bool script = source.text.starts_with("#!");
  std::string text = script ? lines[0] + "\n" + top : top;
  std::map<int, std::string> notes = notesByLine(source, card);
  LiteralTracker tracker(mark);
  std::string waiting;
  for (int index = script ? 1 : 0; index < std::ssize(lines); ++index) {
    const std::string& line = lines[index];
    waiting += notes[index + 1];
    if (tracker.allowsComment()) {
      text += asComment(std::exchange(waiting, ""),
                        line.substr(0, line.find_first_not_of(" \t")) + mark);
    }
    text += line + "\n";
    tracker.pass(line);
  }
  return tracker.allowsComment() ? text + asComment(waiting, mark) : text;
}

}  // namespace hangjury
