#pragma once

#include <chrono>
#include <filesystem>
#include <future>
#include <list>
#include <mutex>
#include <string>

#include "harness/classroom/results_folder.h"
#include "harness/serve/http_server.h"

namespace hangjury {

/// Serves the files that `report` draws, and no other file of a results folder. A request for one
/// about the whole class first has them drawn again, on another thread, if marks have changed.
class ReportFiles {
 public:
  explicit ReportFiles(const std::filesystem::path& results) : folder_(results) {}

  /// `path` is relative to the results folder.
  void get(const std::string& path, const HttpReply& reply);

 private:
  /// False if another run holds the folder.
  bool redrawIfStale();
  HttpResponse read(const std::string& path) const;

  ResultsFolder folder_;
  std::mutex drawing_;
  std::string drawnFrom_;
  std::chrono::steady_clock::time_point drawnAt_;
  std::list<std::future<void>> waiting_;
};

}  // namespace hangjury
