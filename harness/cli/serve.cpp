#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "harness/classroom/batch.h"
#include "harness/cli/grading_flags.h"
#include "harness/cli/nearby_files.h"
#include "harness/serve/upload_site.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

class ServeCommand : public Subcommand {
 public:
  About about() const override {
    return {"serve", "Let students check their work in a browser",
            "Example:\n"
            "  hangjury serve --rubric rubric.toml --port 8080\n\n"
            "Set HANGJURY_PASSCODE to ask students for a class passcode."};
  }

  std::vector<Option> options() override {
    std::vector<Option> all{
        {"--port", "N", "The port to listen on; 0 takes a free one (default: 8080)",
         [this](const std::string& text) { port_ = wholeNumber("--port", text, 0, 65535); }},
        {"--host", "ADDRESS", "The address to listen on (default: 127.0.0.1)", into(host_)},
        {"--jobs", "N", "How many uploads to check at once (default: one a core, at least 2)",
         [this](const std::string& text) { jobs_ = wholeNumber("--jobs", text, 1, 256); }}};
    std::ranges::copy(flags_.options(), std::back_inserter(all));
    return all;
  }

  int run() override {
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
    grader.setupFor(takeInUploads({}, flags_.intake).assignment);
    HttpServer server(host_, port_);
    CheckQueue queue(grader, flags_.intake, jobs_);
    const char* passcode = std::getenv("HANGJURY_PASSCODE");
    UploadSite site(queue, passcode == nullptr ? "" : passcode);
    std::cout << "Students check their work at " << server.link() << '\n' << std::flush;
    server.run([&](const auto& request, const auto& reply) { site.handle(request, reply); });
    return kPassed;
  }

 private:
  GradingFlags flags_;
  std::string host_ = "127.0.0.1";
  uint16_t port_ = 8080;
  size_t jobs_ = std::max<size_t>(2, availableCores());
};

}  // namespace

std::unique_ptr<Subcommand> serveCommand() { return std::make_unique<ServeCommand>(); }

}  // namespace hangjury
