#include "harness/classroom/decisions.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/classroom/enrolment.h"
#include "harness/intake/roster/typed_cells.h"
#include "harness/scorecard/points.h"
#include "harness/scorecard/scorecard_json.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Finds people by whatever an assistant may type. Absent ones are numbered after the students.
class PeopleIndex {
 public:
  PeopleIndex(const ClassRecord& record, const std::optional<Roster>& roster) {
    const RosterMatch match = roster ? matchRoster(record, *roster) : RosterMatch();
    for (size_t index = 0; index < record.students.size(); ++index) {
      const Enrolled& student = record.students[index];
      byId_[student.id] = index;
      byAlias_[lowercased(student.id)].insert(index);
      add(student.person, index);
      for (const Person& member : student.members) add(member, index);
      if (!roster) continue;
      for (const size_t entry : match.entriesOf[index]) add(roster->entries[entry].person, index);
    }
    for (const size_t entry : match.handedInNothing) {
      add(roster->entries[entry].person, record.students.size() + entry);
    }
  }

  std::set<size_t> find(const std::string& typed) const {
    if (byId_.contains(typed)) return {byId_.at(typed)};
    for (const std::string& alias : {lowercased(typed), nameKey(typed)}) {
      if (byAlias_.contains(alias)) return byAlias_.at(alias);
    }
    return {};
  }

  std::string nearestId(const std::string& typed) const {
    std::vector<std::string> ids;
    for (const auto& [id, index] : byId_) ids.push_back(id);
    return nearest(shortened(typed, 120), ids);
  }

 private:
  static std::string nameKey(const std::string& name) {
    std::vector<std::string> words = nameWords(name);
    std::ranges::sort(words);
    return join(words, " ");
  }

  void add(const Person& person, size_t index) {
    for (const std::string& alias :
         {nameKey(person.name), person.siteId, person.studentNumber, person.login, person.email}) {
      if (!alias.empty()) byAlias_[lowercased(alias)].insert(index);
    }
  }

  std::map<std::string, size_t> byId_;
  std::map<std::string, std::set<size_t>> byAlias_;
};

/// The most that the row's check can earn; nothing if there is no such check.
std::optional<double> maximumFor(const Override& row, const Scorecard& card) {
  if (row.check == "total" || (row.check.empty() && row.points.empty())) return card.maxScore;
  const auto check = std::ranges::find(card.checks, row.check, &ScoredCheck::id);
  return check == card.checks.end() ? std::nullopt : std::optional(check->maxScore);
}

/// Why the row cannot be used; empty if it can.
std::string faultOf(const Override& row, const Scorecard& card) {
  if (!maximumFor(row, card)) {
    std::vector<std::string> ids{"total"};
    for (const ScoredCheck& check : card.checks) ids.push_back(check.id);
    const std::string typed = shortened(row.check, 80);
    return fmt::format("there is no check \"{}\"; did you mean \"{}\"?", typed,
                       typed.empty() ? "total" : nearest(typed, ids));
  }
  if (row.points.empty() || parsePoints(row.points)) return "";
  return fmt::format("\"{}\" is not points; write what it now earns, such as 7 or 7.5.",
                     shortened(row.points, 40));
}

/// What the row's points are out of; nothing if it gives none, or the scorecard has no scale yet.
std::optional<double> scaleOf(const Override& row, const Scorecard& card) {
  const bool scored = card.maxScore > 0 || !card.checks.empty();
  return scored && parsePoints(row.points) ? maximumFor(row, card) : std::nullopt;
}

double scoreAfter(const Scorecard& card, const std::map<std::string, const Override*>& given) {
  const auto pointsFor = [&](const std::string& id, double otherwise) {
    return given.contains(id) ? *parsePoints(given.at(id)->points) : otherwise;
  };
  Hundredths sum = 0;
  for (const ScoredCheck& check : card.checks)
    sum += toHundredths(pointsFor(check.id, check.score));
  return pointsFor("total", toPoints(sum));
}

}  // namespace

