#include "harness/sandbox/testing/fixture.h"

#include <sys/prctl.h>

#include "reference/support/disk.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

const std::string& probeBytes() {
  static const std::string bytes =
      readFile(std::filesystem::read_symlink("/proc/self/exe").replace_filename("sandbox_probe"));
  return bytes;
}

// With HANGJURY_TEST_UNPRIVILEGED set, root runs the tests as an ordinary user.
class OrdinaryUser : public testing::Environment {
  void SetUp() override {
    probeBytes();  // The build folder may be closed to that user.
    const auto users = getenv("HANGJURY_TEST_UNPRIVILEGED") ? findSpareUsers() : std::nullopt;
    if (!users) return;
    ASSERT_TRUE(dropPrivileges(lease_.emplace(*users).id()));
    prctl(PR_SET_DUMPABLE, 1);
    unsetenv("TMPDIR");
  }

  std::optional<UserLease> lease_;
};

[[maybe_unused]] const auto* const kOrdinaryUser =
    testing::AddGlobalTestEnvironment(new OrdinaryUser);

bool probeSucceeds(Process& process) {
  EXPECT_EQ(finish(process), Process::Event::Ended) << process.ending();
  EXPECT_THAT(process.exitStatus(), testing::Optional(testing::AnyOf(0, 1)))
      << process.ending() << process.output();
  return process.exitStatus() == 0;
}

}  // namespace

Layers onlyLayers(const std::string& names) {
  const auto has = [&](const char* name) { return names.find(name) != std::string::npos; };
  return {has("seccomp"), has("identity"), has("landlock"), has("bubblewrap")};
}

Process::Event finish(Process& process, double untilClock) {
  Process::Event event = process.wait(untilClock);
  while (event == Process::Event::Reply) event = process.wait(untilClock);
  return event;
}

std::unique_ptr<Process> startProbeIn(Cell& cell, Command command, const std::string& action,
                                      const std::string& argument) {
  cell.write("probe", probeBytes());
  command.arguments = {cell.folder() / "probe", action, argument};
  return cell.start(command);
}

void CellTest::SetUp() {
  const std::string names = layerNames();
  sandbox.emplace(names == "all" ? Layers{} : onlyLayers(names));
  const auto wanted = split(names, '_');
  for (const LayerReport& layer : sandbox->report()) {
    if (!layer.active && std::ranges::count(wanted, layer.name) > 0) {
      GTEST_SKIP() << layer.name << ": " << layer.detail;
    }
  }
  cell.emplace(*sandbox);
}

std::unique_ptr<Process> CellTest::startProbe(const std::string& action,
                                              const std::string& argument) {
  return startProbeIn(*cell, command, action, argument);
}

bool CellTest::can(const std::string& action, const std::string& argument) {
  return probeSucceeds(*startProbe(action, argument));
}

bool CellTest::canUnconfined(const std::string& action, const std::string& argument) {
  const Sandbox bare(onlyLayers(""));
  Cell open(bare);
  return probeSucceeds(*startProbeIn(open, command, action, argument));
}

}  // namespace hangjury
