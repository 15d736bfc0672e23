#pragma once

#include <string>
#include <vector>

#include "harness/intake/course/course.h"

// A layout sorts the top of a download by student, or gives nothing if it is not its kind.
// The caller makes the ids safe and unique, and sets aside whatever the layout did not place.
namespace hangjury {

constexpr std::string_view kGradescopeMetadata = "submission_metadata.yml";

struct DownloadEntry {
  std::string name;
  std::string location;
  bool folder = false;

  /// As a student's file of this name; an empty name makes it the whole submission.
  DownloadedFile as(std::string uploadName) const {
    return {name, {std::move(uploadName), location}};
  }
};

/// In the order of their names.
using DownloadListing = std::vector<DownloadEntry>;

struct SortedStudent {
  Student student;
  std::vector<SetAside> setAside;

  void setAsideAsOlder(const std::string& downloadedAs);
};

using SortedStudents = std::vector<SortedStudent>;

SortedStudents sortCanvas(const DownloadListing& listing);
SortedStudents sortMoodle(const DownloadListing& listing);
SortedStudents sortBlackboard(const DownloadListing& listing);
SortedStudents sortBrightspace(const DownloadListing& listing);
SortedStudents sortGradescope(const DownloadListing& listing);
SortedStudents sortPlain(const DownloadListing& listing, const IntakeOptions& options);

/// `jane-doe-4021`: readable by the name, unique by the site's number.
std::string idFrom(std::string_view name, std::string_view number);

/// Whether it is a folder, an archive or source code.
bool looksLikeWork(const DownloadEntry& entry, ExpectedGames games);

}  // namespace hangjury
