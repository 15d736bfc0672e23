#include "harness/cli/progress_bar.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>

#include "harness/cli/terminal.h"

namespace hangjury {

ProgressBar::ProgressBar(size_t total) : total_(total), onTerminal_(::isatty(STDERR_FILENO) != 0) {
  show(0);
}

void ProgressBar::show(size_t done) {
  constexpr size_t kWidth = 30;
  const Clock::time_point now = Clock::now();
  std::string text = fmt::format("{}/{}", done, total_);
  if (done > 0 && done < total_) {
    const long left =
        std::lround(std::chrono::duration<double>((now - start_) / done * (total_ - done)).count());
    text += fmt::format(", about {}:{:02} left", left / 60, left % 60);
  }
  if (onTerminal_) {
    const std::string filled(kWidth * done / std::max<size_t>(total_, 1), '#');
    std::fputs(fmt::format("\r[{:.<{}}] {}\x1b[K", filled, kWidth, text).c_str(), stderr);
  } else if (now - lastLine_ >= std::chrono::seconds(30)) {
    lastLine_ = now;
    tell("graded " + text);
  }
}

void ProgressBar::erase() const {
  if (onTerminal_) std::fputs("\r\x1b[K", stderr);
}

}  // namespace hangjury
