#include "harness/sandbox/confinement.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <cmath>
#include <csignal>

#include "harness/sandbox/bubblewrap.h"
#include "harness/sandbox/landlock_rules.h"
#include "reference/support/disk.h"

namespace hangjury {
namespace {

// The child's descriptors after its streams. Those from kFailureSlot on are closed by exec.
enum DescriptorSlot { kFilterSlot = 5, kReportSlot, kFailureSlot, kLandlockSlot, kSlotCount };

struct FailedStep {
  const char* step;  // A literal, so at the same address in the parent.
  long error;
};

std::vector<std::string> cleanEnvironment(const Launch& launch) {
  std::vector<std::string> settings = {
      "PATH=/usr/bin:/bin:/usr/local/bin", "HOME=" + launch.folder.string(),
      "TMPDIR=" + launch.folder.string(), "LANG=C.UTF-8", "TZ=UTC0",
      // Each further arena would take 64 MB of the address space.
      "MALLOC_ARENA_MAX=1",
      // The leak check needs a second process, to trace the first.
      "ASAN_OPTIONS=detect_leaks=0"};
  for (const std::string& setting : launch.command.environment) {
    const std::string name = setting.substr(0, setting.find('=')) + '=';
    std::erase_if(settings, [&](const std::string& old) { return old.starts_with(name); });
    settings.push_back(setting);
  }
  return settings;
}

FileView viewFor(const Launch& launch) {
  FileView view = launch.host.systemFiles;
  view.folder = launch.folder;
  for (const auto& path : launch.command.readable) view.readable.push_back(absolute(path));
  // What is in the folder may be a link that a program left, and must open nothing up.
  const std::filesystem::path program = launch.command.arguments.front();
  if (!isWithin(program, launch.folder)) view.readable.push_back(program);
  return view;
}

void resetSignals() {
  for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

// A limit that the host has already set lower stays as it is.
bool capResource(decltype(RLIMIT_AS) resource, rlim_t amount, rlim_t grace = 0) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0) return false;
  limit = {std::min(amount, limit.rlim_max), std::min(amount + grace, limit.rlim_max)};
  return setrlimit(resource, &limit) == 0;
}

// Threads are capped only with `ownUser`, since the kernel counts all of a user's.
bool applyResourceLimits(const Limits& limits, bool ownUser) {
  const auto seconds = static_cast<rlim_t>(std::ceil(limits.cpuSeconds));
  // Files and threads may go just past their limits, so that the breach can be seen and named.
  return capResource(RLIMIT_FSIZE, limits.folderMegabytes * kMebibyte + 1) &&
         (!ownUser || capResource(RLIMIT_NPROC, limits.threads + 32)) &&
         // The grace lets SIGXCPU, which tells the cause, come before SIGKILL.
         (seconds == 0 || capResource(RLIMIT_CPU, seconds, 1)) &&
         // The same recursion overflows on every host. Compilers raise this for themselves.
         capResource(RLIMIT_STACK, 8 * kMebibyte, 56 * kMebibyte) &&
         capResource(RLIMIT_NOFILE, kMostOpenFiles) && capResource(RLIMIT_SIGPENDING, 1024) &&
         // Unlike zero, one byte also stops dumps that are piped to a crash reporter.
         capResource(RLIMIT_CORE, 1) &&
         (limits.addressSpaceMegabytes == 0 ||
          capResource(RLIMIT_AS, limits.addressSpaceMegabytes * kMebibyte));
}

}  // namespace

