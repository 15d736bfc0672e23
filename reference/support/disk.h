#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

constexpr size_t kMebibyte = size_t{1} << 20;

/// What is left to read, up to `limit` bytes. Nothing if a read fails, and errno then says why.
std::optional<std::string> readUpTo(int descriptor, size_t limit);

/// False if a write fails, likewise. Async-signal-safe.
bool writeAll(int descriptor, std::string_view bytes);

/// The bytes of a file. Throws InputError if it cannot be read or holds more than `limit` bytes.
std::string readFile(const std::filesystem::path& path, size_t limit = 64 * kMebibyte);

/// As `readFile`, decoded by `requireText`.
std::string readTextFile(const std::filesystem::path& path, size_t limit = 64 * kMebibyte);

/// The files directly in a folder, sorted and without hidden ones; for anything else, itself.
std::vector<std::filesystem::path> filesAt(const std::filesystem::path& place);

/// Creates or replaces a file, and the folders above it, so that no reader ever sees part of it.
/// A link is followed, and a device or pipe is simply written to. Throws std::system_error.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace hangjury
