#include "properties/classic/exercises/tally.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "properties/classic/reading/own_message.h"
#include "reference/classic/letters.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

Outcome opposite(Outcome outcome) { return outcome == Outcome::Won ? Outcome::Lost : Outcome::Won; }

int trueCount(const RoundEnd& end, Outcome counted) {
  return static_cast<int>(std::ranges::count(end.outcomes, counted));
}

int lastRoundAlone(const RoundEnd& end, Outcome counted) {
  return end.outcomes.back() == counted ? 1 : 0;
}

/// What a count of one outcome would show at the end of a round.
using CountRule = int (*)(const RoundEnd& end, Outcome counted);

struct TallyMistake {
  const char* id;
  CountRule shows;
  /// Whether no other counter that a game may have, such as points or misses, moves like this.
  bool isUnmistakable = false;
};

constexpr std::array kTallyMistakes{
    TallyMistake{"tally-one-behind",
                 [](const RoundEnd& end, Outcome counted) {
                   return trueCount(end, counted) - lastRoundAlone(end, counted);
                 },
                 true},
    TallyMistake{"tally-starts-at-one",
                 [](const RoundEnd& end, Outcome counted) { return trueCount(end, counted) + 1; },
                 true},
    TallyMistake{"tally-reset", lastRoundAlone, true},
    TallyMistake{"tally-stands-still", [](const RoundEnd&, Outcome) { return 0; }},
    TallyMistake{"tally-counts-twice",
                 [](const RoundEnd& end, Outcome counted) { return 2 * trueCount(end, counted); }},
    TallyMistake{"tally-counts-every-round",
                 [](const RoundEnd& end, Outcome) { return end.played(); }}};

/// One place on the screen, with the numbers that stood there.
struct Counter {
  std::vector<std::pair<const RoundEnd*, Count>> shown;

  bool always(auto holds) const {
    return std::ranges::all_of(shown,
                               [&](const auto& one) { return holds(*one.first, one.second); });
  }

  /// Whether it was seen often enough to tell a rule from chance.
  bool isWellSeen() const {
    constexpr size_t kFewestValues = 3;
    std::set<int> wins;
    std::set<int> losses;
    for (const auto& [end, count] : shown) {
      wins.insert(trueCount(*end, Outcome::Won));
      losses.insert(trueCount(*end, Outcome::Lost));
    }
    return wins.size() >= kFewestValues && losses.size() >= kFewestValues;
  }

  bool follows(CountRule rule, Outcome counted) const {
    return always(
        [&](const RoundEnd& end, const Count& count) { return count.value == rule(end, counted); });
  }

  bool isLabelled(Outcome outcome) const {
    return always([&](const RoundEnd&, const Count& count) { return count.label == outcome; });
  }

  bool comesAfterBothOutcomes() const {
    const Outcome first = shown.front().first->outcomes.back();
    return !always([&](const RoundEnd& end, const Count&) { return end.outcomes.back() == first; });
  }

  /// Whether two games of one length that end alike can give it different values.
  bool dependsOnEarlierRounds() const {
    std::map<std::tuple<Outcome, int, int>, int> values;
    return !always([&](const RoundEnd& end, const Count& count) {
      const std::tuple moment(end.outcomes.back(), end.played(), end.rounds);
      return values.try_emplace(moment, count.value).first->second == count.value;
    });
  }

  /// One that is kept in a file, from game to game, does not.
  bool repeatsInTheSameGame() const {
    std::map<std::pair<std::vector<Outcome>, int>, int> values;
    return always([&](const RoundEnd& end, const Count& count) {
      return values.try_emplace({end.outcomes, end.rounds}, count.value).first->second ==
             count.value;
    });
  }

  bool isShownWith(const Counter& other) const {
    const auto endOf = [](const auto& one) { return one.first; };
    return std::ranges::equal(shown, other.shown, {}, endOf, endOf);
  }