Confinement::Confinement(const Launch& launch, const StreamNumbers& streams)
    : launch_(launch),
      streams_(streams),
      parent_(getpid()),
      environment_(cleanEnvironment(launch)),
      filter_(launch.command.profile == Profile::Build ? launch.host.buildFilter
                                                       : launch.host.runFilter),
      failures_(makePipe()),
      failureNumber_(failures_.writeEnd.get()) {
  const Host& host = launch.host;
  if (host.landlock > 0) landlock_ = landlockRules(viewFor(launch), host.landlock);
  if (!host.bubblewrap.empty()) {
    // Bubblewrap needs calls that the filter refuses, so installs it itself.
    std::optional<int> filterSlot;
    if (filter_) {
      filter_->bindTo(kPidInBubblewrap);
      bubblewrapFilter_ = memoryFile(filter_->bytes());
      filterSlot = kFilterSlot;
    }
    bubblewrapReport_ = memoryFile();
    arguments_ = bubblewrapPrefix(host.bubblewrap, viewFor(launch), kReportSlot, filterSlot);
  }
  const auto& own = launch.command.arguments;
  arguments_.insert(arguments_.end(), own.begin(), own.end());
  argumentPointers_ = pointersTo(arguments_);
  environmentPointers_ = pointersTo(environment_);
}

// Returns the step that failed, if one did.
const char* Confinement::confine() {
  const bool wrapped = !launch_.host.bubblewrap.empty();
  const std::optional<uid_t> user = launch_.user;

  if (setsid() < 0) return "leave the terminal for";
  launch_.host.cleanup->watch(getpid());
  resetSignals();
  umask(077);
  if (!arrangeDescriptors()) return "set up the streams of";
  if (chdir(launch_.folder.c_str()) != 0) return "enter the folder of";
  if ((user || !wrapped) && !dropPrivileges(user)) return "drop privileges for";
  // A change of user would undo this, so it comes after.
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent_) return "tie the grader to";
  if (!applyResourceLimits(launch_.command.limits, user.has_value())) return "set limits for";
  if (wrapped) return nullptr;  // Bubblewrap does the rest.

  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return "forbid new privileges for";
  if (landlock_ && !enterLandlock(kLandlockSlot)) return "apply Landlock to";
  if (filter_) filter_->bindTo(getpid());
  if (filter_ && !filter_->install()) return "apply seccomp to";
  return nullptr;
}

bool Confinement::arrangeDescriptors() {
  std::array<int, kSlotCount> sources;
  std::copy(streams_.begin(), streams_.end(), sources.begin());
  sources[kFilterSlot] = bubblewrapFilter_.get();
  sources[kReportSlot] = bubblewrapReport_.get();
  sources[kFailureSlot] = failureNumber_;
  sources[kLandlockSlot] = landlock_.get();
  // First out of the way, since one may sit in another's slot.
  for (int& source : sources) {
    if (source >= 0 && (source = fcntl(source, F_DUPFD, kSlotCount)) < 0) return false;
  }
  failureNumber_ = sources[kFailureSlot];
  for (int slot = 0; slot < kSlotCount; ++slot) {
    if (sources[slot] < 0) {
      close(slot);
    } else if (dup3(sources[slot], slot, slot >= kFailureSlot ? O_CLOEXEC : 0) < 0) {
      return false;
    }
  }
  failureNumber_ = kFailureSlot;
  return closeFrom(kSlotCount);
}

void Confinement::enter() {
  const char* step = confine();
  // A program just written is busy while a child of another thread still holds a copy of the file.
  for (int attempt = 0; !step; ++attempt) {
    execve(argumentPointers_[0], argumentPointers_.data(), environmentPointers_.data());
    if (errno == ETXTBSY && attempt < 2000) {
      usleep(1000);
    } else {
      step = "run";
    }
  }
  const FailedStep failure{step, errno};
  writeAll(failureNumber_, {reinterpret_cast<const char*>(&failure), sizeof failure});
  _exit(127);
}

void Confinement::awaitProgram() {
  failures_.writeEnd = Descriptor();
  FailedStep failure{};
  if (TEMP_FAILURE_RETRY(read(failures_.readEnd.get(), &failure, sizeof failure)) <= 0) return;
  const std::string action = fmt::format("{} {}", failure.step, arguments_.front());
  errno = static_cast<int>(failure.error);
  couldNot(action);
}

}  // namespace hangjury
