#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

/// The runs of letters and the runs of digits: `2nd 9p.m.` gives 2, nd, 9 and pm.
std::vector<std::string> dateWords(std::string_view date);

/// `2025-03-04 21:15:00` for `Mar 4, 2025 915 PM`, `4 March 2025 21_15` or `2025-03-04 2115`, and
/// only the day if no time is written. It gives nothing for `3-4-2025`, or for any word that it
/// does not know, since that might mean "afternoon".
std::optional<std::string> parseWrittenTime(std::string_view date);

}  // namespace hangjury
