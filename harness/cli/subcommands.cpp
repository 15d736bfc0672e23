#include "harness/cli/subcommand.h"

namespace hangjury {

std::unique_ptr<Subcommand> checkCommand();
std::unique_ptr<Subcommand> gradeCommand();
std::unique_ptr<Subcommand> reportCommand();
std::unique_ptr<Subcommand> historyCommand();
std::unique_ptr<Subcommand> serveCommand();
std::unique_ptr<Subcommand> replayCommand();
std::unique_ptr<Subcommand> recordCommand();
std::unique_ptr<Subcommand> playCommand();
std::unique_ptr<Subcommand> initCommand();
std::unique_ptr<Subcommand> bundleCommand();
std::unique_ptr<Subcommand> explainCommand();
std::unique_ptr<Subcommand> doctorCommand();

std::vector<std::unique_ptr<Subcommand>> subcommands() {
  std::vector<std::unique_ptr<Subcommand>> all;
  all.push_back(checkCommand());
  all.push_back(gradeCommand());
  all.push_back(reportCommand());
  all.push_back(historyCommand());
  all.push_back(serveCommand());
  all.push_back(replayCommand());
  all.push_back(recordCommand());
  all.push_back(playCommand());
  all.push_back(initCommand());
  all.push_back(bundleCommand());
  all.push_back(explainCommand());
  all.push_back(doctorCommand());
  return all;
}

}  // namespace hangjury
