#pragma once

#include <optional>
#include <string>

#include "harness/sandbox/cell.h"

namespace hangjury {

/// Tries a stranger's adapter of Evil Hangman once, and says what keeps it from being spoken to.
std::optional<std::string> handshakeFailure(Cell& cell, const Command& adapter);

/// Advice to add if `output` shows that a program tried to start another; else empty.
std::string childProcessAdvice(const std::string& output);

}  // namespace hangjury
