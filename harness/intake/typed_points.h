#pragma once

#include <optional>
#include <string_view>

namespace hangjury {

/// Points as people type them in a spreadsheet: "7", "7.5" or "7,50". Nothing for any other text,
/// such as a sign, or "1,000", which countries read differently.
std::optional<double> parsePoints(std::string_view text);

}  // namespace hangjury
