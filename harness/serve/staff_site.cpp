#include "harness/serve/staff_site.h"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "harness/reports/class/student_files.h"
#include "harness/serve/marking_json.h"
#include "reference/support/disk.h"
#include "reference/support/embedded.h"
#include "reference/support/input_error.h"
#include "reference/support/numbers.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles pageAssets();
EmbeddedFiles serveAssets();

StaffSite::StaffSite(const std::filesystem::path& results, std::vector<std::string> hostNames)
    : hostNames_(std::move(hostNames)), links_(results), session_(results), reports_(results) {}

/// Another site can point a name of its own at this server, but it cannot be at its address.
bool StaffSite::answersTo(const std::string& hostHeader) const {
  in6_addr address{};
  if (hostHeader.starts_with('[')) {
    return ::inet_pton(AF_INET6, hostHeader.substr(1, hostHeader.find(']') - 1).c_str(),
                       &address) == 1;
  }
  const std::string name = lowercased(hostHeader.substr(0, hostHeader.find(':')));
  return name == "localhost" || ::inet_pton(AF_INET, name.c_str(), &address) == 1 ||
         std::ranges::count(hostNames_, name, lowercased) > 0;
}

void StaffSite::handle(const HttpRequest& request, const HttpReply& reply) {
  if (!answersTo(request.header("host"))) {
    return reply({403, "This server does not answer to that name. See --host-name.\n"});
  }
  std::optional<std::string> who;
  try {
    const std::vector<std::string> parts = split(request.path, '/');
    if (parts.size() > 2) who = links_.ownerOf(parts[1]);
    if (!who) return reply({403, "Open the whole link that your instructor gave you.\n"});
    const std::string page = join({parts.begin() + 2, parts.end()}, "/");
    if (request.post) {
      reply(page == "marks" ? save(*who, request.body) : HttpResponse{404, "Send to marks.\n"});
    } else if (page.starts_with("report/feedback/")) {
      reply(feedbackOf(parts.back()));
    } else if (page.starts_with("report/")) {
      reports_.get(page.substr(page.find('/') + 1), reply);
    } else {
      reply(get(*who, page, request));
    }
  } catch (const std::exception& error) {
    const bool badInput = dynamic_cast<const InputError*>(&error) != nullptr;
    reply({badInput ? 400 : 500, who ? std::string(error.what()) + "\n" : "Try again.\n"});
  }
}

HttpResponse StaffSite::get(const std::string& who, const std::string& page,
                            const HttpRequest& request) {
  const auto own = [](const std::string& name) {
    return std::string(embedded(serveAssets(), name));
  };
  if (page.empty()) return {200, own("marking.html"), "text/html; charset=utf-8"};
  if (isAmong(page, {"marking.js", "marking_actions.js", "marking_class.js", "marking_form.js",
                     "marking_marks.js", "marking_view.js", "saving.js"})) {
    return {200, own(page), "text/javascript"};
  }
  if (page == "marking.css") {
    return {200, fmt::format("{}{}", embedded(pageAssets(), "base.css"), own(page)), "text/css"};
  }
  session_.refresh();
  const auto parameter = [&](const std::string& name) { return join(request.values(name), ""); };
  if (page == "queue") {
    const std::vector<std::string> entries =
        queue_.entriesSince(parseNumber<int64_t>(parameter("since")).value_or(0));
    return {200, queueJson(session_, who, queue_.revision(), entries), "application/json"};
  }
  if (page == "student") {
    const StudentResult result =
        session_.classroom().resultOf(session_.memberNamed(parameter("id")));
    return {200, studentJson(session_, result, queue_.entryOf(result)), "application/json"};
  }
  if (page == "file") return textHandedIn(session_.memberNamed(parameter("id")), parameter("path"));
  return {404, "There is no such page.\n"};
}

HttpResponse StaffSite::save(const std::string& who, const std::string& body) {
  const ActionResult result = session_.save(who, parseAction(body));
  if (result.saving == Saving::FolderBusy) return {503, "The class is being graded or redrawn.\n"};
  if (result.saving == Saving::NothingToUndo)
    return {400, "It is undone already, or you have nothing to undo.\n"};
  return {result.saving == Saving::Saved ? 200 : 409,
          answerJson(result, queue_.entriesOf(result.students)), "application/json"};
}

/// It is drawn for each request, since the file in the results folder may lack the last marks.
HttpResponse StaffSite::feedbackOf(const std::string& file) {
  session_.refresh();
  const Classroom& classroom = session_.classroom();
  if (const ClassMember* member = classroom.people().find(file.substr(0, file.rfind(".html")))) {
    const StudentResult result = classroom.resultOf(*member);
    if (!feedbackLink(result).empty())
      return {200, feedbackPage(result), "text/html; charset=utf-8", true};
  }
  return {404, "There is no such page.\n"};
}

HttpResponse StaffSite::textHandedIn(const ClassMember& member, const std::string& path) const {
  const ResultsFolder& folder = session_.classroom().folder();
  Work own = member.absent() ? Work() : folder.readOwnWork(member.attempts.back());
  if (own.otherTexts[path].empty()) return {404, "There is no such text file.\n"};
  return {200, readFile(folder.root() / own.otherTexts[path])};
}

}  // namespace hangjury
