#include "harness/classroom/sheet_facts.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/classroom/rulings.h"
#include "reference/support/digest.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string idOrName(const std::string& typed, const People& people) {
  const ClassMember* member = people.find(typed);
  return member != nullptr ? member->id : typed;
}

bool isOfLastAttempt(const Decision& time, const ClassMember* member) {
  return member == nullptr || member->absent() || time.basis.attempt == member->attempts.size();
}

Decision timeDecision(const TimesRow& row, const std::string& student, const ClassMember* member) {
  Decision time{.id = "time-" + sha256(student + "\n" + row.handIn.written).substr(0, 20),
                .student = student,
                .check = "submitted",
                .points = row.handIn.written,
                .who = "the list of times",
                .source = Source::TimesFile,
                .where = row.handIn.source,
                .studentId = student};
  if (member != nullptr && !member->absent()) time.basis.attempt = member->attempts.size();
  return time;
}

/// What a row gives, whoever wrote it. Only a comment that stands alone counts, and only by the
/// characters that no encoding changes.
std::string subjectOf(const Decision& row, const People& people) {
  std::string words = row.points.empty() && lowercased(row.check) != "accept" ? row.comment : "";
  std::erase_if(words,
                [](unsigned char byte) { return byte >= 0x80 || byte == '?' || byte <= ' '; });
  return join({idOrName(row.student, people), lowercased(row.check), plainPoints(row.points),
               row.line, words},
              "\n");
}

/// Adds the rows that are new. `earlier` holds the last row that was seen on each subject.
void recordRows(Classroom& classroom, const std::vector<Decision>& rows,
                const std::map<std::string, const Decision*>& earlier, RowsToRecord which,
                Entry entry) {
  for (Decision row : rows) {
    const auto known = classroom.record().decisionById.find(row.id);
    if (known != classroom.record().decisionById.end() && !known->second->rowLeft) continue;
    const std::optional<double> outOf = row.basis.maximum;
    const auto same = earlier.find(subjectOf(row, classroom.people()));
    if (same != earlier.end()) {
      row.studentId = same->second->studentId;
      row.basis = same->second->basis;
      row.origin = same->second->origin.empty() ? same->second->id : same->second->origin;
    } else if (const bool whole = classroom.giveBasis(row);
               row.studentId.empty() || (!whole && which != RowsToRecord::All)) {
      continue;
    }
    if (outOf) row.basis.maximum = outOf;
    entry.decisions.push_back(std::move(row));
  }
  if (!entry.decisions.empty() || !entry.rowsLeft.empty()) classroom.add(std::move(entry));
}

}  // namespace

Overrides recordOverrides(Classroom& classroom, RowsToRecord which) {
  Overrides overrides = readOverrides(classroom.folder().overrides(), classroom.people());
  std::map<std::string, std::string> places;
  std::vector<Decision> confirmations;
  std::vector<Decision> others;
  for (const Decision& row : overrides.rows) {
    places[row.id] = row.where;
    (isConfirmation(row) ? confirmations : others).push_back(row);
  }
  Entry entry;
  std::map<std::string, const Decision*> earlier;
  for (const Decision& decision : classroom.record().decisions) {
    if (decision.source != Source::Sheet) continue;
    earlier[subjectOf(decision, classroom.people())] = &decision;
    if (!decision.rowLeft && !places.contains(decision.id)) entry.rowsLeft.push_back(decision.id);
  }
  recordRows(classroom, others, earlier, which, std::move(entry));
  // They may be about rows that were written together with them.
  recordRows(classroom, confirmations, {}, which, {});
  classroom.moveRows(places);
  for (const Decision& row : overrides.rows) {
    const auto known = classroom.record().decisionById.find(row.id);
    const Decision& decision =
        known != classroom.record().decisionById.end() ? *known->second : row;
    if (row.student != kWholeClass && classroom.people().subjectOf(decision) == nullptr) {
      overrides.problems.push_back(row.where + ": " + classroom.people().whyNotFound(row.student));
    } else if (decision.withdrawn) {
      overrides.problems.push_back(
          row.where + ": it has no effect, since it was withdrawn or replaced in the browser.");
    }
  }
  return overrides;
}

std::vector<std::string> recordTimes(Classroom& classroom, const std::vector<TimesRow>& rows) {
  const People& people = classroom.people();
  std::map<std::string, std::vector<const Decision*>> earlier;
  for (const Decision& time : classroom.record().decisions) {
    if (time.source == Source::TimesFile) earlier[idOrName(time.student, people)].push_back(&time);
  }
  std::vector<std::string> unused;
  std::map<std::string, std::map<std::string, Decision>> given;  // By student, and then by id.
  for (const TimesRow& row : rows) {
    const ClassMember* member = people.find(row.student);
    const std::string student = idOrName(row.student, people);
    const auto isOfEarlierAttempt = [&](const Decision* time) {
      return time->points == row.handIn.written && !isOfLastAttempt(*time, member);
    };
    // A row that fits nobody is kept, since the work may come later.
    if (member == nullptr)
      unused.push_back(fmt::format("In {}, {}", row.handIn.source, people.whyNotFound(student)));
    if (std::ranges::any_of(earlier[student], isOfEarlierAttempt)) {
      unused.push_back(fmt::format(
          "In {}, the time is that of an earlier attempt. If it is also that of the new one, "
          "add this row to the overrides: {},submitted,{}",
          row.handIn.source, student, row.handIn.written));
    } else if (student != kWholeClass) {
      const Decision time = timeDecision(row, student, member);
      given[student].emplace(time.id, time);
    }
  }
  Entry entry;
  for (auto& [student, times] : given) {
    for (const Decision* time : earlier[student]) {
      if (time->rowLeft || !isOfLastAttempt(*time, people.find(student))) continue;
      if (times.erase(time->id) == 0) entry.rowsLeft.push_back(time->id);
    }
    for (auto& [id, time] : times) entry.decisions.push_back(std::move(time));
  }
  if (!entry.decisions.empty() || !entry.rowsLeft.empty()) classroom.add(std::move(entry));
  return unused;
}

}  // namespace hangjury
