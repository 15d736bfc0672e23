#include "harness/cli/subcommand.h"

namespace hangjury {

std::unique_ptr<Subcommand> checkCommand();
std::unique_ptr<Subcommand> replayCommand();
std::unique_ptr<Subcommand> recordCommand();
std::unique_ptr<Subcommand> initCommand();
std::unique_ptr<Subcommand> explainCommand();
std::unique_ptr<Subcommand> doctorCommand();

std::vector<std::unique_ptr<Subcommand>> subcommands() {
  std::vector<std::unique_ptr<Subcommand>> all;
  all.push_back(checkCommand());
  all.push_back(replayCommand());
  all.push_back(recordCommand());
  all.push_back(initCommand());
  all.push_back(explainCommand());
  all.push_back(doctorCommand());
  return all;
}

}  // namespace hangjury
