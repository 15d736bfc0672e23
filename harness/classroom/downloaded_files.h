// A student's files as they lie in a download, whatever intake makes of them.
#pragma once

#include <ctime>
#include <map>
#include <optional>
#include <string>

#include "harness/classroom/records.h"

namespace hangjury {

/// `path` is as in a `Submission`. One that goes on below an ordinary file leads into an archive.
Placement placementOf(const Student& student, const std::string& path);

/// Nothing if it is too large, or lies in an archive within an archive.
std::optional<std::string> bytesHandedIn(const Student& student, const std::string& path);

/// By its path, each file that is neither a graded source nor the reflection, with its text. It has
/// none if it is no text file, or holds over 2 MiB.
std::map<std::string, std::optional<std::string>> otherTextsOf(const Student& student,
                                                               const Submission& submission);

/// Whether anything was handed in that may be meant as the code.
bool mayHoldCode(const Student& student);

/// When the newest of the files was last changed; 0 if that is unknown.
std::time_t newestFileDate(const Student& student);

/// A digest of the files' names and bytes. Empty if they are too many or too large to read.
std::string filesDigest(const Student& student);

}  // namespace hangjury
