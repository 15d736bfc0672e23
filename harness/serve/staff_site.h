#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/classroom/marking_session.h"
#include "harness/serve/http_server.h"
#include "harness/serve/marking_queue.h"
#include "harness/serve/report_files.h"
#include "harness/serve/staff_links.h"

namespace hangjury {

/// The marking page and its requests. It runs on the server's thread, and runs no submission.
///
/// Every path starts with an assistant's secret, as in /SECRET/queue. There is no cookie, so a
/// browser adds nothing to a request that another site makes it send.
class StaffSite {
 public:
  /// `hostNames` are those that it answers to, beside localhost and numeric addresses. Throws
  /// InputError if the folder holds no results.
  StaffSite(const std::filesystem::path& results, std::vector<std::string> hostNames);

  void handle(const HttpRequest& request, const HttpReply& reply);

 private:
  bool answersTo(const std::string& hostHeader) const;
  HttpResponse get(const std::string& who, const std::string& page, const HttpRequest& request);
  HttpResponse save(const std::string& who, const std::string& body);
  HttpResponse feedbackOf(const std::string& file);
  HttpResponse textHandedIn(const ClassMember& member, const std::string& path) const;

  std::vector<std::string> hostNames_;
  StaffLinks links_;
  MarkingSession session_;
  ReportFiles reports_;
  MarkingQueue queue_{session_};
};

}  // namespace hangjury
