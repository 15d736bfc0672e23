#pragma once

#include <string>
#include <string_view>

#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// The instructor's full record, whatever the visibility, as scorecard.schema.json describes it.
std::string toJson(const Scorecard& card);

/// Reads what `toJson` wrote, however an editor or shell saved it, and ignores unknown fields.
/// Throws InputError, naming the field at fault; also past 16 MiB or 32 levels of nesting.
Scorecard scorecardFromJson(std::string_view bytes);

}  // namespace hangjury
