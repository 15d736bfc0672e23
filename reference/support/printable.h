#pragma once

#include <string>
#include <string_view>

namespace hangjury {

/// Foreign text made safe for terminals, JSON and XML: valid UTF-8 in which control characters
/// other than line feed and tab, and marks that reorder text, are spelt out (`\x1b`).
std::string printable(std::string_view bytes);

/// As `printable`, with line feeds and tabs spelt out too.
std::string printableLine(std::string_view bytes);

/// As `printableLine`, with odd spacing spelt out too, so that unequal values never look alike.
std::string printableValue(std::string_view bytes);

/// The start of what a program wrote, to quote in a message.
std::string quotedOutput(std::string_view bytes);

/// At most `limit` bytes of `utf8`, cut between characters and marked with "..." when cut.
std::string shortened(std::string_view utf8, size_t limit);

}  // namespace hangjury
