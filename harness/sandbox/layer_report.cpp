// What a `Sandbox` says of its layers.

#include <fmt/format.h>

#include "harness/sandbox/bubblewrap.h"
#include "harness/sandbox/host.h"
#include "harness/sandbox/sandbox.h"

namespace hangjury {
namespace {

LayerReport turnedOffLayer(const std::string& name) {
  return {name, false, "turned off", fmt::format("take {} out of HANGJURY_SANDBOX_WITHOUT", name)};
}

LayerReport seccompLayer(const Host& host) {
  if (host.runFilter) return {"seccomp", true, "no network, new processes or signals to others"};
  if (!host.wanted.seccomp) return turnedOffLayer("seccomp");
  return {"seccomp", false, "this kernel or emulator cannot filter system calls",
          "use a kernel with CONFIG_SECCOMP_FILTER, and an image built for this processor"};
}

LayerReport identityLayer(const Host& host) {
  if (host.users) return {"identity", true, "each submission runs as a user of its own"};
  if (geteuid() != 0) return {"identity", false, "only for a grader that runs as root"};
  if (!host.wanted.identity) return turnedOffLayer("identity");
  return {"identity", false, "this root cannot switch to other users",
          "run as an ordinary user, or give the container 65,536 user ids and its default "
          "capabilities"};
}

LayerReport landlockLayer(const Host& host) {
  if (host.landlock > 0) {
    return {"landlock", true,
            fmt::format("version {}; no files but the toolchain and its own", host.landlock)};
  }
  if (!host.wanted.landlock) return turnedOffLayer("landlock");
  return {"landlock", false, "the kernel lacks it, or a container hides it",
          host.hidesFiles() ? ""
                            : "use Linux 5.13 or later with landlock in its lsm= list, and Docker "
                              "23 or later"};
}

LayerReport bubblewrapLayer(const Host& host) {
  if (!host.bubblewrap.empty()) {
    return {"bubblewrap", true, "no files but the toolchain and its own, and no network"};
  }
  if (host.landlock > 0) return {"bubblewrap", false, "not needed beside Landlock"};
  if (!host.wanted.bubblewrap) return turnedOffLayer("bubblewrap");
  if (findBubblewrap().empty()) {
    return {"bubblewrap", false, "not installed", "install the package bubblewrap"};
  }
  return {"bubblewrap", false, "installed, but it cannot make namespaces here",
          "allow unprivileged user namespaces, which most containers do not"};
}

}  // namespace

std::vector<LayerReport> Sandbox::report() const {
  const Host& host = *host_;
  return {{"limits", true, "time, memory and disk limits, a clean environment, a private folder"},
          seccompLayer(host),
          identityLayer(host),
          landlockLayer(host),
          bubblewrapLayer(host)};
}

std::vector<std::string> Sandbox::warnings() const {
  const Host& host = *host_;
  std::vector<std::string> gaps;
  if (!host.runFilter) {
    gaps.push_back(fmt::format(
        "Without seccomp, a submission can start processes{}. To mend this, {}.",
        host.bubblewrap.empty() ? " and use the network" : "", seccompLayer(host).remedy));
  }
  if (!host.users && geteuid() == 0) {
    gaps.push_back(
        fmt::format("Submissions run as root, though without its capabilities. To mend this, {}.",
                    identityLayer(host).remedy));
  }
  if (!host.hidesFiles()) {
    gaps.push_back(fmt::format(
        "Without Landlock or bubblewrap, a submission can read {}. To mend this, {}; or {}.",
        host.users ? "any file that is open to all users" : "any file that you can",
        landlockLayer(host).remedy, bubblewrapLayer(host).remedy));
  }
  return gaps;
}

}  // namespace hangjury
