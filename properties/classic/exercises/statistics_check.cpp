#include <algorithm>
#include <array>
#include <set>

#include "properties/classic/exercises/tally.h"
#include "properties/classic/reading/own_message.h"

namespace hangjury::classic {
namespace {

constexpr std::string_view kTallySecret = "JOY";
constexpr std::string_view kTallyMisses = "ABCDEFGHIKLMNP";

/// The rounds to win and to lose. Games of one length that end alike differ before that, one is
/// played twice, and one counts past 9.
constexpr std::array<std::string_view, 9> kTallyGames{
    "W", "L", "WLWW", "LLLW", "WWLWL", "LLWLL", "LWLW", "WWWWWLLWWWWW", "WLWW"};

/// As many misses as lose a round, which is not ten in every program. Empty if none do.
std::string missesThatLose(const AdaptiveGames& adaptive) {
  const Script script{Focus::Draw, std::string(kTallySecret), 1, oneALine(kTallyMisses)};
  const auto game = adaptive.play(adaptive.runner.inputOf(script), Focus::Draw);
  if (!game || !game->opens(0) || !game->rounds.front().last().endsRound) return "";
  return std::string(kTallyMisses.substr(0, game->rounds.front().turns.size()));
}

/// What a round's last turn shows. The program may first show the round once more, with a tally
/// that is not yet due to change, so what it also shows during a round is left out before the
/// verdict.
std::vector<std::u32string> linesAtEndOf(const RoundSeen& round, const ObservedGame& game) {
  const Turn& last = round.last();
  std::set<std::u32string> duringRound;
  for (const std::u32string& line : linesIn(game, last.piece - 1))
    duringRound.insert(patternOf(line));
  const std::vector<std::u32string> lines = linesIn(game, last.piece);
  const size_t verdict = placeOfVerdict(last, lines);
  std::vector<std::u32string> kept;
  for (size_t place = 0; place < lines.size(); ++place) {
    const std::u32string& line = lines[place];
    const bool ofTheGuess = duringRound.contains(patternOf(line)) ||
                            isLineOf(last, Message::Hit, line) ||
                            isLineOf(last, Message::Miss, line);
    if (place >= verdict || !ofTheGuess) kept.push_back(line);
  }
  return kept;
}

class TallyGames {
 public:
  /// False if the game did not go as planned, which other checks explain.
  bool play(const AdaptiveGames& adaptive, std::string_view plan, const std::string& misses) {
    Script script{Focus::Draw, std::string(kTallySecret), static_cast<int>(plan.size())};
    std::vector<size_t> lastPieces;
    for (const char round : plan) {
      std::ranges::copy(oneALine(round == 'W' ? kTallySecret : misses),
                        std::back_inserter(script.typed));
      lastPieces.push_back(script.typed.size());
    }
    std::optional<ObservedGame> game = adaptive.play(adaptive.runner.inputOf(script), Focus::Draw);
    const auto endOf = [](const RoundSeen& round) { return round.last().piece; };
    if (!game || !std::ranges::equal(game->rounds, lastPieces, {}, endOf)) return false;
    if (game->trace.ending != Ending::Finished && game->trace.ending != Ending::Exit) return false;
    RoundEnd end{.game = games.size(), .rounds = script.rounds};
    for (size_t round = 0; round < plan.size(); ++round) {
      end.piece = lastPieces[round];
      end.outcomes.push_back(plan[round] == 'W' ? Outcome::Won : Outcome::Lost);
      end.lines = linesAtEndOf(game->rounds[round], *game);
      ends.push_back(end);
    }
    games.push_back(std::move(*game));
    return true;
  }

  std::vector<ObservedGame> games;
  std::vector<RoundEnd> ends;
};

}  // namespace

std::string judgeStatistics(const AdaptiveGames& adaptive) {
  const std::string misses = missesThatLose(adaptive);
  TallyGames played;
  const auto goesAsPlanned = [&](std::string_view plan) {
    return played.play(adaptive, plan, misses);
  };
  if (misses.empty() || !std::ranges::all_of(kTallyGames, goesAsPlanned))
    return recordUnplayed(adaptive, kStatisticsCheck);
  const ExerciseVerdict verdict = judgeTally(played.ends, adaptive.runner.courseWording());
  if (!verdict.fault) requireCourseWords(adaptive, played.games, Message::Tally, {"1", "0"});
  return recordVerdict(adaptive, kStatisticsCheck, verdict, played.games);
}

ClassicCheck statisticsCheck() {
  return {
      .id = kStatisticsCheck,
      .stage = Stage::Guessing,
      .title = "It tells truly how many rounds were won and lost.",
      .explanation =
          "The tally may come after each round or at the end of the game, in any words. \"Won 3 of "
          "5\" tells both counts. The check is made only if the rubric has `statistics = true` "
          "under [classic].",
      .diagnoses = {
          {"no-tally", "show no tally",
           "Count the rounds won and the rounds lost, and print both."},
          {"tally-swapped", "swap the rounds won and lost",
           "Look at which count goes up after a win, and at the order in which you print them."},
          {"tally-one-behind", "show the tally one round late",
           "Which comes first: counting the round, or printing the tally?"},
          {"tally-starts-at-one", "count one round too many",
           "Look at the value with which the count starts."},
          {"tally-reset", "forget the earlier rounds in the tally",
           "Look at where the counts are set to 0. How often does that line run?"},
          {"tally-stands-still", "never change one count of the tally",
           "Find the line that should add to this count. When does it run?"},
          {"tally-counts-twice", "count a round twice", "In how many places is a round counted?"},
          {"tally-counts-every-round", "count every round, won or lost",
           "Look at the condition under which this count goes up."}}};
}

}  // namespace hangjury::classic
