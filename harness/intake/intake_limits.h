#pragma once

#include "reference/support/disk.h"

/// The limits that docs/limits.md states.
namespace hangjury::intake_limits {

constexpr size_t kSourceBytes = kMebibyte;
constexpr size_t kAllSourceBytes = 16 * kMebibyte;
constexpr size_t kDocumentBytes = 16 * kMebibyte;
constexpr size_t kAllDocumentBytes = 2 * kDocumentBytes;
constexpr size_t kReflectionText = 20'000;
constexpr size_t kInnerArchiveBytes = 64 * kMebibyte;
constexpr size_t kUnpackedBytes = 256 * kMebibyte;
constexpr size_t kEntries = 20'000;
constexpr size_t kEntriesWithToolFiles = 200'000;
constexpr size_t kFolderDepth = 40;
constexpr size_t kPathBytes = 2'000;
constexpr size_t kArchiveDepth = 4;
constexpr size_t kSources = 500;

constexpr size_t kCourseEntries = 5'000'000;
constexpr size_t kCourseBytes = 32 * 1024 * kMebibyte;

}  // namespace hangjury::intake_limits
