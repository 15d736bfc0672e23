#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/languages/cache.h"
#include "harness/sandbox/cell.h"
#include "reference/support/embedded.h"

namespace hangjury {

/// The files of cpp/adapter/.
EmbeddedFiles cppAdapterFiles();

struct GccRun {
  bool finished = false;  ///< False if it ran out of time or memory.
  bool succeeded = false;
  std::string output;
  double seconds = 0;
};

/// The host's g++, always confined, with the header and the adapter that it has prebuilt.
class Gcc {
 public:
  /// Prebuilds what the cache lacks. Throws SandboxError if there is no g++ that can.
  Gcc(const Sandbox& sandbox, bool checksAddresses);

  const std::filesystem::path& program() const { return program_; }
  const std::string& version() const { return version_; }

  /// Says so if this is not the g++ on PATH.
  const std::vector<std::string>& warnings() const { return warnings_; }

  GccRun compile(Cell& cell, std::vector<std::string> arguments, bool precompiled,
                 double seconds) const;

  /// Links `objects` and the adapter into the cell's file `output`.
  GccRun link(Cell& cell, const std::vector<std::string>& objects, const std::string& output,
              double seconds) const;

 private:
  void adopt(const std::filesystem::path& program, const Sandbox& sandbox);
  void requireWorkingPrograms(Cell& cell) const;
  std::vector<std::string> codeFlags() const;
  GccRun run(Cell& cell, Command command, double seconds) const;
  std::string prebuild(const Sandbox& sandbox, std::vector<std::string> arguments) const;

  std::filesystem::path program_;
  bool checksAddresses_;
  std::string version_;
  std::vector<std::string> warnings_;
  bool isGcc12OrLater_ = false;
  bool hasMold_ = false;
  bool hasBacktrace_ = false;  ///< The library that turns addresses into lines.
  std::filesystem::path precompiled_;
  std::filesystem::path adapter_;
};

}  // namespace hangjury
