#pragma once

#include <chrono>
#include <cstddef>

/// docs/limits.md states these.
namespace hangjury::serve_limits {

constexpr size_t kBodyBytes = 2 << 20;
constexpr size_t kHeaderBytes = 16 << 10;
constexpr size_t kFiles = 50;
constexpr size_t kConnections = 256;
constexpr size_t kWaitingUploads = 64;
constexpr size_t kWaitingReports = 16;
constexpr size_t kUploadsPerMinute = 30;  ///< For one client.
constexpr std::chrono::seconds kTimeToSend{30};

}  // namespace hangjury::serve_limits
