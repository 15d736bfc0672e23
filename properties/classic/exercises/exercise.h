// The two exercises with which the course's text ends: a tally, and categories.
//
// The course gives no words for either, and no place on the screen, so neither is looked for by its
// words. Games are played that differ in just the thing that must be told, and the screens are
// compared: which number moves with the rounds won, and which words come with which file. Work
// fails only when the screens show that it is wrong. If they do not settle it, the work keeps its
// points and a person is asked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "properties/classic/console_runner.h"

namespace hangjury::classic {

constexpr const char* kStatisticsCheck = "classic-statistics";
constexpr const char* kCategoryCheck = "classic-category";

/// What the screens of several games show. With neither a fault nor a doubt, the work is right.
struct ExerciseVerdict {
  std::optional<Fault> fault;
  size_t game = 0;    ///< The one that shows the fault.
  std::string doubt;  ///< Why the grader cannot tell.
};

/// Each plays its games and records its verdict. It returns its doubt, or else nothing.
std::string judgeStatistics(const AdaptiveGames& adaptive);
std::string judgeCategories(const AdaptiveGames& adaptive);

/// Gives the check its verdict, and returns the doubt. Work that is in doubt passes.
std::string recordVerdict(const AdaptiveGames& adaptive, std::string_view check,
                          const ExerciseVerdict& verdict, const std::vector<ObservedGame>& games);

/// For a check whose games could not be played. It is blocked if another check explains that, and
/// else in doubt.
std::string recordUnplayed(const AdaptiveGames& adaptive, std::string_view check);

/// Records a fault of `classic-wording` if the rubric words this message, and no game prints it so.
void requireCourseWords(const AdaptiveGames& adaptive, const std::vector<ObservedGame>& games,
                        Message message, const std::vector<std::string>& values);

/// The lines that were printed after that many were read.
std::vector<std::u32string> linesIn(const ObservedGame& game, size_t piece);

/// Whether the line is, or starts with, the turn's message of that kind.
bool isLineOf(const Turn& turn, Message message, const std::u32string& line);

/// The place among `lines` of the turn's verdict, or else their number.
size_t placeOfVerdict(const Turn& turn, const std::vector<std::u32string>& lines);

}  // namespace hangjury::classic
