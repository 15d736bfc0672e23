#pragma once

#include <set>
#include <string>

#include "harness/classroom/classroom.h"

namespace hangjury {

/// Remembers what each student's page and scorecard were drawn from, so that a run draws only those
/// that have changed. This is no fact: without its file, everything is drawn again.
class DrawnStudents {
 public:
  explicit DrawnStudents(const Classroom& classroom);

  bool isCurrent(const StudentResult& result) const;

  /// To be called once the student's files are current.
  void note(const StudentResult& result);

  void save() const;

 private:
  std::string stampOf(const StudentResult& result) const;

  const Classroom& classroom_;
  std::set<std::string> before_;
  std::string now_;
};

}  // namespace hangjury
