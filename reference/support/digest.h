#pragma once

#include <string>
#include <string_view>

namespace hangjury {

/// SHA-256 in lowercase hexadecimal.
std::string sha256(std::string_view bytes);

}  // namespace hangjury
