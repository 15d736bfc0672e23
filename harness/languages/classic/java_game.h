#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>

#include "harness/languages/language.h"
#include "harness/languages/wire.h"
#include "reference/classic/seam.h"

namespace hangjury::classic {

/// A Java game behind ClassicAdapter.java, which describes the protocol. It starts a
/// new JVM whenever one hangs or dies.
class JavaGame : public Program {
 public:
  /// Starts the adapter, or throws SandboxError. The arguments must outlive it.
  JavaGame(Cell& cell, const Build& build, const Submission& submission, double secondsPerLine);

  const std::vector<InterfaceProblem>& problems() const { return problems_; }

  /// Whether it has something like the constructor and something like `startGame`.
  bool playable() const { return playable_; }

  Capabilities capabilities() const override { return {}; }
  std::vector<std::string> furtherDictionaries() const override {
    return {furtherDictionaries_.begin(), furtherDictionaries_.end()};
  }
  ConsoleRun play(const ConsoleInput& scenario) override;
  double secondsUsed() const override;

 private:
  void start();
  void stop();
  /// `resource` is the file that the classpath gives for a name of the program's own.
  ConsoleRun playWith(const ConsoleInput& scenario, const std::string& path,
                      const std::string& resource);
  ConsoleRun receive(const ConsoleInput& scenario);
  bool isReadyAgain();

  Cell& cell_;
  const Build& build_;
  const Submission& submission_;
  double secondsPerLine_;
  std::set<std::string> furtherDictionaries_;
  std::vector<InterfaceProblem> problems_;
  bool playable_ = false;
  std::unique_ptr<Process> process_;
  std::optional<LineReader> reader_;
  double earlierSeconds_ = 0;  ///< Used by processes that are gone.
  int gamesInProcess_ = 0;
  bool hasHung_ = false;
  bool unwinds_ = true;  ///< Whether an error thrown from a read is a quick way to stop it.
};

}  // namespace hangjury::classic
