#pragma once

#include <gmock/gmock.h>

#include <optional>
#include <string>

#include "harness/sandbox/cell.h"

namespace hangjury {

/// The layers named in, say, "seccomp_landlock", and no others.
Layers onlyLayers(const std::string& names);

/// Waits out the replies, and returns the event after them.
Process::Event finish(Process& process, double untilClock = 15);

/// A cell that holds the probe (probe.cpp). Skips the test if the host lacks a layer it asks for.
class CellTest : public testing::Test {
 protected:
  /// As for `onlyLayers`; "all" is whatever the host has.
  virtual std::string layerNames() const { return "all"; }

  void SetUp() override;

  std::unique_ptr<Process> startProbe(const std::string& action, const std::string& argument = "");

  /// Whether the probe managed the action.
  bool can(const std::string& action, const std::string& argument = "");

  /// The same, in a sandbox without layers: the control that shows the action to be possible.
  bool canUnconfined(const std::string& action, const std::string& argument = "");

  std::optional<Sandbox> sandbox;
  std::optional<Cell> cell;
  Command command;  ///< What the probe is started with, but for its arguments.
};

/// A CellTest that is repeated for several sets of layers.
class LayeredTest : public CellTest, public testing::WithParamInterface<std::string> {
 public:
  static std::string name(const testing::TestParamInfo<std::string>& info) { return info.param; }

 protected:
  std::string layerNames() const override { return GetParam(); }
};

/// Copies the probe into a cell and starts it.
std::unique_ptr<Process> startProbeIn(Cell& cell, Command command, const std::string& action,
                                      const std::string& argument = "");

}  // namespace hangjury
