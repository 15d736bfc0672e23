#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "harness/classroom/batch.h"
#include "harness/cli/grading_flags.h"
#include "harness/cli/nearby_files.h"
#include "harness/serve/staff_site.h"
#include "harness/serve/upload_site.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

class ServeCommand : public Subcommand {
 public:
  About about() const override {
    return {"serve", "Let students check their work, or staff mark it, in a browser",
            "Examples:\n"
            "  hangjury serve --rubric rubric.toml --port 8080   students check their work\n"
            "  hangjury serve results --invite ann               make a link for an assistant\n"
            "  hangjury serve results                            staff mark; runs no submission\n\n"
            "Set HANGJURY_PASSCODE to ask students for a class passcode."};
  }

  std::vector<Option> options() override {
    std::vector<Option> all{
        {"RESULTS", "DIR", "The folder that `hangjury grade` wrote, for staff to mark",
         into(results_)},
        repeatable({"--invite", "NAME", "Print an assistant's link, making it if need be, and stop",
                    into(invited_)}),
        repeatable({"--revoke", "NAME", "End an assistant's link, and stop", into(revoked_)}),
        repeatable(
            {"--host-name", "NAME", "A name by which staff reach this server", into(hostNames_)}),
        {"--port", "N", "The port to listen on; 0 takes a free one (default: 8080)",
         into(port_, "--port", 0, 65535)},
        {"--host", "ADDRESS", "The address to listen on (default: 127.0.0.1)", into(host_)}};
    std::vector<Option> forUploads{
        {"--jobs", "N", "How many uploads to check at once (default: one a core, at least 2)",
         into(jobs_, "--jobs", 1, 256)}};
    std::ranges::copy(flags_.options(), std::back_inserter(forUploads));
    for (Option& option : forUploads) {
      option.take = [this, name = option.names, take = option.take](const std::string& text) {
        uploadOption_ = name;
        take(text);
      };
      all.push_back(option);
    }
    return all;
  }

  int run() override {
    const bool changesLinks = !invited_.empty() || !revoked_.empty();
    if (results_.empty()) {
      if (changesLinks || !hostNames_.empty()) {
        throw InputError("--invite, --revoke and --host-name need a results folder");
      }
      return serveStudents();
    }
    if (!uploadOption_.empty()) {
      throw InputError(uploadOption_ +
                       " is for checking uploads, which a server for staff never does");
    }
    if (!ResultsFolder(results_).exists()) {
      throw InputError(results_ + " holds no results; run `hangjury grade` first");
    }
    return changesLinks ? changeLinks() : serveStaff();
  }

 private:
  int changeLinks() const {
    const StaffLinks links(results_);
    for (const std::string& name : revoked_) {
      links.revoke(name);
      std::cout << "The link of " << name << " no longer works.\n";
    }
    for (const std::string& name : invited_)
      printLink(name, linkTo(host_, port_), links.invite(name));
    return kPassed;
  }

  static void printLink(const std::string& name, const std::string& site,
                        const std::string& secret) {
    std::cout << name << " marks at " << site << secret << "/\n";
  }

  int serveStaff() const {
    HttpServer server(host_, port_);
    StaffSite site(results_, hostNames_);
    const StaffLinks links(results_);
    if (!links.begun()) links.invite("instructor");
    for (const auto& [name, secret] : links.all()) printLink(name, server.link(), secret);
    std::cout << "Add --invite NAME to this command to make a link for an assistant.\n"
              << std::flush;
    server.run([&](const auto& request, const auto& reply) { site.handle(request, reply); });
    return kPassed;
  }

  int serveStudents() {
    adoptLocalRubric(flags_.grading.rubric);
    flags_.settle();
    const Sandbox sandbox(layersFromEnvironment());
    if (!sandbox.separatesSubmissions()) {
      throw InputError(
          "on this machine an upload could read another, or your own files, so nothing is served. "
          "Turn on Landlock or bubblewrap (see `hangjury doctor`).");
    }
    warnOfMissingLayers(sandbox);
    Grader grader(sandbox, flags_.grading);
    // A fault in the rubric should stop the server now, and not the first student.
    const GradingSetup& setup = grader.setupFor(takeInUploads({}, flags_.intake).assignment);
    HttpServer server(host_, port_);
    CheckQueue queue(grader, flags_.intake, jobs_);
    const char* passcode = std::getenv("HANGJURY_PASSCODE");
    UploadSite site(queue, passcode == nullptr ? "" : passcode, setup.wants("reflection"));
    std::cout << "Students check their work at " << server.link() << '\n' << std::flush;
    server.run([&](const auto& request, const auto& reply) { site.handle(request, reply); });
    return kPassed;
  }

  std::string results_;
  std::vector<std::string> invited_;
  std::vector<std::string> revoked_;
  std::vector<std::string> hostNames_;
  std::string uploadOption_;  ///< One that was given, and that only the students' site uses.
  GradingFlags flags_;
  std::string host_ = "127.0.0.1";
  uint16_t port_ = 8080;
  size_t jobs_ = std::max<size_t>(2, availableCores());
};

}  // namespace

std::unique_ptr<Subcommand> serveCommand() { return std::make_unique<ServeCommand>(); }

}  // namespace hangjury
