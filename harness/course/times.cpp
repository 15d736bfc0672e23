#include "harness/course/times.h"

#include <absl/time/clock.h>
#include <absl/time/time.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr auto kZoneFolder = "/usr/share/zoneinfo/";

absl::TimeZone zoneNamed(const std::string& name) {
  absl::TimeZone zone;
  if (absl::LoadTimeZone(name, &zone)) return zone;
  throw InputError("this machine does not know the time zone " + printableLine(name) +
                   "; install the package tzdata");
}

std::vector<absl::TimeZone> listedZones() {
  constexpr size_t kNameColumn = 2;
  std::vector<absl::TimeZone> zones;
  std::ifstream list(std::string(kZoneFolder) + "zone1970.tab");
  for (std::string line; std::getline(list, line);) {
    const std::vector<std::string> cells = split(line, '\t');
    if (line.starts_with('#') || cells.size() <= kNameColumn) continue;
    if (absl::TimeZone zone; absl::LoadTimeZone(cells[kNameColumn], &zone)) zones.push_back(zone);
  }
  return zones;
}

/// Seconds since 1970, of a date and time of day that `suffix` follows, by default in UTC.
std::optional<int64_t> secondsIn(const std::string& text, const std::string& suffix) {
  for (const char* format : {"%E4Y-%m-%d%ET%H:%M:%E*S", "%E4Y-%m-%d %H:%M:%E*S",
                             "%E4Y-%m-%d%ET%H:%M", "%E4Y-%m-%d %H:%M"}) {
    absl::Time time;
    if (absl::ParseTime(format + suffix, text, &time, nullptr) && time != absl::InfiniteFuture() &&
        time != absl::InfinitePast()) {
      return absl::ToUnixSeconds(time);
    }
  }
  return std::nullopt;
}

std::string formattedTime(const char* format, Time time) {
  return absl::FormatTime(format, absl::FromUnixSeconds(time.seconds),
                          absl::FixedTimeZone(time.offset));
}

}  // namespace

std::optional<Time> parseTime(const std::string& text) {
  const std::string zoned = replaceAll(text, "UTC", "Z");
  const std::optional<int64_t> seconds = secondsIn(zoned, " %Ez");
  if (!seconds) return std::nullopt;
  const auto clock = secondsIn(zoned.substr(0, zoned.find_last_of("+-Zz")), "");
  return Time{*seconds, static_cast<int>(clock.value_or(*seconds) - *seconds)};
}

std::optional<Time> parseTime(const std::string& text, const std::string& zone) {
  const std::optional<int64_t> clock = secondsIn(text, "");
  if (!clock) return parseTime(text);
  // An hour that comes twice is read as the earlier one.
  const absl::Time time = absl::FromCivil(absl::CivilSecond(1970) + *clock, zoneNamed(zone));
  return inZone({absl::ToUnixSeconds(time)}, zone);
}

std::vector<Time> possibleTimes(const std::string& text, const std::string& zone) {
  const std::optional<int64_t> clock = secondsIn(text, "");
  if (!clock) {
    const std::optional<Time> time = parseTime(text);
    return time ? std::vector{inZone(*time, zone)} : std::vector<Time>();
  }
  const absl::TimeZone::TimeInfo found = zoneNamed(zone).At(absl::CivilSecond(1970) + *clock);
  std::vector times{inZone({absl::ToUnixSeconds(found.pre)}, zone)};
  if (found.post != found.pre) times.push_back(inZone({absl::ToUnixSeconds(found.post)}, zone));
  return times;
}

Time daysLater(Time time, int days, const std::string& zone) {
  if (days == 0) return time;
  const absl::TimeZone clocks = zoneNamed(zone);
  const absl::CivilSecond start = clocks.At(absl::FromUnixSeconds(time.seconds)).cs;
  const absl::TimeZone::TimeInfo end =
      clocks.At(start + absl::ToInt64Seconds(days * absl::Hours(24)));
  return inZone({absl::ToUnixSeconds(std::max(end.pre, end.post))}, zone);
}

Time inZone(Time time, const std::string& zone) {
  return {time.seconds, zoneNamed(zone).At(absl::FromUnixSeconds(time.seconds)).offset};
}

std::string fixedZoneOf(Time time) { return absl::FixedTimeZone(time.offset).name(); }

std::vector<std::string> zonesThatFit(Time time) {
  static const std::vector<absl::TimeZone> listed = listedZones();
  std::vector names{fixedZoneOf(time)};
  for (const absl::TimeZone& zone : listed) {
    if (zone.At(absl::FromUnixSeconds(time.seconds)).offset == time.offset)
      names.push_back(zone.name());
  }
  return names;
}

std::string zoneFile(const std::string& zone) { return kZoneFolder + zone; }

bool mayBeTimeZone(const std::string& name) {
  // A name is also a path below the list's folder, and must stay there.
  if (name.empty() || name.starts_with('/') || name.find_first_of(".:") != name.npos) return false;
  absl::TimeZone zone;
  return !std::filesystem::exists(kZoneFolder) || absl::LoadTimeZone(name, &zone);
}

bool hasPassed(Time time) { return absl::Now() > absl::FromUnixSeconds(time.seconds); }

std::string isoText(Time time) { return formattedTime("%E4Y-%m-%dT%H:%M:%S%Ez", time); }

std::string readableText(Time time) {
  return std::string(trimmed(formattedTime("%e %b %Y, %H:%M (UTC%Ez)", time)));
}

}  // namespace hangjury
