#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace hangjury {

/// The secrets in assistants' links. Each is a file in `records/staff/`, which is read at every
/// request, so another process can invite or revoke while a server runs.
class StaffLinks {
 public:
  explicit StaffLinks(const std::filesystem::path& results) : folder_(results / "records/staff") {}

  /// Returns the assistant's secret, which is made if there is none. Throws InputError for a name
  /// that could not be that of a file.
  std::string invite(const std::string& name) const;

  /// Throws InputError if there is no such assistant.
  void revoke(const std::string& name) const;

  /// The secrets, by name.
  std::map<std::string, std::string> all() const;

  std::optional<std::string> ownerOf(const std::string& secret) const;

  /// Whether anybody has ever been invited.
  bool begun() const { return std::filesystem::exists(folder_); }

 private:
  std::filesystem::path folder_;
};

}  // namespace hangjury
