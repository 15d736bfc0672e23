#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>

#include "reference/support/descriptor.h"

namespace hangjury {

/// Ids that no account is expected to have. Each serves as a user id and as a group id.
struct UserRange {
  uid_t first;
  uid_t count;
};

/// The ids that this process can lend to programs; nothing unless it is a root that may do so.
std::optional<UserRange> findSpareUsers();

/// The sole use of one id, among all graders on this host.
class UserLease {
 public:
  /// Throws SandboxError if none is free.
  explicit UserLease(UserRange range);

  uid_t id() const { return id_; }

 private:
  Descriptor lock_;
  uid_t id_ = 0;
};

/// Becomes `user` for good or, given none, gives up all capabilities. Async-signal-safe.
bool dropPrivileges(std::optional<uid_t> user);

/// Whether `access(path, mode)` would succeed after `dropPrivileges(user)`.
bool canAccessAs(std::optional<uid_t> user, const std::filesystem::path& path, int mode);

/// While it lives, this thread opens files as `user`. A container's root may not otherwise look
/// into another user's process.
class FileAccessAs {
 public:
  explicit FileAccessAs(std::optional<uid_t> user);
  FileAccessAs(const FileAccessAs&) = delete;
  FileAccessAs& operator=(const FileAccessAs&) = delete;
  ~FileAccessAs();

 private:
  bool changed_;
};

}  // namespace hangjury
