#pragma once

#include "harness/classroom/decisions.h"
#include "harness/reports/class/feedback_archive.h"

namespace hangjury {

/// One student, with all that is known of them.
struct StudentResult {
  const Enrolled& student;
  std::string name;
  Work work;
  Scorecard card;
  Decision decision;
};

std::string feedbackPage(const StudentResult& result);

/// The sources with the feedback as comments; none if the grader failed and nobody has decided.
std::vector<ReturnedFile> returnedFiles(const StudentResult& result);

}  // namespace hangjury
