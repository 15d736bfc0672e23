// One bug can trip two checks. A wrong count, for example, also charges the wrong guesses. A
// check's links say which check reports such a bug, and this file applies them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "properties/engine/catalog.h"

namespace hangjury::engine {

/// In a link: in whatever way the check fails.
constexpr std::string_view kAnyhow = "*";

/// As a link's `how`: whether or not the check fails.
constexpr std::string_view kAlways = "always";

/// Applies when the check that has it fails as `how`, and `cause` fails as `causeHow`. Each of the
/// two ways is a symptom, a diagnosis or `kAnyhow`.
struct Link {
  enum Effect {
    Forgive,  ///< The symptom is the other check's alone, unless an earlier link explains it.
    Block,    ///< The rule cannot be judged until the other is mended.
    /// Both rules are broken, by one mistake. Unless the link names `how`, that mistake is the
    /// cause's, and the check gives no diagnosis of its own.
    Fold,
  };

  Effect effect;
  std::string_view how = kAnyhow;
  std::string_view cause;
  std::string_view causeHow = kAnyhow;
};

/// What the games have shown of one check.
struct Tally {
  CheckInfo check;
  std::vector<std::string> needs;
  size_t cases = 0;
  size_t prevented = 0;
  std::vector<std::string> symptoms;
  std::string diagnosis;
  bool weighsHarm = false;  ///< It says how much other failures matter, so it is never excused.
  std::vector<Link> links;
  bool isObstacle = false;
};

/// Gives every symptom one owner, and returns a finding with status and causes for each check.
/// Symptoms that are another check's bug are removed from the tallies.
std::vector<Finding> attribute(std::vector<Tally>& tallies);

}  // namespace hangjury::engine
