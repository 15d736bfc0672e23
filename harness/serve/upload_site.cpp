#include "harness/serve/upload_site.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "harness/serve/serve_limits.h"
#include "reference/support/digest.h"
#include "reference/support/embedded.h"
#include "reference/support/input_error.h"
#include "reference/support/numbers.h"

namespace hangjury {

EmbeddedFiles pageAssets();
EmbeddedFiles serveAssets();

namespace {

/// The body holds the files one after another. Each but the last needs a `size`.
std::vector<UploadedFile> uploadedFiles(const HttpRequest& request) {
  const std::vector<std::string> names = request.values("name");
  const std::vector<std::string> sizes = request.values("size");
  if (names.empty()) throw InputError("Name the file, as in /check?name=work.zip.");
  if (names.size() > serve_limits::kFiles) {
    throw InputError(fmt::format("Send at most {} files, or a zip.", serve_limits::kFiles));
  }
  std::vector<UploadedFile> files;
  std::string_view rest = request.body;
  for (size_t i = 0; i < names.size(); ++i) {
    const std::string name = names[i].substr(names[i].find_last_of("/\\") + 1);
    if (name.find_first_not_of('.') == std::string::npos || name.size() > NAME_MAX) {
      throw InputError("One of the names is not the name of a file.");
    }
    if (std::ranges::count(files, name, &UploadedFile::name) > 0) {
      throw InputError("Two files have the same name. Send only one of them, or a zip.");
    }
    size_t size = rest.size();
    if (i + 1 < names.size()) {
      const auto stated = parseNumber<size_t>(i < sizes.size() ? sizes[i] : "");
      if (!stated || *stated > rest.size()) {
        throw InputError("Each file but the last needs its size in bytes.");
      }
      size = *stated;
    }
    files.push_back({name, std::string(rest.substr(0, size))});
    rest.remove_prefix(size);
  }
  return files;
}

/// What pasted code is called, unless the student says otherwise.
std::string suggestedFileName(const IntakeOptions& intake) {
  const auto named = std::ranges::find(intake.games, intake.assignment, &ExpectedWork::game);
  const ExpectedWork& work = named == intake.games.end() ? intake.games.front() : *named;
  const std::string& language =
      intake.language.empty() && !work.languages.empty() ? work.languages.front() : intake.language;
  return work.className + (language == "cpp" ? ".h" : language == "python" ? ".py" : ".java");
}

}  // namespace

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
  if (request.path == "/file-name") return {200, suggestedFileName(queue_.intake())};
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
  // Comparing digests takes a time that says nothing about the passcode.
  if (!passcode_.empty() && sha256(request.header("x-passcode")) != sha256(passcode_)) {
    return reply({401, "Enter the class passcode that your instructor gave you.\n"});
  }
  if (!queue_.add({request.header("x-ticket"), uploadedFiles(request), reply})) {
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
