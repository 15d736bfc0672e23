#include "harness/sandbox/sandbox.h"

#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <csignal>
#include <map>

#include "harness/sandbox/bubblewrap.h"
#include "harness/sandbox/cell.h"
#include "harness/sandbox/host.h"
#include "harness/sandbox/kernel.h"
#include "harness/sandbox/landlock_rules.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::optional<uid_t> anySpareUser(const Host& host) {
  return host.users ? std::optional(host.users->first) : std::nullopt;
}

// Under an unguessable name, in a folder that others may pass through but not list.
std::optional<std::filesystem::path> makeUnlistedFolder(std::string pattern, const Host& host) {
  if (!mkdtemp(pattern.data()) || chmod(pattern.c_str(), host.users ? 0711 : 0700) != 0) {
    return std::nullopt;
  }
  return pattern;
}

// Class paths are split at colons, and not every tool can name a file that is not ASCII.
bool suitsToolchains(const std::string& folder) {
  struct statvfs disk {};
  return statvfs(folder.c_str(), &disk) == 0 && !(disk.f_flag & ST_NOEXEC) &&
         std::ranges::all_of(folder,
                             [](unsigned char c) { return c >= ' ' && c <= '~' && c != ':'; });
}

// In the first temporary folder that programs can reach; one that suits them, if there is one.
std::filesystem::path makeSandboxRoot(const Host& host) {
  const char* chosen = getenv("TMPDIR");
  for (const bool mustSuit : {true, false}) {
    for (const char* candidate : {chosen ? chosen : "", "/tmp", "/var/tmp", "/dev/shm"}) {
      std::error_code missing;
      const auto parent = std::filesystem::canonical(candidate, missing);
      if (missing || (mustSuit && !suitsToolchains(parent))) continue;
      if (!canAccessAs(anySpareUser(host), parent, X_OK)) continue;
      if (auto root = makeUnlistedFolder(parent / "hangjury-XXXXXX", host)) return *root;
    }
  }
  throw SandboxError("could not make a temporary folder; set TMPDIR to a folder you can write to");
}

}  // namespace

Layers layersFromEnvironment() {
  Layers layers;
  const std::map<std::string, bool*> switches = {{"seccomp", &layers.seccomp},
                                                 {"identity", &layers.identity},
                                                 {"landlock", &layers.landlock},
                                                 {"bubblewrap", &layers.bubblewrap}};
  const char* names = getenv("HANGJURY_SANDBOX_WITHOUT");
  for (const std::string& name : splitWords(replaceAll(names ? names : "", ",", " "))) {
    const auto found = switches.find(lowercased(name));
    if (found == switches.end()) {
      throw InputError(fmt::format(
          "HANGJURY_SANDBOX_WITHOUT names '{}'; the layers are seccomp, identity, landlock and "
          "bubblewrap",
          name));
    }
    *found->second = false;
  }
  return layers;
}

Sandbox::Sandbox(Layers wanted) : host_(std::make_unique<Host>()) {
  if (access("/proc/self/stat", R_OK) != 0) couldNot("watch programs through /proc");
  // Exit statuses are lost if the caller ignored SIGCHLD, and a container may have no process
  // that reaps orphans.
  signal(SIGCHLD, SIG_DFL);
  prctl(PR_SET_CHILD_SUBREAPER, 1);

  Host& host = *host_;
  host.wanted = wanted;
  if (wanted.identity) host.users = findSpareUsers();
  if (wanted.landlock) host.landlock = landlockVersion();
  host.systemFiles = systemFiles();
  host.root = makeSandboxRoot(host);
  host.cleanup.emplace(host.root);
  const auto shared = makeUnlistedFolder(host.root / "shared-XXXXXX", host);
  if (!shared) couldNot("make a folder in " + host.root.string());
  host.scratch = *shared;

  if (wanted.bubblewrap && host.landlock == 0) {
    host.bubblewrap = findBubblewrap();
    if (!host.bubblewrap.empty() && !bubblewrapWorks()) host.bubblewrap.clear();
  }
  if (wanted.seccomp && seccompAvailable()) {
    host.buildFilter.emplace(Profile::Build, true);
    host.runFilter.emplace(Profile::Run, host.hidesFiles());
  }
}

Sandbox::~Sandbox() = default;

bool Sandbox::bubblewrapWorks() const {
  try {
    Cell cell(*this);
    const auto process = cell.start({.arguments = {"/bin/true"}});
    return process->wait(5) == Process::Event::Ended && process->exitStatus() == 0;
  } catch (const SandboxError&) {
    return false;
  }
}

std::vector<std::string> Sandbox::activeLayers() const {
  std::vector<std::string> names;
  for (const LayerReport& layer : report()) {
    if (layer.active) names.push_back(layer.name);
  }
  return names;
}

bool Sandbox::separatesSubmissions() const { return host_->hidesFiles(); }

bool Sandbox::canReach(const std::filesystem::path& path) const {
  if (isWithin(path, host_->scratch)) return access(path.c_str(), R_OK) == 0;
  return canAccessAs(anySpareUser(*host_), path, R_OK);
}

std::filesystem::path Sandbox::scratch() const { return host_->scratch; }

}  // namespace hangjury
