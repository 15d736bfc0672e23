#pragma once

#include <string>

namespace hangjury {

/// What an error of g++ or of Python means for a beginner; empty for one that is not common.
/// Java's hints come from the compile server, which can see more than the message.
std::string hintForError(const std::string& language, const std::string& message);

}  // namespace hangjury
