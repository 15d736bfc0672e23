#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

/// A stretch of one line of code that has one colour.
struct CodeRun {
  std::string_view kind;  ///< "comment", "literal", "keyword", or empty for the rest.
  std::string text;

  bool operator==(const CodeRun&) const = default;
};

using CodeLine = std::vector<CodeRun>;

/// The lines of `code`, with nothing added or lost. Only java, cpp and python get colours.
std::vector<CodeLine> colouredLines(std::string_view code, std::string_view language);

}  // namespace hangjury
