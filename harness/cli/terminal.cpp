#include "harness/cli/terminal.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <system_error>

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
  const char* terminal = std::getenv("TERM");
  return ::isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace hangjury
