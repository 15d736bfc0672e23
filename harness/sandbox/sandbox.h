#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "harness/sandbox/command.h"

// Runs untrusted programs. The rest of the grader uses three classes:
//
//     const Sandbox sandbox;                  // Finds out what this host offers, once.
//     Cell cell(sandbox);                     // A folder and a user id for one submission.
//     cell.write("game.py", text);
//     auto process = cell.start({.arguments = {"/usr/bin/python3", "game.py"}});
//     process->wait(2);                       // Until it replies, ends or has used two seconds.
//
// Hosts differ in what they allow, so confinement comes in layers that each work alone: resource
// limits, a seccomp filter on system calls, a user id of its own, and Landlock or else bubblewrap
// to hide files. `Confinement` applies those that the host has, and a missing one is a warning.
//
// While a program runs, a `UsageMonitor` reads /proc for the limits that the kernel cannot keep,
// and for a clock that a busy host does not advance. A `CleanupProcess` ends what is left if the
// grader is killed. What a program does wrong is a value; only a fault of the host is thrown.
namespace hangjury {

struct Host;

/// Which layers may be used. Resource limits, a clean environment and a private folder always are.
struct Layers {
  bool seccomp = true;
  bool identity = true;
  bool landlock = true;
  bool bubblewrap = true;
};

/// All layers but those named in HANGJURY_SANDBOX_WITHOUT, such as "landlock,bubblewrap", which
/// lets a test act out a poorer host. Throws InputError for a name that is no layer's.
Layers layersFromEnvironment();

/// One line of `hangjury doctor`.
struct LayerReport {
  std::string name;
  bool active;
  std::string detail;  ///< What it does, or why it is not in use.
  std::string remedy;  ///< How to turn it on, if that gains something; or a note on one in use.
};

/// The means this host has of confining programs. Construct it before any thread starts; it is
/// thread-safe afterwards, and must outlive its cells. However the grader ends, no confined
/// process and no folder is left.
class Sandbox {
 public:
  /// Probes the host. Throws SandboxError if there is nowhere to keep temporary files.
  explicit Sandbox(Layers wanted = {});
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  std::vector<LayerReport> report() const;
  std::vector<std::string> activeLayers() const;

  /// The layers that matter and are missing, each with its mend.
  std::vector<std::string> warnings() const;

  /// Whether submissions can read neither each other's files nor the caller's.
  bool separatesSubmissions() const;

  /// False if listing `path` in `Command::readable` would not be enough, as for a toolchain in a
  /// home folder that is closed to other users.
  bool canReach(const std::filesystem::path& path) const;

  /// A folder for the grader's own files, removed at the end. A confined program can read those
  /// that its `Command::readable` lists, whatever their permissions were.
  std::filesystem::path scratch() const;

 private:
  friend class Cell;

  bool bubblewrapWorks() const;

  std::unique_ptr<Host> host_;
};

}  // namespace hangjury
