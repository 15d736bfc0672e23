#pragma once

#include <functional>
#include <iosfwd>

#include "reference/classic/game.h"
#include "reference/classic/seam.h"

namespace hangjury::classic {

/// Runs a console program on streams, giving it one typed line a read.
ConsoleRun traceOf(const ConsoleInput& input,
                   const std::function<void(std::istream&, std::ostream&)>& program);

/// The reference game behind the seam. Its clock stands still.
class Reference : public Program {
 public:
  /// Each scenario sets the number of rounds, and each run takes the next seed.
  explicit Reference(GameOptions options = {}) : options_(std::move(options)) {}

  Capabilities capabilities() const override { return {}; }
  ConsoleRun play(const ConsoleInput& scenario) override;
  double secondsUsed() const override { return 0; }

 private:
  GameOptions options_;
};

}  // namespace hangjury::classic
