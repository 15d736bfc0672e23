#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "harness/languages/java/jdk.h"
#include "harness/sandbox/sandbox.h"

namespace hangjury {

/// In megabytes.
struct JavaHeap {
  int whole;
  int young = 8;  ///< For new objects, most of which die at once.
  int old = 48;   ///< For the rest, at first. Garbage stays resident until this is full.
};

/// A JDK, with our jar and its class-data archive ready to start.
class Jvm {
 public:
  Jvm(const Jdk& jdk, const Sandbox& sandbox);

  /// Runs the compile server (see compiler/CompileServer.java).
  Command compiler() const;

  /// Runs an adapter with a heap of this size. It waits to be told the game and the class.
  Command adapter(int megabytes) const;

  /// Runs another class, which is the first argument, with our jar before the `classPath`.
  Command commandWith(const std::vector<std::filesystem::path>& classPath,
                      const std::vector<std::string>& arguments, JavaHeap heap) const;

  const std::filesystem::path& jar() const { return jar_; }

 private:
  /// Runs the jar with these arguments (see Main.java).
  Command command(const std::vector<std::string>& arguments, JavaHeap heap) const;
  Command launch(const std::vector<std::string>& what, const std::vector<std::string>& arguments,
                 JavaHeap heap) const;
  std::string makeIndex(const Sandbox& sandbox) const;
  std::string makeArchive(const Sandbox& sandbox) const;

  std::filesystem::path home_;
  std::vector<std::filesystem::path> readable_;
  std::filesystem::path jar_;
  std::filesystem::path index_;
  std::optional<std::filesystem::path> archive_;
};

/// The request that has the compile server hold a source.
std::string sourceRequest(std::string_view name, std::string_view shownName, std::string_view text);

}  // namespace hangjury
