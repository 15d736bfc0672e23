#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace hangjury {

enum class Profile {
  Build,  ///< May start processes; all are killed at the end.
  Run,    ///< May start threads only.
};

/// How many files one process may hold open.
constexpr size_t kMostOpenFiles = 1024;

struct Limits {
  size_t addressSpaceMegabytes = 512;  ///< Zero for none, which AddressSanitizer needs.
  size_t residentMegabytes = 512;      ///< For all its processes together.
  size_t folderMegabytes = 16;
  size_t threads = 128;
  double cpuSeconds = 60;  ///< The kernel's backstop; zero for none.

  bool operator==(const Limits&) const = default;
};

/// An untrusted program, and all that it may reach.
struct Command {
  std::vector<std::string> arguments;    ///< The first is an absolute path.
  std::vector<std::string> environment;  ///< NAME=value, added to a clean environment.
  /// Readable besides the system's programs and libraries and its own folder.
  std::vector<std::filesystem::path> readable;
  Profile profile = Profile::Run;
  Limits limits;
  /// False: `Process::send` feeds descriptor 3, replies come from descriptor 4, and standard input
  /// is empty. True: they are standard input and output.
  bool console = false;
  /// With `console`: all three standard streams are one terminal, so that the program buffers and
  /// colours as it does for a person. It gets a line a read, no echo, and no end of input.
  bool terminal = false;
  /// Sent before anything else. See `Cell::startEarly` for its use.
  std::string firstInput;

  bool operator==(const Command&) const = default;
};

/// The sandbox or the host failed, not the program in it.
class SandboxError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace hangjury
