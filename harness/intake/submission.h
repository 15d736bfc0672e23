#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hangjury {

/// One source file, ready for a compiler.
struct SourceFile {
  std::string path;  ///< As handed in, relative to the submission; `printableLine`.
  std::string name;  ///< The safe relative path under which the toolchain must see it.
  std::string text;  ///< UTF-8 with the student's line numbers; LF ends, but for --command.
  bool executable = false;
  bool included = false;  ///< C++: another source `#include`s it, so it is not compiled alone.
  /// Not the student's: the course supplies it, or it forwards another spelling of a C++ header.
  bool standIn = false;
};

struct Reflection {
  std::string path;
  std::string text;
  std::string unreadable;       ///< Why there is no text, such as "it is a PDF"; else empty.
  std::string unreadableRival;  ///< The path of a reflection whose words cannot be counted, if any.
};

enum class Intake { Found, NotFound, Ambiguous, Refused };

/// What one student handed in, reduced to what is graded.
struct Submission {
  std::string id;
  Intake status = Intake::NotFound;
  std::string message;                  ///< Why, when the status is not `Found`.
  std::string assignment;               ///< The `game` of an `ExpectedWork`.
  std::string language = "java";        ///< java, cpp, python or command.
  std::vector<SourceFile> sources;      ///< The class's own file first, then what it uses.
  std::string className;                ///< In Java, the binary name, such as `games.Main$Inner`.
  std::vector<std::string> otherFiles;  ///< The paths of handed-in files that were not read.
  std::optional<Reflection> reflection;
  std::vector<std::string> unreadDocuments;  ///< Those that may be the student's own writing.
  std::vector<std::string> notes;            ///< What was repaired or ignored.
  /// What was seen in the files that may explain why they do not build, should they not.
  std::vector<std::string> buildHints;
  std::string otherCourse;  ///< If the work was plainly meant for one: why it is held.
  std::string publicApi;    ///< The built-in rubric whose class it has, in place of the course's.
  bool repaired = false;
  std::string sha256;  ///< Of the sources' names and texts: equal for identical work.
};

}  // namespace hangjury
