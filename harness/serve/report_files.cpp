#include "harness/serve/report_files.h"

#include <thread>

#include "harness/classroom/overrides.h"
#include "harness/reports/class/class_reports.h"
#include "harness/serve/serve_limits.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"

namespace hangjury {

void ReportFiles::get(const std::string& path, const HttpReply& reply) {
  const std::vector<std::string> parts = split(path, '/');
  if (parts.size() == 2 && isAmong(parts[0], {"similar", "reflections"}) &&
      !parts[1].starts_with('.')) {
    return reply(read(path));
  }
  if (!isAmong(path,
               {"index.html", "grades.csv", "gradebook.csv", "feedback.zip", "similar.csv"})) {
    return reply({404, "There is no such page.\n"});
  }
  waiting_.remove_if([](const std::future<void>& one) {
    return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  if (waiting_.size() >= serve_limits::kWaitingReports) {
    return reply({503, "The reports are being drawn. Try again in a minute.\n"});
  }
  waiting_.push_back(std::async(std::launch::async, [this, path, reply] {
    try {
      if (redrawIfStale()) return reply(read(path));
      reply({503, "The class is being graded or redrawn. Try again when that has finished.\n"});
    } catch (const std::exception& error) {
      reply({500, std::string(error.what()) + "\n"});
    }
  }));
}

bool ReportFiles::redrawIfStale() {
  const std::lock_guard onlyOne(drawing_);
  const std::string stamp = changeStamp(folder_.log()) + changeStamp(folder_.verdicts()) +
                            overridesStamp(folder_.overrides());
  // Time alone can change the feedback, when hidden checks come to be shown.
  const auto now = std::chrono::steady_clock::now();
  if (stamp == drawnFrom_ && now - drawnAt_ < std::chrono::minutes(5)) return true;

  // Saving a mark holds the lock for a moment, and `grade` for much longer.
  Descriptor lock = folder_.tryLock();
  for (int tries = 0; !lock && tries < 40; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    lock = folder_.tryLock();
  }
  if (!lock) return false;
  // The changes are not recorded as reported, so the next `report` still lists them.
  Classroom classroom(folder_);
  ClassReports reports(classroom);
  reports.finish(
      scoreClass(classroom, [&](const StudentResult& student) { reports.add(student); }));
  drawnFrom_ = stamp;
  drawnAt_ = now;
  return true;
}

HttpResponse ReportFiles::read(const std::string& path) const {
  const std::filesystem::path file = folder_.root() / path;
  if (!std::filesystem::is_regular_file(file)) return {404, "There is no such file.\n"};
  // A reflection is a student's own file, so the browser must save it and never show it.
  const bool page = path.ends_with(".html") && !path.starts_with("reflections/");
  return {200, readFile(file, 1024 * kMebibyte),
          page ? "text/html; charset=utf-8" : "application/octet-stream", page};
}

}  // namespace hangjury
