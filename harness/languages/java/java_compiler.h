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

/// A submission, and what it is compiled for.
struct JavaWork {
  Submission submission;
  const Rubric& rubric;
  int release = 0;

  /// The course's API, as the compile server and the adapter read it.
  std::string description() const;

  /// The line that ends a request to the compile server.
  std::string order(const std::string& verb, std::vector<std::string> fields = {}) const;
};

/// Takes the fields of one of the compile server's replies.
using ReplyReader = std::function<void(const std::vector<std::string>&)>;

/// One JDK's compile server, which stays warm from one submission to the next.
class JavaCompiler {
 public:
  JavaCompiler(const Jdk& jdk, const Sandbox& sandbox)
      : sandbox_(sandbox), jvm_(jdk, sandbox), compilerCell_(sandbox) {}

  const Jvm& jvm() const { return jvm_; }
  const Sandbox& sandbox() const { return sandbox_; }

  Build build(const JavaWork& work, Cell& cell);

  /// Like `build`, and finds the ways to mend the work if it has only slips (see mend/Mender.java).
  Build buildAndRead(const JavaWork& work, Cell& cell);

  /// These are the `Build`'s members of the same names.
  Proposals propose(const JavaWork& work, Cell& cell);
  std::vector<Location> linesTiedToSignatures(const JavaWork& work);

  /// Sends the sources and then `request`, and returns whether the server ended on "built". If it
  /// came to no verdict within so many of the rubric's budgets, it has been stopped.
  std::optional<bool> ask(const JavaWork& work, const std::string& request, const ReplyReader& read,
                          int budgets = 1);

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
