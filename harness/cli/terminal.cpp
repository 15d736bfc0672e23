#include "harness/cli/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "harness/reports/layout.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"

namespace hangjury {

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
  }
}

void deliver(const std::string& path, std::string_view text) {
  if (path.empty() || path == "-") return print(text);
  try {
    writeFile(path, text);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::no_space_on_device || error.code() == std::errc::io_error) throw;
    throw InputError(error.what());
  }
}

void tell(std::string_view message) {
  std::fprintf(stderr, "hangjury: %s\n", printable(message).c_str());
}

bool wantsColor() {
  const char* refusal = std::getenv("NO_COLOR");
  return screenSize() && (refusal == nullptr || *refusal == '\0');
}

std::optional<ScreenSize> screenSize() {
  const char* terminal = std::getenv("TERM");
  if (terminal != nullptr && std::string_view(terminal) == "dumb") return std::nullopt;
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return std::nullopt;
  // A terminal that was never told its size says 0.
  return ScreenSize{size.ws_col == 0 ? 80U : size.ws_col, size.ws_row == 0 ? 24U : size.ws_row};
}

size_t proseColumns() {
  constexpr size_t kNarrowest = 30;
  const std::optional<ScreenSize> size = screenSize();
  return size ? std::clamp(size->columns, kNarrowest, kReportColumns) : kReportColumns;
}

}  // namespace hangjury
