#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "harness/intake/course/person.h"
#include "harness/intake/intake.h"
#include "reference/support/temporary_folder.h"

// A course download holds a whole class's work, named as the course site names it. `openCourse`
// unpacks it if need be, and offers its top level to each file of `layouts/` until one knows the
// names. That layout sorts the entries by student, keeps each student's latest attempt and undoes
// the site's renaming: `doejane_4021_88107_Game-1.java` becomes `Game.java` of `doejane-4021`.
// Whatever is not graded is listed as set aside. `takeIn` later reads one student's files at a
// time, so a large class is never in memory at once.
namespace hangjury {

/// A file or folder at the top of a course download.
struct DownloadedFile {
  std::string downloadedAs;  ///< Its exact name there, in raw bytes.
  Upload upload;             ///< The name that the student gave it, and where it is now.
};

/// Who handed in one submission, and where it is. It holds none of the files' contents.
struct Student {
  /// Unique in the course, safe as a file name, and the same in a later download.
  std::string id;
  Person person;                ///< Of a group: the names together, and the first member's ids.
  std::vector<Person> members;  ///< Everyone in a group, if the site tells; else empty.
  bool late = false;
  std::vector<DownloadedFile> files;  ///< Of the latest attempt.
  std::vector<std::string> notes;     ///< `takeIn` passes these on.
  std::string refusal;                ///< Why the files could not be unpacked; else empty.
  std::string doubt;                  ///< Why a person has to choose among the files; else empty.
  std::string submitted;              ///< When, as the site writes it; empty if it does not.
  uint64_t uploadNumber = 0;  ///< Higher for later work, on a site that gives no time; else 0.
};

/// Something in the download that is not graded. All of it is `printableLine`.
struct SetAside {
  std::string path;
  std::string reason;     ///< Such as "an older attempt".
  std::string studentId;  ///< Empty if it is nobody's.
};

/// An opened download. The students' files stay readable as long as it lives.
struct Course {
  std::string layout;             ///< Canvas, Moodle, Blackboard, Brightspace, Gradescope or plain.
  std::vector<Student> students;  ///< In the order of their ids.
  std::vector<SetAside> setAside;
  std::unique_ptr<TemporaryFolder> unpacked;
};

constexpr std::string_view kPlainLayout = "plain";

/// Whether a person named the entries of such a download, and not a course site.
inline bool isNamedByHand(std::string_view layout) { return layout == kPlainLayout; }

/// Whether such a download marks all late work, so that work without a mark was on time.
inline bool marksLateWork(std::string_view layout) { return layout == "Canvas"; }

struct CourseOptions {
  std::filesystem::path scratch;  ///< Where to unpack an archive; empty for the system's choice.
  std::vector<std::filesystem::path> excluded;  ///< No student's, such as the results folder.
  IntakeOptions intake;  ///< To tell a loose helper file from another student's solution.
};

/// Opens a folder or archive. Throws InputError if it is unreadable, damaged as a whole or holds
/// no student's work, and std::system_error if there is no room to unpack it.
Course openCourse(const std::filesystem::path& download, const CourseOptions& options);

/// What `takeIn` gives for a folder of this student's files, under the student's id. Thread-safe.
Submission takeIn(const Course& course, const Student& student, const IntakeOptions& options);

/// The exact path in the download of the file that a SourceFile's or Reflection's `path` names,
/// for a bulk feedback upload. An archive counts as a folder: `doe_1_2_work.zip/src/Game.java`.
/// Empty if the student has no such file.
std::string downloadedPath(const Student& student, std::string_view path);

}  // namespace hangjury
