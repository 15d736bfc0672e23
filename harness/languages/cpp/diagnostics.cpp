#include "harness/languages/cpp/diagnostics.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <optional>
#include <set>
#include <utility>

#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// With library types as students write them.
std::string withPlainTypes(std::string text) {
  constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {
      {"[abi:cxx11]", ""},
      {"std::__cxx11::", "std::"},
      {"std::basic_string<char, std::char_traits<char>, std::allocator<char> >", "std::string"},
      {"std::basic_string<char>", "std::string"},
      {"std::string >", "std::string>"},
      {", std::allocator<std::string> ", ""},
      {" {aka 'std::string'}", ""},
      {" {aka 'const std::string'}", ""}};
  for (const auto& [from, to] : kSpellings) text = replaceAll(text, from, to);
  return shortened(printableLine(text), 400);
}

/// The place with which a line starts, "FILE:LINE", if it is in the submission.
std::optional<Location> ownPlace(std::string_view line, const Submission& submission) {
  const size_t colon = line.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string name = std::filesystem::path(line.substr(0, colon)).lexically_normal();
  const auto source = std::ranges::find(submission.sources, name, &SourceFile::name);
  int number = 0;
  std::from_chars(line.data() + colon + 1, line.data() + line.size(), number);
  if (source == submission.sources.end() || source->standIn || number == 0) return std::nullopt;
  return Location{source->path, number};
}

std::optional<std::string> textAfter(const std::string& line, std::string_view marker) {
  const size_t at = line.find(marker);
  if (at == std::string::npos) return std::nullopt;
  return line.substr(at + marker.size());
}

}  // namespace

CompilerErrors readCompilerErrors(const std::string& output, const Submission& submission) {
  CompilerErrors errors;
  std::optional<Location> user;  // The student's line that led into a library's template.
  std::optional<Location> includer;
  for (const std::string& line : splitLines(output)) {
    std::optional<Location> place = ownPlace(line, submission);
    const auto message = textAfter(line, " error: ");
    if (line.starts_with("cc1plus: out of memory") || line.starts_with("virtual memory exh") ||
        (!place && line.find("signal terminated program") != std::string::npos)) {
      errors.overwhelmed = true;
    } else if (!message) {
      if (line.find(": In ") != std::string::npos) user.reset();
      if (place && !user && line.find("required from") != std::string::npos) user = place;
      if (line.starts_with("In file included")) includer.reset();
      if (const auto from = textAfter(line, " from "); from && !includer) {
        includer = ownPlace(*from, submission);
      }
    } else if (place) {
      place->message = withPlainTypes(*message);
      errors.own.push_back(*place);
    } else if (user) {
      user->message = "the library cannot be used in this way: " + withPlainTypes(*message);
      errors.own.push_back(*std::exchange(user, std::nullopt));
    } else if (line.starts_with(".hangjury/") && !line.starts_with(".hangjury/../")) {
      errors.inBinding = true;
    } else if (includer && errors.own.empty()) {
      includer->message = "the file included here does not compile";
      errors.own.push_back(*includer);
    }
  }
  return errors;
}

std::string listErrors(const std::vector<Location>& errors, const Submission& submission) {
  constexpr size_t kMostListed = 5;
  std::vector<std::string> listed;
  std::set<std::string> messages;
  for (const Location& error : errors) {
    if (!messages.insert(error.message).second || messages.size() > kMostListed) continue;
    listed.push_back(fmt::format("{}:{}: error: {}", error.file, error.line, error.message));
    const auto source = std::ranges::find(submission.sources, error.file, &SourceFile::path);
    const std::vector<std::string> lines = splitLines(source->text);
    if (error.line > 0 && std::cmp_less_equal(error.line, lines.size())) {
      listed.push_back("    " + shortened(printableLine(trimmed(lines[error.line - 1])), 200));
    }
  }
  return join(listed, "\n");
}

LinkerErrors readLinkerErrors(const std::string& output) {
  std::set<std::string> undefined;
  std::set<std::string> repeated;
  const auto quoted = [](const std::string& text) { return text.substr(0, text.find('\'')); };
  for (const std::string& line : splitLines(output)) {
    if (const auto rest = textAfter(line, "undefined reference to `")) {
      undefined.insert(withPlainTypes(quoted(*rest)));
    } else if (const auto twice = textAfter(line, "multiple definition of `")) {
      repeated.insert(withPlainTypes(quoted(*twice)));
    }
  }
  return {{undefined.begin(), undefined.end()}, {repeated.begin(), repeated.end()}};
}

}  // namespace hangjury
