#pragma once

#include "properties/evil/played_case.h"

namespace hangjury::evil {

/// Tells work that has been begun from a stub, in which no guess ever changes anything.
class Progress {
 public:
  /// With `hasLogic` the source is more than a starter's, so what it throws is a slip, whatever it
  /// looks like.
  explicit Progress(bool hasLogic = false) : hasLogic_(hasLogic) {}

  void watch(const PlayedScenario& played);

  /// Work is begun too if its guesses hang or crash, or never get their chance because of a slip
  /// in a constructor that has plainly been written.
  bool begun() const { return changed_ || crashed_ || (constructs_ && thwarted_ && !returned_); }

  /// Whether any member does its job, though guesses may change nothing yet.
  bool anythingWorks() const {
    return begun() || constructs_ || refuses_ || startCrashes_ || thwarted_ ||
           (hasLogic_ && throws_);
  }

 private:
  bool hasLogic_;
  bool throws_ = false;
  bool refuses_ = false;
  bool startCrashes_ = false;
  bool changed_ = false;
  bool crashed_ = false;
  bool constructs_ = false;
  bool thwarted_ = false;
  bool returned_ = false;
};

}  // namespace hangjury::evil
