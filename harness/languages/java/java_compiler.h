#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/languages/java/jvm.h"
#include "harness/languages/language.h"
#include "harness/sandbox/cell.h"

namespace hangjury {

/// The course's API, as the compile server and the adapter read it.
std::string describeJavaApi(const Submission& submission, const Rubric& rubric);

/// Takes the fields of one of the compile server's replies.
using ReplyReader = std::function<void(const std::vector<std::string>&)>;

/// One JDK's compile server, which stays warm from one submission to the next.
class JavaCompiler {
 public:
  JavaCompiler(const Jdk& jdk, const Sandbox& sandbox)
      : sandbox_(sandbox), jvm_(jdk, sandbox), compilerCell_(sandbox) {}

  const Jvm& jvm() const { return jvm_; }
  const Sandbox& sandbox() const { return sandbox_; }

  Build build(const Submission& submission, const Rubric& rubric, int release, Cell& cell);

  /// Like `build`, and finds the ways to mend the work if it has only slips (see mend/Mender.java).
  Build buildAndRead(const Submission& submission, const Rubric& rubric, int release, Cell& cell);

  /// Sends the sources and then `request`, and returns whether the server ended on "built". If it
  /// came to no verdict within so many of the rubric's budgets, it has been stopped.
  std::optional<bool> ask(const Submission& submission, const Rubric& rubric,
                          const std::string& request, const ReplyReader& read, int budgets = 1);

  /// Starts the server, unless it is running.
  void start(const Rubric& rubric);

  void stop() { compiler_.reset(); }

 private:
  const Sandbox& sandbox_;
  Jvm jvm_;
  Cell compilerCell_;
  std::unique_ptr<Process> compiler_;
  bool hasCompiled_ = false;  ///< Whether this process has.
  bool doubtsNames_ = false;  ///< Whether the server has said that a name may be wrong.
};

}  // namespace hangjury
