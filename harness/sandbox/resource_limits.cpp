#include "harness/sandbox/resource_limits.h"

#include <sys/resource.h>

#include <algorithm>
#include <cmath>

#include "reference/support/disk.h"

namespace hangjury {
namespace {

// A limit that the host has already set lower stays as it is.
bool capResource(decltype(RLIMIT_AS) resource, rlim_t amount, rlim_t grace = 0) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0) return false;
  limit = {std::min(amount, limit.rlim_max), std::min(amount + grace, limit.rlim_max)};
  return setrlimit(resource, &limit) == 0;
}

}  // namespace

bool applyResourceLimits(const Limits& limits, bool ownUser) {
  const auto seconds = static_cast<rlim_t>(std::ceil(limits.cpuSeconds));
  // Files and threads may go just past their limits, so that the breach can be seen and named.
  return capResource(RLIMIT_FSIZE, limits.folderMegabytes * kMebibyte + 1) &&
         (!ownUser || capResource(RLIMIT_NPROC, limits.threads + 32)) &&
         // The grace lets SIGXCPU, which tells the cause, come before SIGKILL.
         (seconds == 0 || capResource(RLIMIT_CPU, seconds, 1)) &&
         // The same recursion overflows on every host. Compilers raise this for themselves.
         capResource(RLIMIT_STACK, 8 * kMebibyte, 56 * kMebibyte) &&
         capResource(RLIMIT_NOFILE, 256) && capResource(RLIMIT_SIGPENDING, 1024) &&
         // Unlike zero, one byte also stops dumps that are piped to a crash reporter.
         capResource(RLIMIT_CORE, 1) &&
         (limits.addressSpaceMegabytes == 0 ||
          capResource(RLIMIT_AS, limits.addressSpaceMegabytes * kMebibyte));
}

}  // namespace hangjury
