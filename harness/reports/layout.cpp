#include "harness/reports/layout.h"

#include <algorithm>

#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// The space at which to end the first line of `text`, or npos to keep it whole.
size_t lineBreakIn(std::string_view text, size_t columns) {
  size_t anywhere = text.npos;
  size_t outsideQuotes = text.npos;
  size_t column = 0;
  char openQuote = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == ' ' && i > 0 && text[i - 1] != ' ' && i + 1 < text.size() && text[i + 1] != ' ') {
      anywhere = i;
      if (!openQuote && column > columns / 2) outsideQuotes = i;
    } else if (c == openQuote) {
      openQuote = 0;
    } else if (!openQuote && (c == '"' || c == '`')) {
      openQuote = c;
    }
    if (startsCharacter(c)) ++column;
    if (column > columns && anywhere != text.npos) return std::min(outsideQuotes, anywhere);
  }
  return text.npos;
}

/// How many bytes of `text` fill `columns`.
size_t bytesInColumns(std::string_view text, size_t columns) {
  for (size_t i = 0; i < text.size(); ++i) {
    if (startsCharacter(text[i]) && columns-- == 0) return i;
  }
  return text.size();
}

}  // namespace

size_t columnsOf(std::string_view text) { return std::ranges::count_if(text, startsCharacter); }

std::string padded(std::string_view text, size_t columns) {
  return std::string(text) + std::string(columns - std::min(columns, columnsOf(text)), ' ');
}

std::string wrapped(std::string_view prose, size_t columns) {
  std::string lines;
  for (const std::string& paragraph : splitLines(prose)) {
    std::string_view rest = paragraph;
    for (size_t end; (end = lineBreakIn(rest, columns)) != rest.npos; rest.remove_prefix(end + 1)) {
      lines.append(rest.substr(0, end)) += '\n';
    }
    lines.append(rest) += '\n';
  }
  return lines;
}

std::string indented(std::string_view text, size_t columns) {
  std::string lines;
  for (const std::string& line : splitLines(text)) {
    lines += std::string(line.empty() ? 0 : columns, ' ') + line + "\n";
  }
  return lines;
}

std::string hanging(std::string_view label, std::string_view prose, size_t columns) {
  constexpr size_t kUnderLongLabel = 6;
  const bool alone = columnsOf(label) > columns / 2;
  const size_t indent = alone ? kUnderLongLabel : columnsOf(label);
  const std::string lines = indented(wrapped(trimmed(prose), columns - indent), indent);
  if (!alone && !lines.empty()) return std::string(label) + lines.substr(indent);
  return std::string(label.substr(0, label.find_last_not_of(' ') + 1)) + "\n" + lines;
}

std::string clipped(std::string_view line, size_t columns) {
  if (columnsOf(line) <= columns) return std::string(line);
  return std::string(line.substr(0, bytesInColumns(line, columns - 3))) + "...";
}

std::string folded(std::string_view text, size_t columns) {
  std::string lines;
  for (const std::string& line : splitLines(replaceAll(text, "\t", "        "))) {
    std::string_view rest = line;
    std::string_view indent;
    while (indent.size() + columnsOf(rest) > columns) {
      // A wide gap, as before a comment, is the best place to break, and then any space.
      const std::string_view fits = rest.substr(0, bytesInColumns(rest, columns - indent.size()));
      const size_t start = fits.find_first_not_of(' ');
      size_t end = fits.rfind("   ");
      if (end == fits.npos || end <= start) end = fits.rfind(' ');
      if (end == fits.npos || end <= start) end = fits.size();
      const std::string_view piece = fits.substr(0, fits.find_last_not_of(' ', end - 1) + 1);
      lines.append(indent).append(piece) += '\n';
      rest = trimmed(rest.substr(end));
      indent = "    ";
    }
    lines.append(indent).append(rest) += '\n';
  }
  return lines;
}

std::string withThousands(size_t number) {
  std::string digits = std::to_string(number);
  for (size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

}  // namespace hangjury
