#pragma once

#include <array>
#include <string_view>

namespace hangjury {

/// The parts of the work, in the order in which a student should get them right.
enum class Stage {
  Compiles,
  Members,
  Starting,
  Guessing,
  Refusing,
  Sharing,
  Tests,
  Style,
  Reflection
};

constexpr auto kStageTitles = std::to_array<std::string_view>(
    {"it compiles", "the class and its members", "starting a game", "playing a guess",
     "refusing bad calls", "stored values and sharing", "the course's tests", "style",
     "reflection"});

constexpr std::string_view titleOf(Stage stage) { return kStageTitles[static_cast<size_t>(stage)]; }

/// The stage of a group's checks. Each check on behavior states its own.
constexpr Stage stageOfGroup(std::string_view group) {
  if (group == "build") return Stage::Members;
  if (group == "test") return Stage::Tests;
  if (group == "style" || group == "advice") return Stage::Style;
  return group == "reflection" ? Stage::Reflection : Stage::Guessing;
}

}  // namespace hangjury
