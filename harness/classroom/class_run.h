// The steps of `grade` and `report`, up to the point at which grades are worked out.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "harness/classroom/batch.h"
#include "harness/classroom/classroom.h"
#include "harness/classroom/settings.h"

namespace hangjury {

using Tell = std::function<void(const std::string&)>;

/// A results folder that this run alone may add to.
class ClassRun {
 public:
  /// Waits for any other run, brings a folder of an earlier release up to date, and records what
  /// has been written in `overrides/` since the last run. A `trial` works on a copy. A folder that
  /// is not there is made only once a download has proved usable.
  ClassRun(const std::filesystem::path& results, bool trial, Tell tell);

  bool hasResults() const { return classroom_ && !classroom_->record().students.empty(); }
  const ResultsFolder& folder() const { return folder_; }
  Classroom& classroom() { return classroom_.value(); }

  /// What `report` is given. Another rubric gives new points to the stored verdicts.
  void changeSettings(const GivenSettings& given);

  /// What `grade` is given. Returns those who have to be graded, by `grader()`. `separate` says
  /// whether to refuse a download in which submissions could read each other's files.
  Students takeIn(const std::filesystem::path& download, bool adding, const GivenSettings& given,
                  const Sandbox& sandbox, bool separate);

  Grader& grader() { return grader_.value(); }

 private:
  Descriptor lock() const;
  void open();
  void keep(Settings settings, const GivenSettings& given, Entry entry);
  RubricRecord nextRubric(const Settings& settings, const std::string& assignment,
                          const std::string& build, bool given) const;

  std::filesystem::path results_;
  Tell tell_;
  ResultsFolder folder_;
  Descriptor lock_;
  std::optional<Classroom> classroom_;
  std::optional<Grader> grader_;
};

/// The options that follow from a class's settings.
std::pair<GradingOptions, IntakeOptions> optionsOf(const Settings& inForce);

}  // namespace hangjury
