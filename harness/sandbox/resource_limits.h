#pragma once

#include "harness/sandbox/command.h"

namespace hangjury {

/// Has the kernel hold this process to those of `limits` that it can. Threads are capped only with
/// `ownUser`, since the kernel counts all of a user's. Async-signal-safe.
bool applyResourceLimits(const Limits& limits, bool ownUser);

}  // namespace hangjury
