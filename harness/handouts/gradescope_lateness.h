#pragma once

#include <filesystem>

#include "harness/classroom/lateness.h"

namespace hangjury {

/// How late work is by Gradescope's `submission_metadata.json`. A file that gives no time is a
/// `problem` of the result, since the student must still get a report.
Lateness latenessOnGradescope(LatePolicy policy, const std::filesystem::path& metadata);

}  // namespace hangjury
