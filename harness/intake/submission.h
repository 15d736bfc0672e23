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
  bool standIn = false;   ///< C++: not the student's; forwards another spelling of a header's name.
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
  std::string message;              ///< Why, when the status is not `Found`.
  std::string assignment = "evil";  ///< evil or classic.
  std::string language = "java";    ///< java, cpp, python or command.
  std::vector<SourceFile> sources;  ///< The class's own file first, then what it uses.
  std::string className;            ///< In Java, with its package.
  std::optional<Reflection> reflection;
  std::vector<std::string> notes;  ///< What was repaired or ignored.
  bool repaired = false;
  std::string sha256;  ///< Of the sources' names and texts: equal for identical work.
};

}  // namespace hangjury
