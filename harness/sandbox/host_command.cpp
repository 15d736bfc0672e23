#include "harness/sandbox/host_command.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>

#include "harness/sandbox/kernel.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

pid_t spawnHostCommand(std::vector<std::string>& arguments, const Descriptor& output) {
  const std::vector<char*> pointers = pointersTo(arguments);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&streams, output.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, output.get(), STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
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
  Pipe pipe = makePipe();
  const pid_t pid = spawnHostCommand(arguments, pipe.writeEnd);
  pipe.writeEnd = Descriptor();
  std::string output = readUpTo(pipe.readEnd.get(), SIZE_MAX).value_or("");
  int status = -1;
  TEMP_FAILURE_RETRY(waitpid(pid, &status, 0));
  return {status == 0, std::move(output)};
}

}  // namespace hangjury
