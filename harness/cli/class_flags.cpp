#include "harness/cli/class_flags.h"

#include <algorithm>
#include <iterator>

#include "harness/classroom/gradebook.h"
#include "harness/classroom/lateness.h"
#include "harness/classroom/similarity.h"
#include "harness/cli/terminal.h"
#include "harness/handouts/starter.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"

namespace hangjury {

std::vector<Option> ClassFlags::options() {
  const auto readInto = [](std::vector<ComparedText>& texts) {
    return [&texts](const std::string& place) {
      std::ranges::move(comparedTextsAt(place), std::back_inserter(texts));
    };
  };
  return {
      {"--roster", "CSV", "A Canvas gradebook export, a Moodle worksheet or a list of students",
       into(rosterPath_)},
      {"--column", "NAME", "The roster's column for these grades, when it is not plain",
       into(column_)},
      {"--times", "CSV", "When work came in: a file with the columns student and submitted",
       into(timesPath_)},
      {"--compare",
       "DIR",
       "Also look for copies of the work in this folder; repeatable",
       readInto(others_),
       {},
       true},
      {"--starter", "DIR", "The course's own starter files, which do not count as copied",
       readInto(starters_)},
  };
}

void ClassFlags::settle() {
  if (!timesPath_.empty()) {
    times_ = readFile(timesPath_, 32 * kMebibyte);
    parseTimes(times_, timesPath_);
  }
  if (rosterPath_.empty()) return;
  roster_ = readFile(rosterPath_, 32 * kMebibyte);
  parseRoster(roster_, rosterPath_);
}

void ClassFlags::keepIn(const ResultsFolder& folder, ClassRecord& record) const {
  keepRoster(folder, record);
  if (!timesPath_.empty()) updateFile(folder.times(), times_);
  if (others_.empty() && starters_.empty()) return;
  Comparison comparison = folder.readComparison();
  if (!others_.empty()) comparison.others = others_;
  if (!starters_.empty()) comparison.courseStarters = starters_;
  folder.write(comparison);
}

void ClassFlags::keepRoster(const ResultsFolder& folder, ClassRecord& record) const {
  if (rosterPath_.empty() && column_.empty()) return;
  const std::optional<Roster> roster =
      rosterPath_.empty() ? folder.keptRoster() : parseRoster(roster_, rosterPath_);
  if (!roster) throw InputError("--column needs a --roster");
  if (!column_.empty()) record.column = column_;
  findGradeColumn(*roster, record.column);
  if (!rosterPath_.empty()) updateFile(folder.roster(), roster_);
}

void keepBuiltInStarters(Grader& grader, const ResultsFolder& folder, const ClassRecord& record) {
  Comparison comparison = folder.readComparison();
  comparison.builtInStarters.clear();
  for (const auto& [assignment, rubric] : record.rubrics) {
    for (const std::string& language : starterLanguages()) {
      try {
        for (const HandoutFile& file :
             starterProject(grader.setupFor(assignment), language, kUnsetAction)) {
          if (auto text = comparedText(file.path, file.bytes))
            comparison.builtInStarters.push_back(std::move(*text));
        }
      } catch (const InputError&) {
        continue;  // The course has no starter in that language.
      }
    }
  }
  folder.write(comparison);
}

void lockResults(ResultsFolder& folder) {
  folder.lock([&] { tell("waiting for another run that is using " + folder.root().string()); });
}

}  // namespace hangjury