SortedOverrides sortOverrides(const OverrideFiles& files, const ClassRecord& record,
                              const std::optional<Roster>& roster, Ledger& ledger) {
  SortedOverrides sorted{.problems = files.unread};
  if (files.rows.empty()) return sorted;
  const PeopleIndex people(record, roster);
  for (const Override& row : files.rows) {
    const std::set<size_t> found = people.find(row.student);
    if (found.size() != 1) {
      sorted.problems.push_back(fmt::format(
          "{}: \"{}\" is {}; the nearest id is {}.", row.where, shortened(row.student, 120),
          found.empty() ? "nobody in this class" : "more than one student",
          people.nearestId(row.student)));
      continue;
    }
    const size_t index = *found.begin();
    const bool absent = index >= record.students.size();
    const std::string handedIn = absent ? "nothing" : record.students[index].handedIn;
    StudentOverrides& theirs =
        absent ? sorted.ofAbsent[index - record.students.size()] : sorted.ofStudent[index];
    const bool current =
        ledger.firstSeen.try_emplace(row.key(), handedIn).first->second == handedIn;
    (current ? theirs.current : theirs.outdated).push_back(row);
  }
  return sorted;
}

void noteMaxima(const Scorecard& card, const StudentOverrides& overrides, Ledger& ledger) {
  for (const Override& row : overrides.current) {
    if (const auto most = scaleOf(row, card)) ledger.maxima.try_emplace(row.key(), *most);
  }
}

void noteMaxima(const ResultsFolder& folder, const ClassRecord& record,
                const SortedOverrides& overrides, Ledger& ledger) {
  for (const auto& [index, theirs] : overrides.ofStudent) {
    try {
      noteMaxima(scorecardFromJson(readFile(folder.scorecard(record.students[index].id))), theirs,
                 ledger);
    } catch (const InputError&) {
      continue;  // With no scorecard to go by, the rows are taken to be for the next one.
    }
  }
}

StudentOverrides againstMaxima(const Scorecard& card, StudentOverrides overrides, Ledger& ledger) {
  noteMaxima(card, overrides, ledger);
  std::vector<Override> current;
  for (const Override& row : overrides.current) {
    const std::optional<double> most = scaleOf(row, card);
    if (most && toHundredths(*most) != toHundredths(ledger.maxima.at(row.key()))) {
      overrides.rescaled.emplace_back(row, ledger.maxima.at(row.key()));
    } else {
      current.push_back(row);
    }
  }
  overrides.current = std::move(current);
  return overrides;
}

Decision decide(const Scorecard& card, const StudentOverrides& overrides) {
  Decision decision;
  bool held = false;
  const auto report = [&](const Override& row, const std::string& problem, bool holds) {
    decision.problems.push_back(row.where + ": " + problem);
    held = held || (holds && !row.points.empty());
  };
  for (const Override& row : overrides.outdated) {
    report(row,
           "it was made for a submission that has since been replaced. Remove the row, or change "
           "its comment to confirm it.",
           true);
  }
  for (const auto& [row, before] : overrides.rescaled) {
    report(
        row,
        fmt::format("{} for {} was given out of {}, but the maximum is now {}. Change the points, "
                    "remove the row, or change its comment to confirm it.",
                    row.points, row.check, pointsText(before),
                    pointsText(maximumFor(row, card).value_or(0))),
        true);
  }
  std::map<std::string, const Override*> given;
  std::set<std::string> disputed;
  for (const Override& row : overrides.current) {
    if (const std::string fault = faultOf(row, card); !fault.empty()) {
      report(row, fault, true);
      continue;
    }
    const std::optional<double> points = parsePoints(row.points);
    decision.marks.push_back(
        {row.check.empty() ? "total" : row.check, points, row.comment, row.who});
    if (!points) continue;
    const Override& first = *given.try_emplace(row.check, &row).first->second;
    if (parsePoints(first.points) != points) {
      disputed.insert(row.check);
      report(row,
             fmt::format("{} for {} conflicts with {} in {}.", row.points, row.check, first.points,
                         first.where),
             true);
    } else if (const double most = *maximumFor(row, card); *points > most) {
      report(row,
             fmt::format("{} for {} is above the maximum of {}, and counts as extra credit.",
                         row.points, row.check, pointsText(most)),
             false);
    }
  }
  std::erase_if(decision.marks, [&](const Mark& mark) { return disputed.contains(mark.check); });
  decision.totalGiven = !held && given.contains("total");
  if (decision.totalGiven || (!held && card.status == Grading::Graded)) {
    decision.score = scoreAfter(card, given);
  }
  return decision;
}

}  // namespace hangjury
