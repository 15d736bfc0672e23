#pragma once

#include "harness/sandbox/file_view.h"
#include "reference/support/descriptor.h"

namespace hangjury {

/// The kernel's version of Landlock; zero if it has none.
int landlockVersion();

/// Rules that allow `view` and no other file and, if the kernel can tell, no TCP and no signal to
/// a process outside them.
Descriptor landlockRules(const FileView& view, int version);

/// Restricts this process to `rules` and its own part of /proc. Async-signal-safe.
bool enterLandlock(int rules);

}  // namespace hangjury
