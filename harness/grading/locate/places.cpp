#include "harness/grading/locate/places.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "harness/grading/locate/edit_kinds.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kMostInHabit = 16;
constexpr size_t kMostTogether = 8;
constexpr size_t kMostUsualCauses = 3;
constexpr int kMostEqualSuspects = 4;

struct Place {
  Location location;
  std::string_view hint;
};

/// What the search has seen of all the edits on one line.
struct LineRecord {
  Location location;
  double correlation = 0;
  double gain = 0;
  int swaying = 0;
  int harming = 0;
};

bool isAt(const Edit& edit, const Location& place) {
  return edit.line == place.line && edit.file == place.file;
}

bool hasEditAt(const Location& place, std::string_view kind, const LineEvidence& evidence) {
  return std::ranges::any_of(
      evidence.edits, [&](const Edit& edit) { return edit.kind == kind && isAt(edit, place); });
}

Place placeOf(const Edit& edit) {
  const EditKind& kind = editKindNamed(edit.kind);
  return {{edit.file, edit.line, "", fmt::format(fmt::runtime(kind.reason), edit.subject)},
          kind.hint};
}

void addOnce(std::vector<Place>& places, const Place& place) {
  const auto isIt = [&](const Place& other) {
    return other.location.line == place.location.line && other.location.file == place.location.file;
  };
  if (std::ranges::none_of(places, isIt)) places.push_back(place);
}

/// `verb` is "must" or "may have to".
void sayTheyChangeTogether(std::vector<Place>& places, std::string_view verb) {
  for (Place& place : places) {
    std::vector<std::string> others;
    for (const Place& other : places) {
      const Location& at = other.location;
      if (&other == &place) continue;
      others.push_back(at.file == place.location.file ? std::to_string(at.line)
                                                      : fmt::format("{} of {}", at.line, at.file));
    }
    if (others.empty()) continue;
    place.location.message +=
        fmt::format("; it {} change together with {} {}", verb,
                    others.size() == 1 ? "line" : "lines", joinedWithAnd(others));
  }
}

std::vector<Place> placesOfMend(const LineEvidence& evidence) {
  std::vector<Place> places;
  for (const int edit : evidence.search.mend) addOnce(places, placeOf(evidence.edits.at(edit - 1)));
  std::ranges::stable_sort(places.begin() + 1, places.end(), {},
                           [](const Place& place) { return place.location.line; });
  for (Place& place : places) place.location.confirmed = !evidence.needsOtherMends;
  sayTheyChangeTogether(places, "must");
  return places;
}

std::vector<Place> usualCausesOf(const std::string& check, const LineEvidence& evidence) {
  std::vector<Place> places;
  for (const Edit& edit : evidence.edits) {
    if (editKindNamed(edit.kind).usualCauseOf == check && places.size() < kMostUsualCauses) {
      addOnce(places, placeOf(edit));
    }
  }
  return places;
}

/// The first `if` that no game gets into, unless it is there to refuse a call or to print.
std::vector<Place> testNeverPassed(const LineEvidence& evidence) {
  std::optional<Location> lastRun;
  for (const auto& [number, record] : evidence.search.records) {
    const Edit& edit = evidence.edits.at(number - 1);
    if (edit.kind != "none") continue;
    const Location line{edit.file, edit.line, "", "what this test guards never ran"};
    const auto has = [&](std::string_view kind) { return hasEditAt(line, kind, evidence); };
    if (!record.ranAtAll && lastRun && hasEditAt(*lastRun, "forced", evidence) &&
        !has("exception") && !has("not-refused") && !has("prints")) {
      return {{*lastRun}};
    }
    lastRun = record.ranInFailure ? std::optional(line) : std::nullopt;
  }
  return {};
}

/// To change only one of the lines that do a job between them could make things worse.
std::vector<Place> withRestOfHabit(const Location& line, const LineEvidence& evidence) {
  std::vector<Place> places{{line}};
  for (const auto& [number, record] : evidence.search.records) {
    const Edit& lead = evidence.edits.at(number - 1);
    if (!record.helps || !isAt(lead, line) || !editKindNamed(lead.kind).isHabit) continue;
    for (const Edit& edit : evidence.edits) {
      const bool belongs =
          edit.kind == lead.kind || editKindNamed(edit.kind).companion == lead.kind;
      if (belongs && places.size() < kMostTogether) addOnce(places, placeOf(edit));
    }
  }
  sayTheyChangeTogether(places, "may have to");
  return places;
}

/// A line is suspect if mostly failing games run it, if an edit there mends many of them, and if
/// its edits change the wrong answer without spoiling the right ones.
double suspicionOf(const LineRecord& line) {
  constexpr double kWeightOfCorrelation = 3;
  return kWeightOfCorrelation * line.correlation + line.gain +
         line.swaying / (line.swaying + line.harming + 1.0);
}

