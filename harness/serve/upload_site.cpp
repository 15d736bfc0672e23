#include "harness/serve/upload_site.h"

#include <fmt/format.h>

#include "harness/serve/serve_limits.h"
#include "reference/support/digest.h"
#include "reference/support/embedded.h"
#include "reference/support/input_error.h"

namespace hangjury {

EmbeddedFiles pageAssets();
EmbeddedFiles serveAssets();

void UploadSite::handle(const HttpRequest& request, const HttpReply& reply) {
  if (!request.post) return reply(get(request));
  if (request.path != "/check") return reply({404, "Send work to /check?name=FILE.\n"});
  try {
    upload(request, reply);
  } catch (const InputError& error) {
    reply({400, std::string(error.what()) + "\n"});
  }
}

HttpResponse UploadSite::get(const HttpRequest& request) {
  const auto own = [](const char* name) { return std::string(embedded(serveAssets(), name)); };
  if (request.path == "/") return {200, own("upload.html"), "text/html; charset=utf-8"};
  if (request.path == "/files-to-send") return {200, filesToSend_};
  if (request.path == "/upload.js") return {200, own("upload.js"), "text/javascript"};
  if (request.path == "/upload.css") {
    // The feedback is shown inside this page, so it needs the feedback's styles too.
    return {200,
            fmt::format("{}{}{}", embedded(pageAssets(), "base.css"),
                        embedded(pageAssets(), "student.css"), own("upload.css")),
            "text/css"};
  }
  if (const auto tickets = request.values("ticket"); request.path == "/place" && !tickets.empty()) {
    return {200, std::to_string(queue_.placeOf(tickets[0]))};
  }
  return {404, "There is no such page.\n"};
}

void UploadSite::upload(const HttpRequest& request, const HttpReply& reply) {
  if (!withinRate(request.client)) {
    return reply({429, "You have sent many uploads. Try again in a minute.\n"});
  }
  UploadForm form = readUploadForm(request, queue_.intake());
  // Comparing digests takes a time that says nothing about the passcode.
  if (!passcode_.empty() && sha256(form.passcode) != sha256(passcode_)) {
    return reply({401, fmt::format("{}Enter the class passcode that your instructor gave you.\n",
                                   form.passcode.empty() ? "" : "That passcode is wrong. ")});
  }
  requireUsableFiles(form.files);
  if (!queue_.add(
          {request.header("x-ticket"), std::move(form.files), reply, request.isAbandoned})) {
    reply({503, "The queue is full. Try again in a minute.\n"});
  }
}

bool UploadSite::withinRate(const std::string& client) {
  const auto now = std::chrono::steady_clock::now();
  if (now - minuteBegan_ >= std::chrono::minutes(1)) {
    minuteBegan_ = now;
    uploadsThisMinute_.clear();
  }
  return ++uploadsThisMinute_[client] <= serve_limits::kUploadsPerMinute;
}

}  // namespace hangjury
