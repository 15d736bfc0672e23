#pragma once

#include <chrono>
#include <map>
#include <string>

#include "harness/serve/check_queue.h"
#include "harness/serve/http_server.h"

namespace hangjury {

/// The students' page and its requests. It runs on the server's thread.
class UploadSite {
 public:
  /// With an empty passcode, anybody may upload.
  UploadSite(CheckQueue& queue, std::string passcode, bool wantsReflection)
      : queue_(queue),
        passcode_(std::move(passcode)),
        filesToSend_(filesToSend(queue.intake(), wantsReflection)) {}

  void handle(const HttpRequest& request, const HttpReply& reply);

 private:
  HttpResponse get(const HttpRequest& request);
  void upload(const HttpRequest& request, const HttpReply& reply);
  bool withinRate(const std::string& client);

  CheckQueue& queue_;
  std::string passcode_;
  std::string filesToSend_;
  std::chrono::steady_clock::time_point minuteBegan_;
  std::map<std::string, size_t> uploadsThisMinute_;
};

}  // namespace hangjury
