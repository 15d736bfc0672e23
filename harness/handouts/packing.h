#pragma once

#include <string>

#include "harness/handouts/handout.h"

namespace hangjury {

enum class Packing { Zip, Tar };

/// The bytes of an archive that holds the files, with no folder round them.
std::string packed(const Handout& handout, Packing packing);

}  // namespace hangjury
