#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/classroom/class_result.h"
#include "harness/classroom/class_run.h"

namespace hangjury {

/// A results folder for tests, which goes through the real steps of `grade` and `report`. Only the
/// verdicts are made up. They have `compiles` (4 points), `tie-break` (6) and `reflection` (5).
/// Code fails the first if it holds "broken", and the second if it holds "ties", unless the
/// rubric takes any tie.
class TestClass {
 public:
  /// `rubric` is added to those points. Nothing is graded yet.
  explicit TestClass(const std::string& rubric = "");

  /// Replaces what the student has in the class's download. Empty parts are not handed in.
  /// The files are dated 31 December 2026.
  void handIn(const std::string& id, const std::string& code,
              const std::string& reflection = "Words.");

  /// Writes a file beside the download, or in the results for a name such as "results/fixes/x".
  std::filesystem::path write(const std::string& name, const std::string& text) const;

  /// The next run is given this.
  void giveRubric(const std::string& rubric);
  void giveRoster(const std::string& csv);
  void giveTimes(const std::string& rows);

  // Each is a run.
  void grade();
  void add(const std::string& id, const std::string& code, const std::string& reflection = "");
  void report();
  void decide(const std::string& rows,
              const std::string& header = "student,check,points,comment\n");

  std::filesystem::path results() const { return root_.path() / "results"; }

  // As of the last run.
  std::optional<double> scoreOf(const std::string& id) const { return grades.at(id).score; }
  std::map<std::string, Grade> grades;
  ClassResult result;
  std::vector<std::string> told;

 private:
  void gradeFrom(const std::string& download, bool adding);
  void finish(ClassRun& run);

  TemporaryFolder root_;
  GivenSettings given_;
};

}  // namespace hangjury
