#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace hangjury {

/// An entry of a course's archive that was not unpacked.
struct UnpackingLoss {
  std::string path;    ///< In the archive, in raw bytes.
  std::string reason;  ///< Such as "it is a link".
  bool refuses;        ///< Whether its owner cannot be graded without it.
};

/// Unpacks a whole class into the empty folder `target`, making only folders and regular files.
/// Each student's part has limits of its own. A large file that intake would never read is
/// written as a hole. Throws InputError if the archive as a whole is damaged or too large.
std::vector<UnpackingLoss> unpackCourse(const std::filesystem::path& archive,
                                        const std::filesystem::path& target);

}  // namespace hangjury
