#include "harness/course/times.h"

#include <absl/time/clock.h>
#include <absl/time/time.h>

#include <filesystem>

#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

absl::TimeZone zoneNamed(const std::string& name) {
  absl::TimeZone zone;
  if (absl::LoadTimeZone(name, &zone)) return zone;
  throw InputError("this machine does not know the time zone " + printableLine(name) +
                   "; install the package tzdata");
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

Time inZone(Time time, const std::string& zone) {
  return {time.seconds, zoneNamed(zone).At(absl::FromUnixSeconds(time.seconds)).offset};
}

std::string fixedZoneOf(Time time) { return absl::FixedTimeZone(time.offset).name(); }

bool mayBeTimeZone(const std::string& name) {
  // A name is also a path below the list's folder, and must stay there.
  if (name.empty() || name.starts_with('/') || name.find_first_of(".:") != name.npos) return false;
  absl::TimeZone zone;
  return !std::filesystem::exists("/usr/share/zoneinfo") || absl::LoadTimeZone(name, &zone);
}

bool hasPassed(Time time) { return absl::Now() > absl::FromUnixSeconds(time.seconds); }

std::string isoText(Time time) { return formattedTime("%E4Y-%m-%dT%H:%M:%S%Ez", time); }

std::string readableText(Time time) {
  return std::string(trimmed(formattedTime("%e %b %Y, %H:%M (UTC%Ez)", time)));
}

}  // namespace hangjury
