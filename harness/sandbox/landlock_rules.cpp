#include "harness/sandbox/landlock_rules.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdint>

#include "harness/sandbox/kernel.h"

namespace hangjury {
namespace {

// From <linux/landlock.h>, which is often older than the kernel.
enum LandlockRight : uint64_t {
  kExecute = 1 << 0,
  kWriteFile = 1 << 1,
  kReadFile = 1 << 2,
  kReadFolder = 1 << 3,
  kRemoveFolder = 1 << 4,
  kRemoveFile = 1 << 5,
  kMakeFolder = 1 << 7,
  kMakeFile = 1 << 8,
  kMoveBetweenFolders = 1 << 13,  // Version 2.
  kTruncate = 1 << 14,            // Version 3.
  kControlDevice = 1 << 15,       // Version 5.
};
constexpr uint64_t kBindAndConnect = 3;             // Version 4.
constexpr uint64_t kAbstractSocketsAndSignals = 3;  // Version 6.
constexpr int kAskVersion = 1;
constexpr int kPathBeneathRule = 1;

struct LandlockHandled {
  uint64_t files, network, scopes;
};

struct [[gnu::packed]] LandlockPathRule {
  uint64_t rights;
  int32_t descriptor;
};

constexpr uint64_t kReadRights = kExecute | kReadFile | kReadFolder;
constexpr uint64_t kWriteRights = kWriteFile | kRemoveFolder | kRemoveFile | kMakeFolder |
                                  kMakeFile | kMoveBetweenFolders | kTruncate;

uint64_t rightsKnownTo(int version) {
  return (kMoveBetweenFolders - 1) | (version >= 2 ? kMoveBetweenFolders : uint64_t{0}) |
         (version >= 3 ? kTruncate : uint64_t{0}) | (version >= 5 ? kControlDevice : uint64_t{0});
}

bool grantRights(int rules, const char* path, uint64_t rights) {
  const Descriptor file(open(path, O_PATH | O_CLOEXEC));
  struct stat status {};
  if (!file) return errno == ENOENT || errno == ENOTDIR || errno == EACCES;
  if (fstat(file.get(), &status) != 0) return false;
  if (!S_ISDIR(status.st_mode)) rights &= kExecute | kReadFile | kWriteFile;
  const LandlockPathRule rule{rights, file.get()};
  return syscall(SYS_landlock_add_rule, rules, kPathBeneathRule, &rule, 0) == 0;
}

}  // namespace

int landlockVersion() {
  return static_cast<int>(
      std::max(0L, syscall(SYS_landlock_create_ruleset, nullptr, 0, kAskVersion)));
}

Descriptor landlockRules(const FileView& view, int version) {
  const LandlockHandled handled{rightsKnownTo(version), version >= 4 ? kBindAndConnect : 0,
                                version >= 6 ? kAbstractSocketsAndSignals : 0};
  Descriptor rules(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  if (!rules) couldNot("make Landlock rules");

  const auto grant = [&](const std::filesystem::path& path, uint64_t rights) {
    if (!grantRights(rules.get(), path.c_str(), rights & handled.files)) {
      couldNot("make a Landlock rule for " + path.string());
    }
  };
  for (const auto& path : view.readable) grant(path, kReadRights);
  for (const auto& path : view.devices) grant(path, kReadFile);
  grant("/dev/null", kWriteFile);
  grant(view.folder, kReadRights | kWriteRights);
  return rules;
}

bool enterLandlock(int rules) {
  // The C library and the sanitizers find the stack in /proc/self/maps.
  return grantRights(rules, "/proc/self", kReadFile | kReadFolder) &&
         syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}

}  // namespace hangjury
