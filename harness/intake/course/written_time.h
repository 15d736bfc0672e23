#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

/// The runs of letters and the runs of digits: `2nd 9p.m.` gives 2, nd, 9 and pm.
std::vector<std::string> dateWords(std::string_view date);

/// `2025-03-14 21:15:00` for `Mar 14, 2025 915 PM`, `Freitag, 14. März 2025, 21:15`, `3/14/25
/// 21:15` or a spreadsheet's `45730.885417`. It gives only the day if no time is written, and keeps
/// an offset from UTC. Words before the date are passed over. It gives nothing for `3/4/2025`,
/// which has two readings, or for a later word that it does not know, since that might mean
/// "afternoon".
std::optional<std::string> parseWrittenTime(std::string_view date);

/// The cells of a column, with each that can be read rewritten as by `parseWrittenTime`. Here
/// `3/4/2025` can be read if the other cells show which comes first, the day or the month.
std::vector<std::string> withDatesRewritten(std::vector<std::string> column);

}  // namespace hangjury
