#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/languages/language.h"

namespace hangjury {

/// Sends the compile server a submission's sources and then `request`, and hands each reply to
/// `read`. Returns whether the server came to its end.
using AskCompiler = std::function<bool(
    const std::string& request, const std::function<void(const std::vector<std::string>&)>& read)>;

/// Gives a build its `findSuspects` and `countLoops` (see compiler/LocateRequest.java).
void offerLocating(Build& build, int release, const std::string& className, const AskCompiler& ask);

}  // namespace hangjury
