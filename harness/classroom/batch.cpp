#include "harness/classroom/batch.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <thread>

#include "harness/classroom/rescoring.h"

namespace hangjury {
namespace {

using ToolVersions = std::map<std::string, std::string>;

/// Nothing if this host cannot build it, as a cluster's login node may not.
std::optional<ToolVersions> toolsThatBuild(const Submission& submission, Grader& grader) {
  try {
    Cell cell(grader.sandbox());
    return Worker(grader).build(submission, grader.setupFor(submission.assignment), cell).tools;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace

Students studentsToGrade(const ClassRecord& record, const ResultsFolder& folder, Grader& grader) {
  std::map<std::string, std::optional<ToolVersions>> toolsByLanguage;
  // Work that did not build may only have needed the newer JDK or Python that is here now.
  const auto mayBuildNow = [&](const Attempt& student, const Scorecard& card) {
    if (card.status != Grading::NotBuilt || card.run.tools.empty()) return false;
    const auto [tools, isNew] = toolsByLanguage.try_emplace(card.language);
    if (isNew) tools->second = toolsThatBuild(folder.readWork(student).submission, grader);
    return tools->second && *tools->second != card.run.tools;
  };
  Students students;
  for (const Attempt& student : record.students) {
    const std::optional<StoredVerdict> verdict = folder.readVerdict(student);
    const bool holds =
        verdict && verdict->card.status != Grading::GraderError &&
        verdict->stamp.settings == record.settings.rubrics.at(student.assignment).settings &&
        newlyTurnedOn(*verdict, grader.setupFor(student.assignment).rubric).empty() &&
        std::filesystem::exists(folder.scorecard(student.id)) &&
        !mayBuildNow(student, verdict->card);
    if (!holds) students.push_back(&student);
  }
  return students;
}

size_t availableCores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1U, std::thread::hardware_concurrency());
}

void gradeStudents(const Students& students, const ClassRecord& record, const ResultsFolder& folder,
                   Grader& grader, size_t jobs, const std::function<void(const Attempt&)>& graded) {
  std::atomic<size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      Worker worker(grader);
      for (size_t index = next++; index < students.size(); index = next++) {
        const Attempt& student = *students[index];
        StoredVerdict verdict{.card = worker.grade(folder.readWork(student).submission)};
        verdict.stamp =
            stampFor(student, verdict.card, record.settings.rubrics.at(student.assignment),
                     grader.setupFor(student.assignment).rubric);
        folder.write(student, verdict);
        const std::lock_guard lock(mutex);
        graded(student);
      }
    } catch (...) {
      next = students.size();
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::jthread> threads;
  while (threads.size() < std::min(jobs, students.size())) threads.emplace_back(work);
  threads.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace hangjury