  bool sharesLineWith(const Counter& other) const {
    const auto lineOf = [](const Count& count) {
      return count.before + codePoints(std::to_string(count.value)) + count.after;
    };
    return lineOf(shown.front().second) == lineOf(other.shown.front().second);
  }
};

std::vector<Counter> countersIn(const std::vector<RoundEnd>& ends, const Wording& wording) {
  std::map<std::string, Counter> byContext;
  for (const RoundEnd& end : ends) {
    // A line that comes again replaces the earlier one. Another with the same context does not.
    std::map<std::string, std::pair<std::u32string, Count>> latest;
    std::u32string heading;
    for (const std::u32string& line : end.lines) {
      // In a table, the numbers have no words on their own line.
      const bool bare = std::ranges::none_of(line, isLetter);
      const std::vector<Count> counts = countsOn(line, wording);
      heading = bare ? heading + (counts.empty() ? U"" : U"+") : patternOf(line);
      for (const Count& count : counts) {
        std::string key = (bare ? toUtf8(heading) : "") + count.context;
        while (latest.contains(key) && latest.at(key).first != heading) key += '+';
        latest[key] = {heading, count};
      }
    }
    for (const auto& [key, shown] : latest) byContext[key].shown.emplace_back(&end, shown.second);
  }
  std::vector<Counter> counters;
  counters.reserve(byContext.size());
  for (auto& [context, counter] : byContext) counters.push_back(std::move(counter));
  return counters;
}

std::string historyAt(const RoundEnd& end) {
  return fmt::format("{} won and {} lost", counted(trueCount(end, Outcome::Won), "round"),
                     trueCount(end, Outcome::Lost));
}

const TallyMistake* mistakeOf(const Counter& counter, Outcome counted) {
  const auto found = std::ranges::find_if(
      kTallyMistakes, [&](const TallyMistake& one) { return counter.follows(one.shows, counted); });
  return found == kTallyMistakes.end() ? nullptr : &*found;
}

/// The counter must be wrong somewhere.
ExerciseVerdict falseCount(const Counter& counter, Outcome counted) {
  const auto& [end, count] = *std::ranges::find_if(counter.shown, [&](const auto& one) {
    return one.second.value != trueCount(*one.first, counted);
  });
  const auto lineWith = [&shown = count](int value) {
    return std::string(trimmed(toUtf8(shown.before) + std::to_string(value) + toUtf8(shown.after)));
  };
  const TallyMistake* mistake = mistakeOf(counter, counted);
  const bool swapped = counter.follows(trueCount, opposite(counted));
  const char* kind = counted == Outcome::Won ? "won" : "lost";
  return {Fault{end->piece,
                fmt::format("With {}, your program printed \"{}\".", historyAt(*end),
                            lineWith(count.value)),
                fmt::format("{} {}", trueCount(*end, counted), kind),
                fmt::format("{} {}", count.value, kind),
                swapped              ? "tally-swapped"
                : mistake != nullptr ? mistake->id
                                     : ""},
          end->game};
}

class TallyJudge {
 public:
  TallyJudge(const std::vector<RoundEnd>& ends, const Wording& wording)
      : ends_(ends), counters_(countersIn(ends, wording)) {}

  ExerciseVerdict verdict() const {
    if (auto wrong = falseByItsLabel()) return *wrong;
    if (auto wrong = falseByItsNumbers()) return *wrong;
    if (hasTrueTally()) return {};
    if (tellsOfEarlierRounds()) {
      return {.doubt =
                  "Its output changes with the rounds won and lost, but the grader could not "
                  "read a count of both from it. Look at whether its tally is right."};
    }
    const RoundEnd& end = *std::ranges::find_if(
        ends_, [](const RoundEnd& one) { return one.played() == one.rounds; });
    return {Fault{end.piece,
                  "Your program does not tell how many rounds were won and lost, either after each "
                  "round or at the end.",
                  historyAt(end), "(no tally)", "no-tally"},
            end.game};
  }

 private:
  static constexpr std::array kOutcomes{Outcome::Won, Outcome::Lost};

