#include "harness/sandbox/usage_monitor.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "harness/sandbox/bubblewrap.h"
#include "harness/sandbox/proc_files.h"
#include "reference/support/disk.h"

namespace hangjury {
namespace {

/// The folder and status of a thread that can speak for its process: any that has not ended.
std::pair<std::string, ThreadStatus> spokesman(pid_t process) {
  std::string folder = fmt::format("/proc/{0}/task/{0}", process);
  const ThreadStatus first = threadStatus(folder);
  if (first.residentBytes > 0) return {std::move(folder), first};
  for (std::string& other : threadFolders(process)) {
    const ThreadStatus status = threadStatus(other);
    if (status.residentBytes > 0) return {std::move(other), status};
  }
  return {std::move(folder), first};
}

double shareOf(uint64_t used, uint64_t limit) {
  return static_cast<double>(used) / static_cast<double>(limit);
}

}  // namespace

UsageMonitor::UsageMonitor(const Launch& launch)
    : limits_(launch.command.limits),
      user_(launch.user),
      helperProcesses_(launch.host.bubblewrap.empty() ? 0 : kBubblewrapProcesses),
      mayFork_(launch.command.profile == Profile::Build || !launch.host.runFilter),
      folder_(openFolder(AT_FDCWD, launch.folder)),
      folderAtStart_(measureFolder(folder_)) {}

void UsageMonitor::follow(pid_t leader) {
  leader_ = leader;
  members_ = {leader};
}

void UsageMonitor::findMembers() {
  if (mayFork_ || members_.size() <= helperProcesses_) members_ = groupMembers(leader_);
}

std::vector<pid_t> UsageMonitor::readers() {
  findMembers();
  std::vector<pid_t> readers = members_;
  if (helperProcesses_ > 0) std::erase(readers, leader_);
  return readers;
}

double UsageMonitor::cpuSeconds() {
  double total = reapedSeconds_;
  for (const pid_t member : members_) total += cpuSecondsOf(member);
  return cpuSeconds_ = std::max(cpuSeconds_, total);
}

std::optional<std::string> UsageMonitor::sample() {
  findMembers();
  size_t threads = 0;
  size_t openFiles = 0;
  uint64_t residentBytes = 0;
  uint64_t removedBytes = 0;
  reapedSeconds_ = 0;
  for (const pid_t member : members_) {
    const auto [thread, process] = spokesman(member);
    threads += process.threads;
    residentBytes += process.residentBytes;
    reapedSeconds_ += process.reapedSeconds;
    const FileAccessAs access(user_);
    const OpenFiles files = openFilesOf(thread);
    removedBytes += files.removedBytes;
    openFiles = std::max(openFiles, files.count);
  }
  const FolderSize added = addedToFolder(removedBytes);
  fullness_ = std::max({shareOf(openFiles, kMostOpenFiles), shareOf(threads, limits_.threads),
                        shareOf(residentBytes, limits_.residentMegabytes * kMebibyte),
                        shareOf(added.bytes, limits_.folderMegabytes * kMebibyte),
                        shareOf(added.entries, kMostNewFiles)});
  if (threads > limits_.threads + helperProcesses_) {
    return fmt::format("started more than {} threads", limits_.threads);
  }
  if (residentBytes > limits_.residentMegabytes * kMebibyte) {
    return fmt::format("used more than {} MB of memory", limits_.residentMegabytes);
  }
  return folderBreach(added);
}

bool UsageMonitor::idle() {
  if (!lastRunnable_.empty() && threadStatus(lastRunnable_).runnable) return false;
  // One look is not enough: work can pass from a thread not yet seen to one seen already.
  return !findRunnable(members_) &&
         !findRunnable(mayFork_ || helperProcesses_ ? groupMembers(leader_) : members_);
}

bool UsageMonitor::findRunnable(const std::vector<pid_t>& processes) {
  for (const pid_t process : processes) {
    for (const std::string& thread : threadFolders(process)) {
      if (!threadStatus(thread).runnable) continue;
      lastRunnable_ = thread;
      return true;
    }
  }
  return false;
}

std::optional<std::string> UsageMonitor::finalBreach(int status) const {
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  const bool timed = limits_.cpuSeconds > 0;
  if (timed && (signal == SIGXCPU || (signal == SIGKILL && cpuSeconds_ > limits_.cpuSeconds))) {
    return fmt::format("used more than {:g} s of processor time", limits_.cpuSeconds);
  }
  return folderBreach(
      addedToFolder(signal == SIGXFSZ ? limits_.folderMegabytes * kMebibyte + 1 : 0));
}

FolderSize UsageMonitor::addedToFolder(uint64_t unseenBytes) const {
  FolderSize size = measureFolder(folder_);
  size.bytes += unseenBytes;
  size.bytes -= std::min(size.bytes, folderAtStart_.bytes);
  size.entries -= std::min(size.entries, folderAtStart_.entries);
  return size;
}

std::optional<std::string> UsageMonitor::folderBreach(const FolderSize& added) const {
  if (added.bytes > limits_.folderMegabytes * kMebibyte) {
    return fmt::format("wrote more than {} MB of files", limits_.folderMegabytes);
  }
  if (added.entries > kMostNewFiles) {
    return fmt::format("made more than {} files", kMostNewFiles);
  }
  if (!added.complete) return "made folders that are unreadable or nested too deeply";
  return std::nullopt;
}

}  // namespace hangjury
