#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hangjury {

/// A point in time, and the clock that it is told by.
struct Time {
  int64_t seconds = 0;  ///< Since 1970 began in UTC.
  int offset = 0;       ///< How many seconds the clock is ahead of UTC.

  bool operator==(const Time&) const = default;
};

/// Reads a date and time of day as in `2027-02-04T23:59:00-08:00` or `2027-02-04 23:59 UTC`.
/// Nothing if it lacks the offset.
std::optional<Time> parseTime(const std::string& text);

/// The same, but a time without an offset is taken to be in `zone`, such as "Europe/Paris".
/// Like `inZone`, it throws InputError if this machine does not know the zone.
std::optional<Time> parseTime(const std::string& text, const std::string& zone);

/// Every time that `parseTime` could mean: two if the clocks repeat or skip that hour.
std::vector<Time> possibleTimes(const std::string& text, const std::string& zone);

/// The same time of day, so many days later. A day on which the clocks change is not 24 hours long.
Time daysLater(Time time, int days, const std::string& zone);

Time inZone(Time time, const std::string& zone);

/// The name of a zone that always has the offset of `time`.
std::string fixedZoneOf(Time time);

/// That one, and then each zone on this machine's list that has the offset of `time` at that time.
std::vector<std::string> zonesThatFit(Time time);

/// The file that describes a zone, which `TZDIR` can supply to a machine that lacks it.
std::string zoneFile(const std::string& zone);

/// False only if this machine has a list of zones, and `name` is not on it.
bool mayBeTimeZone(const std::string& name);

bool hasPassed(Time time);

/// `2027-02-04T23:59:00-08:00`.
std::string isoText(Time time);

/// `4 Feb 2027, 23:59 (UTC-08:00)`.
std::string readableText(Time time);

}  // namespace hangjury
