#pragma once

#include <string>
#include <utility>
#include <vector>

#include "properties/classic/judge.h"

namespace hangjury::classic {

/// For tests: a game written as a student would write it, with one named quirk or none.
class TestStudent : public Program {
 public:
  std::string quirk;                                          ///< See test_student.cpp.
  std::vector<std::pair<std::string, std::string>> rewrites;  ///< Replacements in all it prints.
  Wording wording;
  bool menu = false;  ///< It asks for a category before each round.
  Capabilities abilities;
  Ending breakdown = Ending::Threw;  ///< What an exception is reported as.
  double secondsAGame = 0;
  std::vector<ConsoleRun> played;

  Capabilities capabilities() const override { return abilities; }
  ConsoleRun play(const ConsoleInput& scenario) override;
  double secondsUsed() const override { return secondsAGame * static_cast<double>(played.size()); }
};

/// The ids of the findings with that status.
std::vector<std::string> idsWith(Status status, const Judgement& judgement);

const Finding& findingCalled(std::string_view id, const Judgement& judgement);

}  // namespace hangjury::classic
