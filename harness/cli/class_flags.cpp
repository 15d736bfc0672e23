#include "harness/cli/class_flags.h"

#include <algorithm>
#include <iterator>

#include "harness/classroom/class_result.h"
#include "harness/classroom/similarity.h"
#include "harness/cli/terminal.h"
#include "harness/handouts/starter.h"
#include "harness/reports/class/class_reports.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"

namespace hangjury {

std::vector<Option> ClassFlags::options() {
  const auto readInto = [](std::vector<ComparedText>& texts) {
    return [&texts](const std::string& place) {
      std::ranges::move(comparedTextsAt(place), std::back_inserter(texts));
    };
  };
  const auto readRosterFile = [this](const std::string& path) {
    given.settings.roster = path;
    given.rosterBytes = readFile(path, 32 * kMebibyte);
    parseRoster(given.rosterBytes, path);
  };
  const auto readTimes = [this](const std::string& path) {
    given.times = parseTimes(readFile(path, 32 * kMebibyte), path);
  };
  return {
      {"--roster", "CSV", "A Canvas gradebook export, a Moodle worksheet or a list of students",
       readRosterFile},
      {"--column", "NAME", "The roster's column for these grades, when it is not plain",
       into(given.settings.column)},
      {"--times", "CSV", "When work came in: a file with the columns student and submitted",
       readTimes},
      repeatable({"--compare", "DIR", "Also look for copies of the work in this folder; repeatable",
                  readInto(given.others)}),
      {"--starter", "DIR", "The course's own starter files, which do not count as copied",
       readInto(given.starters)},
      {"--dry-run", "", "List the grades that would change, and store nothing", into(dryRun)},
  };
}

void keepBuiltInStarters(ClassRun& run) {
  const ResultsFolder& folder = run.folder();
  Comparison comparison = folder.readComparison();
  comparison.builtInStarters.clear();
  for (const auto& [assignment, rubric] : run.classroom().record().settings.rubrics) {
    for (const std::string& language : starterLanguages()) {
      try {
        for (const HandoutFile& file :
             starterProject(run.grader().setupFor(assignment), language, kUnsetAction)) {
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

int publish(Classroom& classroom, bool dryRun) {
  std::optional<ClassReports> reports;
  if (!dryRun) reports.emplace(classroom);
  const ClassResult result = scoreClass(classroom, [&](const StudentResult& student) {
    if (reports) reports->add(student);
  });
  print(reports ? reports->finish(result) : trialSummary(result));
  recordReport(classroom, result);
  return result.withoutVerdict > 0 ? kGraderFault : kPassed;
}

}  // namespace hangjury
