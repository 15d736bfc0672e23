#pragma once

#include "harness/intake/expected_work.h"
#include "harness/intake/files/inventory.h"

namespace hangjury {

/// Whether a file is part of a starter's offline checker, however it was renamed or edited. One in
/// which the student has also written the class is their work.
bool isOfflineChecker(const HandedFile& file, ExpectedGames games);

}  // namespace hangjury
