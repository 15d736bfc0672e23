#pragma once

#include "harness/classroom/batch.h"

namespace hangjury {

struct SlurmOptions {
  size_t tasks = 0;  ///< How many tasks share the work; 0 to let its size decide.
  std::vector<std::string> sbatch;
  /// The arguments of this program that call `runSlurmTask`, but for the last: the plan's folder.
  std::vector<std::string> taskArguments;
  std::function<void(const std::string&)> tell;
  std::function<void(size_t graded)> progress;
};

/// Grades the students in a job array, submitting again what lost tasks left undone until that
/// stops helping. Returns 0, or the signal (such as Ctrl-C's) that stopped it. No job is left
/// behind. Throws InputError if sbatch refuses.
int gradeOnSlurm(const Students& students, const ResultsFolder& folder,
                 const SlurmOptions& options);

/// Grades the share that the plan gives to this task of the array.
void runSlurmTask(const std::filesystem::path& planFolder, const ClassRecord& record,
                  const ResultsFolder& folder, Grader& grader);

}  // namespace hangjury
