#pragma once

#include <string>
#include <string_view>

namespace hangjury {

/// The width at which prose wraps, indent included.
constexpr size_t kReportColumns = 96;

/// The columns that `text` takes, counting one for each character.
size_t columnsOf(std::string_view text);

/// `text` and as many spaces as bring it to `columns`.
std::string padded(std::string_view text, size_t columns);

/// Lines of at most `columns`, each ending in a line feed. A line is broken only at a lone space
/// and, where possible, outside quotes, since spacing is often what a message is about.
std::string wrapped(std::string_view prose, size_t columns);

/// Each line of `text` that is not empty, after `columns` spaces; each ends in a line feed.
std::string indented(std::string_view text, size_t columns);

/// `label`, then `prose` wrapped so that its further lines start under its first. A label that
/// takes more than half of the `columns` gets a line of its own.
std::string hanging(std::string_view label, std::string_view prose,
                    size_t columns = kReportColumns);

/// The start of a line, ending in "..." if all of it is wider than `columns`.
std::string clipped(std::string_view line, size_t columns);

/// Lines of code or data, with those that are wider than `columns` continued on further lines.
std::string folded(std::string_view text, size_t columns);

/// "4,362".
std::string withThousands(size_t number);

}  // namespace hangjury