  bool anyCounter(auto holds) const { return std::ranges::any_of(counters_, holds); }

  static bool isTrue(const Counter& counter, Outcome counted) {
    return counter.isWellSeen() && counter.follows(trueCount, counted);
  }

  std::optional<ExerciseVerdict> falseByItsLabel() const {
    for (const Outcome counted : kOutcomes) {
      for (const Counter& counter : counters_) {
        if (!counter.isLabelled(counted) || counter.follows(trueCount, counted)) continue;
        // In "Round 3 wins: 2", the label belongs to another number.
        const bool labelsAnother = anyCounter([&](const Counter& other) {
          return isTrue(other, counted) && other.sharesLineWith(counter) &&
                 !other.isLabelled(opposite(counted));
        });
        const bool plain = counter.shown.front().second.plainlyLabelled && !labelsAnother &&
                           counter.comesAfterBothOutcomes() && counter.repeatsInTheSameGame();
        const bool swapped =
            isTrue(counter, opposite(counted)) && anyCounter([&](const Counter& other) {
              return isTrue(other, counted) && other.isLabelled(opposite(counted));
            });
        if (plain || swapped) return falseCount(counter, counted);
      }
    }
    return std::nullopt;
  }

  /// Two numbers that come together, of which one counts wrongly and the other rightly or as
  /// wrongly.
  std::optional<ExerciseVerdict> falseByItsNumbers() const {
    for (const Outcome counted : kOutcomes) {
      const bool hasTrueCount =
          anyCounter([&](const Counter& one) { return isTrue(one, counted); }) || hasTrueTally();
      for (const Counter& counter : counters_) {
        const TallyMistake* mistake = counter.isWellSeen() ? mistakeOf(counter, counted) : nullptr;
        if (mistake == nullptr) continue;
        const bool isOfATally = anyCounter([&](const Counter& other) {
          if (&other == &counter || !other.isShownWith(counter)) return false;
          if (mistake->isUnmistakable && other.follows(mistake->shows, opposite(counted)))
            return true;
          return !hasTrueCount && isTrue(other, opposite(counted)) && !isShownWithRounds(counter);
        });
        if (isOfATally) return falseCount(counter, counted);
      }
    }
    return std::nullopt;
  }

  /// With the rounds played, one true count gives the other.
  bool isShownWithRounds(const Counter& counter) const {
    return anyCounter([&](const Counter& other) {
      return other.isShownWith(counter) &&
             other.always([](const RoundEnd& end, const Count& count) {
               return count.value == end.played() || count.value == end.played() + 1;
             });
    });
  }

  bool hasTrueTally() const {
    const auto tells = [&](Outcome counted) {
      return anyCounter([&](const Counter& one) { return isTrue(one, counted); });
    };
    const auto tellsOutOfAll = [&](Outcome counted) {
      return anyCounter([&](const Counter& one) {
        return isTrue(one, counted) && one.always([](const RoundEnd& end, const Count& count) {
          return count.outOf == end.played() || count.outOf == end.rounds;
        });
      });
    };
    return std::ranges::all_of(kOutcomes, tells) || std::ranges::any_of(kOutcomes, tellsOutOfAll);
  }

  /// A tally may also be in words, in marks or in percent.
  bool tellsOfEarlierRounds() const {
    if (anyCounter([](const Counter& one) { return one.dependsOnEarlierRounds(); })) return true;
    std::map<std::pair<Outcome, int>, std::vector<std::u32string>> lastScreens;
    return std::ranges::any_of(ends_, [&](const RoundEnd& end) {
      return end.played() == end.rounds &&
             lastScreens.try_emplace({end.outcomes.back(), end.rounds}, end.lines).first->second !=
                 end.lines;
    });
  }

  const std::vector<RoundEnd>& ends_;
  std::vector<Counter> counters_;
};

}  // namespace

ExerciseVerdict judgeTally(const std::vector<RoundEnd>& ends, const Wording& wording) {
  return TallyJudge(ends, wording).verdict();
}

}  // namespace hangjury::classic
