#pragma once

#include <functional>

#include "harness/classroom/class_record.h"
#include "harness/classroom/results_folder.h"
#include "harness/grading/grader.h"

namespace hangjury {

using Students = std::vector<const Attempt*>;

/// Those with no verdict that still holds. A fault of the grader is no verdict.
Students studentsToGrade(const ClassRecord& record, const ResultsFolder& folder, Grader& grader);

/// The number of processors that this process may use.
size_t availableCores();

/// Grades on `jobs` threads, writing each verdict as it is reached. `graded` is called after each,
/// by one thread at a time. The first exception stops all threads and is passed on.
void gradeStudents(const Students& students, const ClassRecord& record, const ResultsFolder& folder,
                   Grader& grader, size_t jobs, const std::function<void(const Attempt&)>& graded);

}  // namespace hangjury
