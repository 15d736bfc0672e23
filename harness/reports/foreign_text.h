#pragma once

#include <string>
#include <string_view>

#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// The scorecard with all its text `printable`, and its names and titles on one line each.
/// A stored scorecard may have been edited, so reports do not rely on the grader having done this.
Scorecard withPrintableText(Scorecard card);

/// `text` with a space put into whatever a CI runner could take for a command: `##[`, `##vso[`,
/// and any `::` that does not follow a name, as that of `std::set` does.
std::string withoutWorkflowCommands(std::string_view text);

/// Text in which nothing is Markdown's markup.
std::string markdownEscaped(std::string_view text);

/// One line of prose as Markdown. Plainly paired backticks stay code; nothing else is markup.
std::string markdownLine(std::string_view line);

/// A path as a relative address, whatever it holds: never a scheme, a host or a fragment.
std::string relativeAddress(std::string_view path);

}  // namespace hangjury
