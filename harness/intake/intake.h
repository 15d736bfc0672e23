#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/intake/expected_work.h"
#include "harness/intake/submission.h"

// Intake turns whatever a student handed in into a `Submission`: the class's sources, under the
// names that a toolchain needs, and the reflection. It knows no game. Its caller says what to look
// for, with one `ExpectedWork` for each game.
//
//   files/      lists the hand-in, and reads the files that matter into memory, within limits
//   archives/   reads and writes zip and tar files
//   code/       ranks the files that may hold the class, and follows what the best one uses
//   documents/  finds and reads the reflection
//   course/     splits a course site's download into one hand-in for each student
//   roster/     matches those students to the rows of a gradebook
//
// Say a zip holds `WordGame (1).java`, `old/WordGame.java`, `Family.java` and `Main.java`. The
// first is graded as WordGame.java, with Family.java, which it mentions. Notes tell of the new
// name and of the two files that were ignored. Intake repairs only what is certain: when two
// versions are equally good, or the work may lie in an archive that cannot be opened, the status
// says so and a person decides.
namespace hangjury {

struct IntakeOptions {
  std::string assignment;           ///< If empty, it is recognised from the files.
  std::string language;             ///< Likewise.
  std::vector<ExpectedWork> games;  ///< At least one, in order of preference.
  /// To recognise work that was meant for one of them. Few runs need them, and they load slowly.
  ExpectedGames (*otherCourses)() = [] { return ExpectedGames(); };
};

/// Finds what is to be graded. A single source file may use the files beside it.
/// Throws InputError only if the path itself is missing or unreadable; all else is a status.
Submission takeIn(const std::filesystem::path& fileFolderOrArchive, const IntakeOptions& options);

/// Whether a file is to be opened as an archive, by its name or else by its first bytes.
bool isArchiveFile(const std::filesystem::path& path);

/// A file, folder or archive that counts as lying at `name` in a submission.
struct Upload {
  std::string name;  ///< Empty for a folder or archive that is the whole submission.
  /// Not a `path`, which takes ten times the memory: a class has thousands.
  std::string location;
};

/// As for a folder that holds `uploads` and nothing else, but the id is left empty.
Submission takeInUploads(const std::vector<Upload>& uploads, const IntakeOptions& options);

}  // namespace hangjury
