#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/scorecard/scorecard.h"

namespace hangjury {

/// What the class report knows of a student beside the scorecard.
struct ClassEntry {
  std::string id;
  std::string name;  ///< The id is shown when this is empty.
  bool late = false;
  /// After marks by people, out of the scorecard's maximum. Without it the scorecard's is shown.
  std::optional<double> finalScore;
  bool decided = false;  ///< A person has settled the grade, so the status no longer needs one.
  std::string link;      ///< The feedback page, as a plain relative path: "feedback/doejane.html".
  /// Reasons for needing a person, as sentences, beyond those that the scorecard gives.
  std::vector<std::string> reasons;
  bool reflectionMarked = false;  ///< A person has given the reflection its points.
};

/// Lines under a heading, such as "Handed in nothing". A list without lines is left out.
struct TitledList {
  std::string title;
  std::vector<std::string> lines;
};

/// What is true of the class as a whole.
struct ClassFacts {
  std::string title;
  std::string layout;  ///< The kind of download that was recognised.
  std::string rubricName;
  std::vector<TitledList> lists;
};

struct ClassTally;

/// The class report, built one student at a time. It keeps under a kilobyte of each.
class ClassPage {
 public:
  ClassPage();
  ClassPage(ClassPage&&) noexcept;
  ClassPage& operator=(ClassPage&&) noexcept;
  ~ClassPage();

  /// Pass the full scorecard. Students are listed in the order in which they are added.
  /// Returns the reasons that the scorecard gives for needing a person.
  std::vector<std::string> add(const ClassEntry& entry, const Scorecard& card);

  /// One self-contained HTML file.
  std::string render(const ClassFacts& facts) const;

 private:
  std::unique_ptr<ClassTally> tally_;
};

}  // namespace hangjury
