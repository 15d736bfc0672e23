#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "harness/sandbox/folder_tree.h"
#include "harness/sandbox/host.h"
#include "reference/support/descriptor.h"

namespace hangjury {

/// Measures what a process group uses, against its Limits. Breaches are put in words.
class UsageMonitor {
 public:
  /// Made before the program starts: what is in the folder already is not the program's doing.
  explicit UsageMonitor(const Launch& launch);

  void follow(pid_t leader);

  /// What is in the folder now is not the program's doing either.
  void excuseFiles() { folderAtStart_ = measureFolder(folder_); }

  /// The members that could read the program's input, which bubblewrap itself never does.
  std::vector<pid_t> readers();

  /// Never goes back. Costs a system call or two for each member.
  double cpuSeconds();

  /// Looks at every process and file, and returns the limit that is broken, if one is.
  std::optional<std::string> sample();

  /// At the last sample: the share, from 0 to 1, that was used of the limit nearest to running out.
  double fullness() const { return fullness_; }

  /// Whether no thread can run. Call it after `sample`, which finds the members.
  bool idle();

  /// For a program that is over, with this wait status.
  std::optional<std::string> finalBreach(int status) const;

 private:
  void findMembers();
  bool findRunnable(const std::vector<pid_t>& processes);
  std::optional<std::string> folderBreach(const FolderSize& added) const;
  FolderSize addedToFolder(uint64_t unseenBytes) const;

  const Limits limits_;
  const std::optional<uid_t> user_;
  const size_t helperProcesses_;
  const bool mayFork_;
  const Descriptor folder_;
  FolderSize folderAtStart_;
  pid_t leader_ = 0;
  std::vector<pid_t> members_;
  std::string lastRunnable_;  ///< The thread to look at first.
  double reapedSeconds_ = 0;
  double cpuSeconds_ = 0;
  double fullness_ = 0;
};

}  // namespace hangjury
