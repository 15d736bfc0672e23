#include "harness/grading/locate/places.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "harness/grading/locate/edit_kinds.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kMostInHabit = 8;

bool isAt(const Edit& edit, const Location& place) {
  return edit.line == place.line && edit.file == place.file;
}

bool isSameLine(const Location& one, const Location& other) {
  return one.line == other.line && one.file == other.file;
}

/// The place of the edit's line among the suspects, or their number.
size_t suspicionOf(const Edit& edit, const std::vector<Suspect>& suspects) {
  return std::ranges::find_if(suspects,
                              [&](const Suspect& one) { return isAt(edit, one.location); }) -
         suspects.begin();
}

/// A line with no edit, such as a field's, has no way to show that it ran.
bool mayHaveRun(const Location& place, const LineEvidence& evidence) {
  bool hasEdit = false;
  for (size_t i = 0; evidence.reached && i < evidence.edits.size(); ++i) {
    if (!isAt(evidence.edits[i], place)) continue;
    if (evidence.reached->contains(static_cast<int>(i + 1))) return true;
    hasEdit = true;
  }
  return !hasEdit;
}

Suspect suspectOf(int number, const LineEvidence& evidence) {
  const Edit& edit = evidence.edits.at(number - 1);
  const EditKind& kind = editKindNamed(edit.kind);
  const size_t known = suspicionOf(edit, evidence.suspects);
  if (known < evidence.suspects.size() && kind.hint.empty()) return evidence.suspects[known];
  return {"", {edit.file, edit.line, "", std::string(kind.reason)}, std::string(kind.hint)};
}

void addOnce(std::vector<Suspect>& places, const Suspect& place) {
  const auto isIt = [&](const Suspect& other) {
    return isSameLine(other.location, place.location);
  };
  if (std::ranges::none_of(places, isIt)) places.push_back(place);
}

/// `verb` is "must" or "may have to".
void sayTheyChangeTogether(std::vector<Suspect>& places, std::string_view verb) {
  for (Suspect& place : places) {
    std::vector<std::string> others;
    for (const Suspect& other : places) {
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

std::vector<Suspect> confirmedPlaces(const LineEvidence& evidence) {
  std::vector<Suspect> places;
  for (const int edit : evidence.search.mend) addOnce(places, suspectOf(edit, evidence));
  for (Suspect& place : places) place.location.confirmed = true;
  sayTheyChangeTogether(places, "must");
  return places;
}

/// The first `if` that no game gets into, unless it is there to refuse a call or to print.
const Edit* testNeverPassed(const LineEvidence& evidence) {
  const auto hasAt = [&](std::string_view kind, const Edit& line) {
    return std::ranges::any_of(evidence.edits, [&](const Edit& edit) {
      return edit.kind == kind && edit.line == line.line && edit.file == line.file;
    });
  };
  const Edit* lastRun = nullptr;
  for (size_t i = 0; i < evidence.edits.size(); ++i) {
    const Edit& edit = evidence.edits[i];
    if (edit.kind != "none") continue;
    const bool ran = evidence.reachedByAny.contains(static_cast<int>(i + 1));
    if (!ran && lastRun != nullptr && hasAt("forced", *lastRun) && !hasAt("exception", edit) &&
        !hasAt("not-refused", edit) && !hasAt("prints", edit) &&
        mayHaveRun({lastRun->file, lastRun->line}, evidence)) {
      return lastRun;
    }
    lastRun = ran ? &edit : nullptr;
  }
  return nullptr;
}

std::vector<Suspect> placesToStart(const LineEvidence& evidence, bool threw) {
  std::vector<Suspect> places;
  for (const Suspect& suspect : evidence.suspects) {
    // One of several that belong together may come into play only once the first is mended.
    const bool followsFirst = suspect.together && !places.empty();
    if (followsFirst || mayHaveRun(suspect.location, evidence)) addOnce(places, suspect);
  }
  if (!places.empty() && places[0].together) sayTheyChangeTogether(places, "may have to");
  if (const Edit* test = places.empty() && threw ? testNeverPassed(evidence) : nullptr) {
    places.push_back({"", {test->file, test->line, "", "what this test guards never ran"}});
  }
  if (places.empty() && !threw && !evidence.search.leads.empty()) {
    const Edit& edit = evidence.edits.at(evidence.search.leads.front() - 1);
    places.push_back({"", {edit.file, edit.line, "", "a change to this line mends some games"}});
  }
  if (!places.empty()) places[0].location.message.insert(0, "start looking here: ");
  return places;
}

}  // namespace

EditsToTry editsToTry(const LineEvidence& evidence) {
  EditsToTry edits;
  std::vector<std::tuple<size_t, int, int>> ranked;
  std::map<std::string, EditSet> habits;
  for (const Edit& edit : evidence.edits) {
    const int number = static_cast<int>(&edit - evidence.edits.data()) + 1;
    if (edit.kind == "none") continue;
    const EditKind& kind = editKindNamed(edit.kind);
    ranked.emplace_back(suspicionOf(edit, evidence.suspects), rankOf(kind), number);
    if (mayBeMakeshift(kind)) edits.makeshifts.insert(number);
    if (kind.isHabit) habits[edit.kind].push_back(number);
  }
  std::ranges::sort(ranked);
  for (const auto& [suspicion, rank, number] : ranked) edits.ranked.push_back(number);
  for (auto& [kind, numbers] : habits) {
    if (numbers.size() > 1 && numbers.size() <= kMostInHabit)
      edits.habits.push_back(std::move(numbers));
  }
  return edits;
}

void adoptPlaces(Finding& finding, const LineEvidence& evidence) {
  const bool threw =
      std::ranges::count(finding.locations, Precision::Statement, &Location::precision) > 0;
  std::vector<Suspect> places =
      evidence.search.mend.empty() ? placesToStart(evidence, threw) : confirmedPlaces(evidence);
  if (places.empty()) return;
  if (!places[0].hint.empty()) finding.hint = places[0].hint;
  for (const Location& known : finding.locations) {
    if (known.precision == Precision::Statement) addOnce(places, {"", known});
  }
  finding.locations.clear();
  for (const Suspect& place : places) finding.locations.push_back(place.location);
}

}  // namespace hangjury
