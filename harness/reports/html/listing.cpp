#include "harness/reports/html/listing.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/reports/feedback.h"
#include "harness/reports/html/finding_views.h"
#include "harness/scorecard/outline.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kListedLines = 5000;
constexpr size_t kListedLineBytes = 2000;

std::string lineAnchor(size_t file, size_t line) { return fmt::format("f{}-{}", file + 1, line); }

}  // namespace

Listing::Listing(const std::vector<PageSource>& sources, std::string language)
    : language_(std::move(language)) {
  size_t room = kListedLines;
  for (const PageSource& source : sources) {
    File file{.source = &source, .lines = splitLines(source.text)};
    file.unlisted = file.lines.size() - std::min(room, file.lines.size());
    file.lines.resize(file.lines.size() - file.unlisted);
    room -= file.lines.size();
    for (std::string& line : file.lines) {
      if (line.ends_with('\r')) line.pop_back();
      line = shortened(printable(line), kListedLineBytes);
    }
    files_.push_back(std::move(file));
  }
}

std::optional<size_t> Listing::fileOf(const Location& place) const {
  for (size_t i = 0; i < files_.size(); ++i) {
    if (files_[i].source->path == place.file && place.line > 0 &&
        static_cast<size_t>(place.line) <= files_[i].lines.size()) {
      return i;
    }
  }
  return std::nullopt;
}

std::string Listing::anchorOf(const Location& place) const {
  const std::optional<size_t> file = fileOf(place);
  return file ? lineAnchor(*file, place.line) : "";
}

void Listing::annotate(const ScoredCheck& check, const std::string& anchor) {
  for (const Location& place : check.locations) {
    const std::optional<size_t> file = fileOf(place);
    if (!file) continue;
    const std::string text = remarkAt(place, check, check.hint.empty() ? check.title : check.hint);
    files_[*file].remarks[place.line].push_back({{"id", check.id},
                                                 {"target", anchor},
                                                 {"text", text},
                                                 {"tone", isMereAdvice(check) ? "info" : "bad"}});
  }
}

void Listing::annotate(const Mark& mark, const std::string& anchor) {
  for (const File& file : files_) {
    const Location place{
        .file = file.source->path, .line = mark.place.line, .message = mark.comment};
    if (!pointsAt(mark, place)) continue;
    return annotate(ScoredCheck{{.id = mark.who, .group = "advice", .locations = {place}}}, anchor);
  }
}

Views Listing::views() const {
  Views views;
  for (const File& file : files_) {
    Views lines;
    for (const CodeLine& line : colouredLines(join(file.lines, "\n"), language_)) {
      const size_t number = lines.size() + 1;
      const auto remarks = file.remarks.find(number);
      const bool marked = remarks != file.remarks.end();
      lines.push_back({{"number", std::to_string(number)},
                       {"anchor", marked ? lineAnchor(views.size(), number) : ""},
                       {"runs", codeViews(line)},
                       {"remarks", marked ? remarks->second : Views()}});
    }
    views.push_back({{"path", file.source->path},
                     {"length", counted(file.lines.size() + file.unlisted, "line")},
                     {"lines", std::move(lines)},
                     {"unlisted", file.unlisted == 0 ? "" : counted(file.unlisted, "more line")}});
  }
  return views;
}

}  // namespace hangjury
