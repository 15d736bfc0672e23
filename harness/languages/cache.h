#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "harness/sandbox/sandbox.h"

namespace hangjury {

/// A folder of files that are slow to make and the same for every submission. It is the user's
/// own, and safe under concurrent runs. Where none can be had, it lasts for this run only.
class Cache {
 public:
  /// `key` names the folder, and must change whenever what goes into it would.
  Cache(const Sandbox& sandbox, const std::string& key);

  /// Whether its files will be there for later runs.
  bool lasts() const { return lasts_; }

  /// The path of a file, made first if it is missing. Confined programs can be given it to read.
  std::filesystem::path file(const std::string& name, const std::function<std::string()>& make);

 private:
  std::filesystem::path folder_;
  std::filesystem::path fallback_;
  bool lasts_ = false;
};

}  // namespace hangjury
