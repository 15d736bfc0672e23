#include "harness/sandbox/kernel.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <charconv>
#include <system_error>

#include "harness/sandbox/command.h"
#include "reference/support/disk.h"

namespace hangjury {
namespace {

// Unlike readdir this does not allocate, so it can be used between fork and exec.
template <typename Visit>
void forEachName(int folder, Visit visit) {
  alignas(dirent64) char buffer[8192];
  lseek(folder, 0, SEEK_SET);
  for (ssize_t size; (size = getdents64(folder, buffer, sizeof buffer)) > 0;) {
    for (ssize_t at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(buffer + at);
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") visit(name);
      at += entry->d_reclen;
    }
  }
}

}  // namespace

void couldNot(std::string_view action) {
  const int reason = errno;
  throw SandboxError(
      fmt::format("could not {}: {}", action, std::generic_category().message(reason)));
}

Pipe makePipe() {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) couldNot("make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor memoryFile(std::string_view bytes) {
  Descriptor file(memfd_create("hangjury", MFD_CLOEXEC));
  if (!file || !writeAll(file.get(), bytes)) couldNot("make a file in memory");
  lseek(file.get(), 0, SEEK_SET);
  return file;
}

std::vector<char*> pointersTo(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> namesIn(const Descriptor& folder) {
  std::vector<std::string> names;
  forEachName(folder.get(), [&](std::string_view name) { names.emplace_back(name); });
  return names;
}

bool closeFrom(int first) {
  if (syscall(SYS_close_range, first, ~0U, 0) == 0) return true;
  // Before Linux 5.9 they must be closed one by one.
  const Descriptor list(open("/proc/self/fd", O_RDONLY | O_DIRECTORY));
  if (!list) return false;
  forEachName(list.get(), [&](std::string_view name) {
    int number = -1;
    std::from_chars(name.begin(), name.end(), number);
    if (number >= first && number != list.get()) close(number);
  });
  return true;
}

bool succeedsInChild(const std::function<bool()>& attempt) {
  const pid_t child = fork();
  if (child < 0) couldNot("start a process");
  if (child == 0) _exit(attempt() ? 0 : 1);
  int status = 0;
  return TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) == child && status == 0;
}

}  // namespace hangjury
