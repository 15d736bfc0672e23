#include "harness/sandbox/identity.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/fsuid.h>
#include <sys/syscall.h>

#include <random>

#include "harness/sandbox/command.h"
#include "harness/sandbox/kernel.h"

namespace hangjury {
namespace {

// No distribution hands out the first range. The second is for containers that map 65,536 ids.
constexpr UserRange kSpareRanges[] = {{1'900'000'000, 65'536}, {60'100, 3'900}};

bool canManageOtherUsers() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  __user_cap_data_struct sets[2]{};
  constexpr unsigned needed = 1 << CAP_CHOWN | 1 << CAP_DAC_OVERRIDE | 1 << CAP_FOWNER |
                              1 << CAP_KILL | 1 << CAP_SETGID | 1 << CAP_SETUID;
  return syscall(SYS_capget, &header, sets) == 0 && (sets[0].effective & needed) == needed;
}

Descriptor openUserLocks() {
  for (const char* path : {"/run/hangjury-users.lock", "/tmp/hangjury-users.lock"}) {
    Descriptor file(open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600));
    if (file) return file;
  }
  return Descriptor();
}

}  // namespace

std::optional<UserRange> findSpareUsers() {
  if (geteuid() != 0 || !canManageOtherUsers() || !openUserLocks()) return std::nullopt;
  for (const UserRange& range : kSpareRanges) {
    if (succeedsInChild([&] { return dropPrivileges(range.first + range.count - 1); })) {
      return range;
    }
  }
  return std::nullopt;
}

UserLease::UserLease(UserRange range) : lock_(openUserLocks()) {
  if (!lock_) couldNot("open the list of user ids in use");
  // Containers share ids but not locks; starting anywhere keeps them apart too, as a rule.
  const uid_t start = std::random_device()() % range.count;
  for (uid_t step = 0; step < range.count; ++step) {
    id_ = range.first + (start + step) % range.count;
    struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = id_, .l_len = 1};
    if (fcntl(lock_.get(), F_OFD_SETLK, &byte) == 0) return;
    if (errno != EAGAIN && errno != EACCES) break;
  }
  couldNot("reserve a user id");
}

// These are raw system calls because the C library's would try to reach the parent's threads.
bool dropPrivileges(std::optional<uid_t> user) {
  if (user && (syscall(SYS_setgroups, 0, nullptr) != 0 ||
               syscall(SYS_setresgid, *user, *user, *user) != 0 ||
               syscall(SYS_setresuid, *user, *user, *user) != 0)) {
    return false;
  }
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  __user_cap_data_struct none[2]{};
  return syscall(SYS_capset, &header, none) == 0;
}

bool canAccessAs(std::optional<uid_t> user, const std::filesystem::path& path, int mode) {
  return succeedsInChild([&] {
    // Opening is tried as well, because access() gives root its capabilities back.
    return dropPrivileges(user) && open(path.c_str(), O_PATH) >= 0 &&
           access(path.c_str(), mode) == 0;
  });
}

FileAccessAs::FileAccessAs(std::optional<uid_t> user) : changed_(user.has_value()) {
  if (!changed_) return;
  setfsgid(*user);
  setfsuid(*user);
}

FileAccessAs::~FileAccessAs() {
  if (!changed_) return;
  setfsuid(geteuid());
  setfsgid(getegid());
}

}  // namespace hangjury
