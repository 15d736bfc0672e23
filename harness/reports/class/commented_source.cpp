#include "harness/reports/class/commented_source.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

#include "harness/intake/code/tokens.h"
#include "harness/reports/feedback.h"
#include "harness/reports/layout.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kCommentColumns = 88;

/// The file's language as `tokenize` names it; empty if its comments are not known.
std::string syntaxOf(const SourceFile& source, const std::string& language) {
  if (language == "java" || language == "cpp" || language == "python") return language;
  const std::string extension = std::filesystem::path(source.name).extension().string() + " ";
  const auto isIn = [&](std::string_view list) {
    return extension.size() > 1 && list.find(extension) != list.npos;
  };
  if (isIn(".c .h .cc .cpp .hpp ")) return "cpp";
  if (isIn(".java .cs .go .js .mjs .ts .kt .rs .scala .swift ")) return "//";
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

/// The indexes of the lines that go on with a literal or with the line above, so that no comment
/// can stand before them.
std::set<int> continuationLines(const std::string& text, const std::string& syntax) {
  std::set<int> continuations;
  int line = 0;
  char last = ' ';
  for (const Token& token : tokenize(text, syntax)) {
    for (const char c : token.text) {
      if (c == '\n') ++line;
      if (c == '\n' && (token.kind == Token::Kind::Literal || last == '\\'))
        continuations.insert(line);
      if (c != ' ' && c != '\t' && c != '\r') last = c;
    }
  }
  return continuations;
}

/// What is wrong at one of a check's places. The failure itself is told at the first alone.
std::string noteOn(const ScoredCheck& check, const Location& place) {
  const bool tellsItself =
      !place.message.empty() &&
      (check.group == "style" || check.group == "advice" ||
       (check.message + check.detail).find(place.message) != std::string::npos);
  if (tellsItself || &place != &check.locations.front()) return place.message;
  const std::string failure =
      std::string(trimmed(std::string(trimmed(check.message)) + " " + check.hint));
  if (failure.empty()) return place.message.empty() ? "Not so here: " + check.title : place.message;
  return place.message.empty() ? failure : fmt::format("{} (Where: {}.)", failure, place.message);
}

std::map<int, std::string> notesByLine(const SourceFile& source, const Scorecard& card,
                                       const std::vector<Mark>& marks) {
  std::map<int, std::string> notes;
  for (const Mark& mark : marks) {
    const bool isHere =
        !mark.place.file.empty() || (!card.files.empty() && card.files.front() == source.path);
    if (!isHere || mark.comment.empty() || !pointsAt(mark, {source.path, mark.place.line}))
      continue;
    notes[mark.place.line] +=
        wrapped(fmt::format("FEEDBACK ({}): {}", mark.who, mark.comment), kCommentColumns);
  }
  // A cause speaks for its effects, and a transcript only about a line on which nothing is said.
  const Scorecard shown = withMarks(studentView(card), marks);
  CheckList checks;
  for (const Problem& problem : outlineOf(shown).problems) {
    if (problem.kind == Problem::Kind::Failure || problem.kind == Problem::Kind::Advice) {
      checks.push_back(&problem.check());
    }
  }
  std::stable_partition(checks.begin(), checks.end(),
                        [](const ScoredCheck* check) { return check->group != "transcript"; });
  std::set<std::pair<int, std::string>> said;
  for (const ScoredCheck* check : checks) {
    for (const Location& place : check->locations) {
      const std::string note = noteOn(*check, place);
      if (place.file != source.path || note.empty()) continue;
      if (check->group == "transcript" && notes.contains(place.line)) continue;
      if (!said.emplace(place.line, note).second) continue;
      notes[place.line] +=
          wrapped(fmt::format("FEEDBACK ({}): {}", check->id, note), kCommentColumns);
    }
  }
  return notes;
}

}  // namespace

std::string commentedSource(const SourceFile& source, const Scorecard& card,
                            const std::string& summary, const std::vector<Mark>& marks) {
  const std::string syntax = syntaxOf(source, card.language);
  if (syntax.empty()) return source.text;
  const std::string mark = syntax == "python" || syntax == "#" ? "#" : "//";
  // Python looks for an encoding in the first two lines, so they hold nothing foreign.
  const std::string top =
      summary.empty()
          ? ""
          : asComment("FEEDBACK (line numbers are those of the file that was graded)\n\n" + summary,
                      mark) +
                "\n";
  const std::vector<std::string> lines = splitLines(source.text);
  const bool script = source.text.starts_with("#!");
  std::string text = script ? lines[0] + "\n" + top : top;
  std::map<int, std::string> notes = notesByLine(source, card, marks);
  const std::set<int> continuations = continuationLines(source.text + "\n", syntax);
  std::string waiting;
  for (int index = script ? 1 : 0; index < std::ssize(lines); ++index) {
    const std::string& line = lines[index];
    waiting += notes[index + 1];
    if (!continuations.contains(index)) {
      text += asComment(std::exchange(waiting, ""),
                        line.substr(0, line.find_first_not_of(" \t")) + mark);
    }
    text += line + "\n";
  }
  return continuations.contains(static_cast<int>(lines.size())) ? text
                                                                : text + asComment(waiting, mark);
}

}  // namespace hangjury
