#pragma once

#include <optional>
#include <string>
#include <vector>

#include "properties/evidence.h"
#include "properties/games/plan.h"
#include "properties/progress.h"
#include "properties/table.h"

namespace hangjury {

/// Which games of a plan to play.
enum class Extent { Core, SmallGames, All };

/// The budgets for small games, hangs and large games together.
double secondsForGames(const Budgets& budgets, const Plan& plan);

/// One pass through a plan, gathering evidence on every check.
class Examination {
 public:
  Examination(Implementation& implementation, const Contract& contract, const Budgets& budgets,
              bool isolated);

  /// Plays until the games or their budgets end, the clock passes `endClock`, or `suspect` is set.
  void run(const Plan& plan, Extent extent, double endClock);

  /// Plays a trial from a fresh state, several times if need be, until it shows the symptom.
  SharedPlay confirm(const Check& check, const std::string& symptom, const Trial& trial,
                     double untilClock);

  Table table;
  std::vector<Evidence> evidence;
  Progress progress;
  size_t games = 0;
  size_t gamesCutShort = 0;
  double overtime = 0;     ///< The seconds beyond the budget that the core took.
  SharedPlay leftThreads;  ///< The first trial that left a thread running.
  /// A check whose failure points to state shared between games. Never set when isolated.
  const Check* suspect = nullptr;

 private:
  bool take(const SharedPlay& played, double untilClock);
  /// Returns false if the time ran out.
  bool playSmall(std::span<const Trial> trials, const Table::Deadline& deadline);
  void playLater(std::span<const Trial> trials, const Table::Deadline& deadline);

  Budgets budgets_;
  double turns_ = 0;  ///< Constructions and guesses so far.
};

}  // namespace hangjury
