#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "harness/grading/grader.h"
#include "harness/intake/intake.h"
#include "harness/serve/upload_form.h"

namespace hangjury {

struct CheckJob {
  std::string ticket;  ///< Chosen by the client, to ask for its place.
  std::vector<UploadedFile> files;
  HttpReply reply;  ///< Gets the feedback page.
  std::function<bool()> isAbandoned;
};

/// Grades uploads in the order of their arrival, on workers that keep their compilers warm.
/// An upload whose client has gone is dropped, and holds nobody up.
class CheckQueue {
 public:
  CheckQueue(Grader& grader, IntakeOptions intake, size_t workers);

  const IntakeOptions& intake() const { return intake_; }

  /// False if the queue is full.
  bool add(CheckJob job);

  /// 1 for the next to be graded, and 0 for one that is not waiting.
  size_t placeOf(const std::string& ticket);

 private:
  /// The mutex must be held.
  void dropAbandoned();
  void work(const std::stop_token& stop);
  Submission submissionOf(const std::vector<UploadedFile>& files) const;
  HttpResponse check(const std::vector<UploadedFile>& files, Worker& worker) const;

  Grader& grader_;
  IntakeOptions intake_;
  std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<CheckJob> waiting_;
  std::vector<std::jthread> workers_;
};

}  // namespace hangjury
