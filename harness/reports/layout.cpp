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

std::string hanging(std::string_view label, std::string_view prose) {
  const size_t indent = std::min(columnsOf(label), kReportColumns / 2);
  const std::string lines = indented(wrapped(trimmed(prose), kReportColumns - indent), indent);
  if (lines.empty()) return std::string(label.substr(0, label.find_last_not_of(' ') + 1)) + "\n";
  return std::string(label) + lines.substr(indent);
}

std::string withThousands(size_t number) {
  std::string digits = std::to_string(number);
  for (size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

}  // namespace hangjury
