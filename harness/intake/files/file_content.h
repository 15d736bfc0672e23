#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace hangjury {

/// What `bytes` are if they are not plain text, such as "a PDF" or `kNotText`; else empty.
std::string nonTextKind(std::string_view bytes);

/// What a file of this name is if it is plainly no text file, such as "a PDF"; else empty.
std::string nonTextKindOfName(std::string_view path);

/// At most `count` bytes of a regular file; nothing if it is anything else or cannot be read.
/// Never waits on a pipe or device.
std::optional<std::string> readStart(const std::filesystem::path& path, size_t count);

}  // namespace hangjury
