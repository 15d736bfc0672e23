#include "harness/serve/staff_site.h"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "harness/serve/marking_json.h"
#include "reference/support/embedded.h"
#include "reference/support/input_error.h"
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
  if (page == "marking.js" || page == "marking_view.js" || page == "saving.js") {
    return {200, own(page), "text/javascript"};
  }
  if (page == "marking.css") {
    return {200, fmt::format("{}{}", embedded(pageAssets(), "base.css"), own(page)), "text/css"};
  }
  session_.refresh();
  if (page == "queue") return queueOf(who, {std::string(kWholeClass)});
  if (const auto ids = request.values("id"); page == "student" && !ids.empty()) {
    return {200, studentJson(session_, session_.memberNamed(ids[0])), "application/json"};
  }
  return {404, "There is no such page.\n"};
}

HttpResponse StaffSite::save(const std::string& who, const std::string& body) {
  const ActionResult result = session_.save(who, parseAction(body));
  if (result.saving == Saving::FolderBusy) return {503, "The class is being graded or redrawn.\n"};
  if (result.saving == Saving::NothingToUndo) return {400, "There is nothing to undo.\n"};
  HttpResponse response = queueOf(who, result.students);
  if (result.saving != Saving::Saved) response.status = 409;
  return response;
}

HttpResponse StaffSite::queueOf(const std::string& who, const std::vector<std::string>& ids) {
  const Classroom& classroom = session_.classroom();
  const std::set<std::string, std::less<>> wanted(ids.begin(), ids.end());
  std::vector<std::string> entries;
  for (const ClassMember& member : classroom.people().all()) {
    if (!wanted.contains(member.id) && !wanted.contains(kWholeClass)) continue;
    const std::string madeFrom = session_.stampOf(member);
    KnownEntry& known = entries_[member.id];
    if (known.madeFrom != madeFrom) known = {madeFrom, queueEntryJson(session_, member)};
    entries.push_back(known.json);
  }
  return {
      200,
      queueJson(classroom.record().download.title, who, classroom.roster().has_value(), entries),
      "application/json"};
}

}  // namespace hangjury
