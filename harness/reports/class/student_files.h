#pragma once

#include <string>
#include <vector>

#include "harness/classroom/classroom.h"
#include "harness/reports/class/feedback_archive.h"

namespace hangjury {

/// The student's own page, as one HTML file.
std::string feedbackPage(const StudentResult& result);

/// The sources with the feedback as comments; none if the grader failed and nobody has decided.
std::vector<ReturnedFile> returnedFiles(const StudentResult& result);

/// Paths from the results folder; empty if there is no such file.
std::string feedbackLink(const StudentResult& result);
std::string reflectionLink(const ClassMember& student);

void writePageAndScorecard(const ResultsFolder& folder, const StudentResult& result);

/// The sources, a reflection that could not be read, and all of the earlier attempts.
void writeWork(const ResultsFolder& folder, const StudentResult& result);

/// Moves what was drawn for students who are no longer in the download to `withdrawn/`, and
/// removes the pages of ids that nobody has any more.
void clearFormerStudents(const Classroom& classroom);

}  // namespace hangjury
