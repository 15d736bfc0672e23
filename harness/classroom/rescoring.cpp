#include "harness/classroom/rescoring.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "harness/course/judging_digest.h"
#include "harness/course/rubric_file.h"
#include "harness/grading/grading_setup.h"
#include "harness/scorecard/scoring.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {

std::string buildDigest() {
  std::ifstream program("/proc/self/exe", std::ios::binary);
  if (!program) throw std::runtime_error("cannot read /proc/self/exe");
  std::string digest;
  std::string block(kMebibyte / 4, '\0');
  while (program.read(block.data(), std::ssize(block)).gcount() > 0) {
    digest = sha256(digest + sha256(std::string_view(block).substr(0, program.gcount())));
  }
  return digest;
}

RubricRecord recordRubric(const GradingOptions& options, const std::string& assignment,
                          const std::string& build) {
  Rubric rubric = rubricFor(
      {.rubric = options.rubric, .rubricDefaults = options.rubricDefaults, .seed = options.seed},
      assignment);
  const std::set<std::string> only(options.only.begin(), options.only.end());
  RubricRecord record{
      .name = rubric.name,
      .sha256 = rubric.sha256,
      .judging = judgingDigest(rubric),
      .settings = sha256(fmt::format("{}\n{}\n{}\n{}\n{}\n{}", build, rubric.usesInstalledJava,
                                     judgingDigest(rubricFor(options, assignment)),
                                     options.thorough, fmt::join(only, ","), options.command))};
  record.defaults =
      options.rubricDefaults.empty() ? defaultsToml(assignment) : options.rubricDefaults;
  forgetPaths(rubric);
  rubric.builtInTranscripts = true;
  record.toml = rubricToml(rubric);
  return record;
}

std::vector<std::string> replaceRubric(ClassRecord& record, const std::string& rubric) {
  GradingOptions options{.rubric = rubric};
  if (!record.seed.empty()) options.seed = std::stoull(record.seed);
  std::vector<std::string> unsuited;
  for (auto& [assignment, kept] : record.rubrics) {
    try {
      options.rubricDefaults = kept.defaults;
      RubricRecord next = recordRubric(options, assignment, "");
      next.settings = kept.settings;  // They tell how the work was run, which has not changed.
      kept = std::move(next);
    } catch (const InputError& error) {
      if (record.rubrics.size() == 1) throw;
      unsuited.push_back("the assignment \"" + assignment + "\" keeps its rubric: " + error.what());
    }
  }
  if (unsuited.size() == record.rubrics.size())
    throw InputError("the rubric suits none of this class's assignments");
  return unsuited;
}

Rubric restoreRubric(const RubricRecord& record, const std::string& assignment) {
  const TemporaryFolder folder;
  const std::filesystem::path file = folder.path() / "kept-rubric.toml";
  writeFile(file, record.toml);
  Rubric rubric = rubricFor({.rubric = file, .rubricDefaults = record.defaults}, assignment);
  rubric.name = record.name;
  rubric.sha256 = record.sha256;
  return rubric;
}

Stamp stampFor(const Enrolled& student, const Scorecard& card, const RubricRecord& record,
               const Rubric& rubric) {
  Stamp stamp{student.work, record.judging, record.settings};
  for (const ScoredCheck& check : card.checks) {
    // A check that is skipped for another reason says why, and would be skipped in any case.
    if (isTurnedOff(rubric, check.id, check.group) && check.message.empty()) {
      stamp.off.push_back(check.id);
    }
  }
  return stamp;
}

std::vector<std::string> newlyTurnedOn(const StoredVerdict& verdict, const Rubric& rubric) {
  std::vector<std::string> ids;
  for (const ScoredCheck& check : verdict.card.checks) {
    if (std::ranges::count(verdict.stamp.off, check.id) > 0 &&
        !isTurnedOff(rubric, check.id, check.group)) {
      ids.push_back(check.id);
    }
  }
  return ids;
}

Scorecard rescored(Scorecard card, const Rubric& rubric) {
  std::set<std::string> off;
  for (ScoredCheck& check : card.checks) {
    if (check.status == Status::Skipped || !isTurnedOff(rubric, check.id, check.group)) continue;
    off.insert(check.id);
    check = {findingFor({check.id, check.group, check.title}, Status::Skipped)};
  }
  for (ScoredCheck& check : card.checks) {
    std::erase_if(check.causedBy, [&](const std::string& id) { return off.contains(id); });
  }
  applyRubric(card, rubric);
  return card;
}

double rubricTotal(Scorecard card, const Rubric& rubric) {
  for (ScoredCheck& check : card.checks) check.status = Status::Pass;
  applyRubric(card, rubric);
  return card.maxScore;
}

}  // namespace hangjury
