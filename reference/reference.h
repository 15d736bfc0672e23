#pragma once

#include <memory>

#include "reference/contract.h"
#include "reference/implementation.h"

namespace hangjury {

/// The reference `HangmanManager` behind the seam.
std::unique_ptr<Implementation> makeReference(const Contract& contract = {});

}  // namespace hangjury
