// Looks for edits that mend a failed check, by trying them. It knows no language and no game.
//
// Each edit that the smallest failing game reaches is tried on that game. One that helps there is
// tried on all the games, those first that have undone other edits. If none mends the check alone,
// the most promising stay on while the search goes on from the first game that is still wrong. What
// it sees of each edit on the way is kept, since that points to a line even where nothing mends it.
// Effort is counted in games, so the same work always gets the same answer.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <vector>

namespace hangjury {

constexpr size_t kMostChecks = 64;

using CheckSet = std::bitset<kMostChecks>;
using EditSet = std::vector<int>;

/// What the checks made of one game.
struct GameVerdicts {
  CheckSet broken;
  /// For each check, the steps that kept its rule before any broke it.
  std::array<uint16_t, kMostChecks> kept{};
  /// For each broken check, digests of the answer that was wanted and of the one that broke it.
  std::array<uint16_t, kMostChecks> rightAnswer{};
  std::array<uint16_t, kMostChecks> wrongAnswer{};
  /// For a game that was traced: by each edit's number, whether its line ran.
  std::vector<bool> reached;
  int effort = 1;  ///< Of playing it, in small games.

  bool judges(size_t check) const { return broken[check] || kept[check] > 0; }
};

struct EditTrial {
  EditSet edits;
  size_t game = 0;
  bool isTraced = false;
};

/// The edited copy of the work, with the games to try it on. They are numbered from the simplest.
class Testbed {
 public:
  virtual ~Testbed() = default;

  virtual size_t games() const = 0;

  /// One result for each trial. A game that could not be played breaks every check.
  virtual std::vector<GameVerdicts> play(std::span<const EditTrial> trials) = 0;
};

struct EditsToTry {
  EditSet ranked;  ///< The likeliest first.
  /// If a blocked check fails with one of these, that is harm, and no hidden bug come to light.
  std::set<int> makeshifts;
  std::set<int> followers;  ///< These only make up for what another edit has changed.
  /// Each has the edits for a mistake that is often made in several places. They are tried at once.
  std::vector<EditSet> habits;
  /// By edit. Among those of one tier, the line that goes most closely with failing is tried first.
  std::map<int, int> tiers;
};

/// What the search has seen of one edit, for when none mends the check.
struct EditRecord {
  bool ranInFailure = true;  ///< Whether the smallest failing game reaches it, if that is known.
  bool ranAtAll = true;
  /// From 0 to 1: how closely reaching it goes with failing the check (the Ochiai coefficient).
  double correlation = 0;
  /// In the smallest failing game it changes the wrong answer, and nothing that was right.
  bool sways = false;
  bool harms = false;  ///< In that game it breaks another check.
  bool helps = false;  ///< With it, that game gets past its breach.
  /// If it helps: the share by which it lessens the wrong games. Negative if it adds to them.
  double gain = 0;
};

struct SearchResult {
  EditSet mend;     ///< Together these mend the check and break no other. Empty if none was found.
  CheckSet mended;  ///< All the failed checks that they mend.
  std::map<int, EditRecord> records;  ///< By edit. Empty if no game here breaks the check.
};

class EditSearch {
 public:
  /// Plays every game with no edit on. `passing` are the checks that no edit may break, and
  /// `blocked` those that an edit should rather not. The edits `alwaysOn` count as the work's own.
  EditSearch(Testbed& testbed, CheckSet passing, CheckSet blocked, EditSet alwaysOn = {});

  SearchResult mend(size_t check, const EditsToTry& edits);

 private:
  /// An edit that helps, and the games of the sample in which something is still wrong with it.
  struct Lead {
    int edit;
    std::vector<size_t> wrongGames;
  };

  void noteCoverage(size_t smallestFailure, SearchResult& result) const;
  std::vector<Lead> tryEach(const EditSet& base, size_t game, SearchResult& result);
  void extend(const EditSet& base, size_t game, size_t wrongBefore, SearchResult& result);
  void dropNeedlessEdits(SearchResult& result);
  bool confirm(const EditSet& edits, SearchResult& result);
  bool mostlyHelps(const std::vector<GameVerdicts>& inOrder) const;
  bool worsens(size_t check, const std::vector<GameVerdicts>& inOrder) const;
  std::vector<size_t> wrongGamesInSample(const EditSet& edits);
  std::vector<GameVerdicts> play(const EditSet& edits, std::span<const size_t> games);
  std::vector<GameVerdicts> play(std::span<const EditTrial> trials);
  bool isRare(size_t check) const;
  std::vector<size_t> allGames() const;
  std::vector<size_t> gamesBreaking(size_t check) const;

  Testbed& testbed_;
  CheckSet passing_;
  CheckSet blocked_;
  EditSet alwaysOn_;
  std::vector<GameVerdicts> unedited_;
  std::vector<size_t> order_;  ///< Of the games: those that undid an edit lately come first.
  long gamesLeft_;

  // Of the current search.
  size_t check_ = 0;
  CheckSet forbidden_;
  EditsToTry candidates_;
  std::vector<size_t> sample_;
  long stopAt_ = 0;
};

}  // namespace hangjury
