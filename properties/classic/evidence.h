#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "properties/classic/check.h"

namespace hangjury::classic {

/// A fault and the game that showed it.
struct Exhibit {
  Fault fault;
  Scenario scenario;
  Trace trace;
  std::optional<Plan> plan;  ///< Given when a smaller game may be looked for.
};

/// All that the games so far say about one check.
class Evidence {
 public:
  /// Keeps the smallest game with a fault.
  void add(const Verdict& verdict, const Game& game, const std::optional<Plan>& plan = {});

  /// Shows a smaller game with the same kind of fault instead.
  void replace(Exhibit exhibit) { exhibit_ = std::move(exhibit); }

  bool failed() const { return exhibit_.has_value(); }
  const std::optional<Exhibit>& exhibit() const { return exhibit_; }

  /// The mistake that every fault points to; empty if there is none.
  std::string diagnosis() const;

  /// Failed if there is a fault, else passed if there was a case, else blocked with no cause yet.
  Finding findingFor(const Check& check) const;

 private:
  size_t cases_ = 0;
  std::set<std::string> diagnoses_;
  std::optional<Exhibit> exhibit_;
};

/// By check id.
using Dossier = std::map<std::string, Evidence>;

}  // namespace hangjury::classic
