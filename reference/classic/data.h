#pragma once

#include "reference/support/embedded.h"

namespace hangjury {

/// The files under `reference/classic/wording` and `reference/classic/words`.
EmbeddedFiles classicData();

}  // namespace hangjury
