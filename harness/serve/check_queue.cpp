#include "harness/serve/check_queue.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <stdexcept>

#include "harness/intake/files/file_name.h"
#include "harness/reports/html/student_page.h"
#include "harness/scorecard/scoring.h"
#include "harness/scorecard/student_view.h"
#include "harness/serve/serve_limits.h"
#include "reference/support/printable.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

bool isSourceCode(const UploadedFile& file) { return !sourceNameOf(file.name).language.empty(); }

/// A student who sends only code is asking about that code.
void leaveOutReflection(Scorecard& card, const Rubric& rubric) {
  const auto check = std::ranges::find(card.checks, "reflection", &ScoredCheck::id);
  if (check == card.checks.end() || check->status == Status::Skipped) return;
  check->status = Status::Skipped;
  applyRubric(card, rubric);
  markNotFinal(card, "You sent no reflection.");
}

}  // namespace

CheckQueue::CheckQueue(Grader& grader, IntakeOptions intake, size_t workers)
    : grader_(grader), intake_(std::move(intake)) {
  while (workers_.size() < workers) {
    workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

bool CheckQueue::add(CheckJob job) {
  const std::lock_guard lock(mutex_);
  dropAbandoned();
  if (waiting_.size() >= serve_limits::kWaitingUploads) return false;
  waiting_.push_back(std::move(job));
  added_.notify_one();
  return true;
}

size_t CheckQueue::placeOf(const std::string& ticket) {
  const std::lock_guard lock(mutex_);
  dropAbandoned();
  const auto job = std::ranges::find(waiting_, ticket, &CheckJob::ticket);
  return job == waiting_.end() ? 0 : job - waiting_.begin() + 1;
}

void CheckQueue::dropAbandoned() {
  std::erase_if(waiting_, [](const CheckJob& job) {
    if (!job.isAbandoned()) return false;
    job.reply({400, "The connection was closed before the work was checked.\n"});
    return true;
  });
}

void CheckQueue::work(const std::stop_token& stop) {
  Worker worker(grader_);
  for (;;) {
    std::unique_lock lock(mutex_);
    if (!added_.wait(lock, stop, [this] { return !waiting_.empty(); })) return;
    dropAbandoned();
    if (waiting_.empty()) continue;
    const CheckJob job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    job.reply(check(job.files, worker));
    worker.prepareForNext();
  }
}

Submission CheckQueue::submissionOf(const std::vector<UploadedFile>& files) const {
  const TemporaryFolder folder(grader_.sandbox().scratch());
  std::vector<Upload> uploads;
  for (const UploadedFile& file : files) {
    uploads.push_back({file.name, folder.path() / file.name});
    if (!(std::ofstream(uploads.back().location) << file.bytes << std::flush)) {
      throw std::runtime_error("cannot write an upload to " + folder.path().string());
    }
  }
  if (uploads.size() == 1 && isArchiveFile(uploads[0].location)) uploads[0].name.clear();
  Submission submission = takeInUploads(uploads, intake_);
  submission.id = "Your work";
  return submission;
}

HttpResponse CheckQueue::check(const std::vector<UploadedFile>& files, Worker& worker) const {
  try {
    const Submission submission = submissionOf(files);
    Scorecard card = worker.grade(submission);
    if (!submission.reflection && std::ranges::all_of(files, isSourceCode)) {
      leaveOutReflection(card, grader_.setupFor(card.assignment).rubric);
    }
    for (const std::string& note : hostDetailsOf(card)) std::cerr << "hangjury: " + note + "\n";
    return {
        .body = renderStudentPage(card, {.sources = pageSourcesOf(submission), .isPractice = true}),
        .type = "text/html; charset=utf-8",
        .holdsItsPolicy = true};
  } catch (const std::exception& fault) {
    // The message may quote the rubric, so it is for the server's log alone.
    std::cerr << fmt::format("hangjury: {}\n", printableLine(fault.what()));
    return {500, "The server could not check this work. Please tell your instructor.\n"};
  }
}

}  // namespace hangjury
