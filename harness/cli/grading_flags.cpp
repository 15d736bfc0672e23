#include "harness/cli/grading_flags.h"

#include <limits>

#include "harness/cli/course_flags.h"
#include "harness/cli/terminal.h"
#include "harness/grading/assignment.h"
#include "harness/grading/work_to_find.h"
#include "reference/support/strings.h"

namespace hangjury {

std::vector<Option> GradingFlags::runningOptions() {
  std::vector<std::string> names;
  for (const Language& language : languages()) {
    if (language.name != "command") names.push_back(language.name);
  }
  return {
      rubricOption(grading.rubric),
      {"--language", "NAME", "The language, when the files do not settle it", into(intake.language),
       names},
      {"--command", "'PROGRAM ARGS'", "Run your own adapter or console program, in any language",
       into(grading.command)},
  };
}

std::vector<Option> GradingFlags::options() {
  std::vector<std::string> names;
  for (const Assignment& assignment : assignments()) names.push_back(assignment.name);
  const auto takeOnly = [this](const std::string& list) {
    for (const std::string& name : split(list, ',')) grading.only.emplace_back(trimmed(name));
  };
  std::vector<Option> all = runningOptions();
  all.insert(all.end(),
             {
                 {"--assignment", "NAME", "The game, when the files do not settle it",
                  into(intake.assignment), names},
                 {"--seed", "N", "Seed for the random games; the same seed gives the same grade",
                  into(grading.seed, "--seed", 0, std::numeric_limits<int64_t>::max())},
                 {"--thorough", "", "Play a hundred times as many games", into(grading.thorough)},
                 repeatable({"--only", "ID,...", "Run only these checks or groups", takeOnly}),
                 repeatable({"--transcripts", "DIR", "Replay a course's own logs as well",
                             into(grading.transcripts)}),
                 repeatable({"--dictionary", "FILE",
                             "A word list that those logs were made with; repeatable",
                             into(grading.dictionaries)}),
             });
  return all;
}

void GradingFlags::settle() { settleOptions(grading, intake); }

void warnOfMissingLayers(const Sandbox& sandbox) {
  for (const std::string& warning : sandbox.warnings()) tell("warning: " + warning);
}

}  // namespace hangjury
