#pragma once

#include <chrono>

namespace hangjury {

/// Shows on standard error how far a run has come: on a terminal as a bar with the time left,
/// elsewhere as a line every half minute.
class ProgressBar {
 public:
  explicit ProgressBar(size_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void show(size_t done);

  /// Makes room for a message. The next `show` draws the bar again.
  void erase() const;

 private:
  using Clock = std::chrono::steady_clock;

  size_t total_;
  bool onTerminal_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point lastLine_ = start_;
};

}  // namespace hangjury