/// Of the lines that the wrong answer was seen to depend on.
std::vector<Place> mostSuspectLine(const LineEvidence& evidence) {
  std::map<std::pair<std::string, int>, LineRecord> lines;
  for (const auto& [number, record] : evidence.search.records) {
    const Edit& edit = evidence.edits.at(number - 1);
    LineRecord& line = lines[{edit.file, edit.line}];
    line.location = {edit.file, edit.line};
    if (edit.kind == "none") line.correlation = std::max(line.correlation, record.correlation);
    line.gain = std::max(line.gain, record.gain);
    line.swaying += record.sways ? 1 : 0;
    line.harming += record.harms ? 1 : 0;
  }
  const LineRecord* best = nullptr;
  for (const auto& [place, line] : lines) {
    if (line.swaying > 0 && (best == nullptr || suspicionOf(line) >= suspicionOf(*best))) {
      best = &line;
    }
  }
  if (best == nullptr) return {};
  const auto equals = std::ranges::count_if(std::views::values(lines), [&](const LineRecord& line) {
    return line.swaying > 0 && line.correlation >= best->correlation;
  });
  // A wrong answer may depend on many right lines, and then that alone singles none out.
  if (best->gain <= 0 && equals > kMostEqualSuspects) return {};
  Location location = best->location;
  location.message = best->gain > 0 ? "a change to this line mends some games"
                                    : "the wrong answer depends on this line";
  return withRestOfHabit(location, evidence);
}

/// For a call that threw at this line. The student's own `throw` only obeys the test before it.
std::vector<Place> causeOfThrow(const Location& line, const LineEvidence& evidence) {
  if (!hasEditAt(line, "exception", evidence)) return testNeverPassed(evidence);
  std::vector<Place> test;
  for (const auto& [number, record] : evidence.search.records) {
    const Edit& edit = evidence.edits.at(number - 1);
    if (edit.kind == "forced" && record.ranInFailure && edit.file == line.file &&
        edit.line <= line.line) {
      test = {{{edit.file, edit.line, "", "this test decides whether the call is refused"}}};
    }
  }
  return test;
}

std::vector<Place> placesToStart(const Finding& finding, const LineEvidence& evidence) {
  const bool threw =
      !finding.locations.empty() && finding.locations[0].precision == Precision::Statement;
  std::vector<Place> places = usualCausesOf(finding.id, evidence);
  if (evidence.traced) places = {{*evidence.traced}};
  if (places.empty()) {
    places = threw ? causeOfThrow(finding.locations[0], evidence) : mostSuspectLine(evidence);
  }
  return places;
}

}  // namespace

EditsToTry editsToTry(const LineEvidence& evidence) {
  EditsToTry edits;
  std::map<std::string_view, EditSet> habits;
  for (const Edit& edit : evidence.edits) {
    const int number = static_cast<int>(&edit - evidence.edits.data()) + 1;
    const EditKind& kind = editKindNamed(edit.kind);
    if (kind.isHabit) habits[kind.name].push_back(number);
    if (kind.name == "none") continue;
    if (!kind.companion.empty()) edits.followers.insert(number);
    if (mayBeMakeshift(kind)) edits.makeshifts.insert(number);
    const bool isTraced = evidence.traced && isAt(edit, *evidence.traced);
    edits.tiers[number] = rankOf(kind) - (isTraced ? rankOf(editKindNamed("none")) : 0);
    edits.ranked.push_back(number);
  }
  std::ranges::stable_sort(edits.ranked, {}, [&](int number) {
    // An earlier line can often make up for the same kind of mistake in a later one.
    const Edit& edit = evidence.edits[number - 1];
    const bool isPlain = !edits.makeshifts.contains(number) && edit.kind != "missing-guard";
    return std::pair(edits.tiers.at(number), isPlain ? -edit.line : 0);
  });
  for (auto [kind, habit] : habits) {
    if (const auto others = habits.find(editKindNamed(kind).companion); others != habits.end()) {
      habit.insert(habit.begin(), others->second.begin(), others->second.end());
    }
    if (habit.size() > 1 && habit.size() <= kMostInHabit) edits.habits.push_back(habit);
  }
  return edits;
}

void adoptPlaces(Finding& finding, const LineEvidence& evidence) {
  std::vector<Place> places =
      evidence.search.mend.empty() ? placesToStart(finding, evidence) : placesOfMend(evidence);
  if (places.empty()) return;
  if (!places[0].location.confirmed) places[0].location.message.insert(0, "start looking here: ");
  if (!places[0].hint.empty()) finding.hint = places[0].hint;
  for (const Location& known : finding.locations) {
    if (known.precision == Precision::Statement) addOnce(places, {known});
  }
  finding.locations.clear();
  for (const Place& place : places) finding.locations.push_back(place.location);
}

}  // namespace hangjury
