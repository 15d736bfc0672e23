#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/languages/java/jvm.h"
#include "harness/languages/java/locating.h"
#include "harness/languages/language.h"
#include "harness/sandbox/cell.h"

namespace hangjury {

/// The course's API, as the compile server and the adapter read it.
std::string describeJavaApi(const Submission& submission, const Rubric& rubric);

/// One JDK's compile server, which stays warm from one submission to the next.
class JavaCompiler {
 public:
  JavaCompiler(const Jdk& jdk, const Sandbox& sandbox)
      : jvm_(jdk, sandbox), compilerCell_(sandbox) {}

  const Jvm& jvm() const { return jvm_; }

  Build build(const Submission& submission, const Rubric& rubric, int release, Cell& cell);

  /// Like `build`, but builds a mended copy if the work has only slips (see mend/Mender.java).
  Build buildMending(const Submission& submission, const Rubric& rubric, int release, Cell& cell);

  /// Leaves out the files that do not compile with this submission, until the rest do.
  CompiledTests buildTests(const Submission& submission, const Rubric& rubric, int release);

  /// For questions about a submission once it has been judged.
  AskCompiler askAbout(const Submission& submission, const Rubric& rubric);

  /// Starts the server, unless it is running.
  void start(const Rubric& rubric);

  void stop() { compiler_.reset(); }

 private:
  /// Whether the sources compile. If the compiler came to no verdict, it has been stopped.
  std::optional<bool> compile(const std::string& request, const Rubric& rubric,
                              const std::function<void(const std::vector<std::string>&)>& read,
                              int budgets = 1);

  Jvm jvm_;
  Cell compilerCell_;
  std::unique_ptr<Process> compiler_;
  bool hasCompiled_ = false;  ///< Whether this process has.
  bool doubtsNames_ = false;  ///< Whether the server has said that a name may be wrong.
};

}  // namespace hangjury
