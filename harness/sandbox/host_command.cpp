#include "harness/sandbox/host_command.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>

#include "reference/support/descriptor.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

pid_t spawnHostCommand(std::vector<std::string>& arguments, const Descriptor& output) {
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&streams, output.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, output.get(), STDERR_FILENO);
  sigset_t noneBlocked;
  sigemptyset(&noneBlocked);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &noneBlocked);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  pid_t pid = 0;
  const int error =
      posix_spawnp(&pid, pointers[0], &streams, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw InputError("cannot run " + arguments[0] + ": " + std::strerror(error));
  return pid;
}

}  // namespace

HostCommandResult runHostCommand(std::vector<std::string> arguments) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  const Descriptor reading(ends[0]);
  const pid_t pid = spawnHostCommand(arguments, Descriptor(ends[1]));
  HostCommandResult result;
  std::array<char, 4096> block{};
  for (ssize_t size = 0;
       (size = TEMP_FAILURE_RETRY(read(reading.get(), block.data(), block.size()))) > 0;) {
    result.output.append(block.data(), size);
  }
  int status = -1;
  TEMP_FAILURE_RETRY(waitpid(pid, &status, 0));
  result.succeeded = status == 0;
  return result;
}

}  // namespace hangjury
