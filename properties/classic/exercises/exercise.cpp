#include "properties/classic/exercises/exercise.h"

#include <fmt/format.h>

#include <algorithm>

namespace hangjury::classic {

std::string recordVerdict(const AdaptiveGames& adaptive, std::string_view check,
                          const ExerciseVerdict& verdict, const std::vector<ObservedGame>& games) {
  adaptive.record(check, {1, verdict.fault},
                  verdict.fault ? games.at(verdict.game) : ObservedGame());
  return verdict.doubt;
}

std::string recordUnplayed(const AdaptiveGames& adaptive, std::string_view check) {
  const auto spoilsGames = [&](const ClassicCheck& other) {
    return other.isObstacle && adaptive.failed(other.id);
  };
  if (std::ranges::any_of(allChecks(), spoilsGames)) return "";
  return recordVerdict(
      adaptive, check,
      {.doubt =
           fmt::format("The games for {} did not go as planned, so it was not judged.", check)},
      {});
}

void requireCourseWords(const AdaptiveGames& adaptive, const std::vector<ObservedGame>& games,
                        Message message, const std::vector<std::string>& values) {
  const Wording& wording = adaptive.runner.courseWording();
  if (!wording.isReplaced(message) || adaptive.failed("classic-wording")) return;
  const MessageShape shape(wording, message);
  for (const ObservedGame& game : games) {
    for (const std::vector<ScreenLine>& piece : screenOf(game.trace.output)) {
      for (const ScreenLine& line : piece) {
        if (shape.fitExactly(line.text)) return;
      }
    }
  }
  const std::string expected = wording.say(message, values);
  adaptive.record(
      "classic-wording",
      {1, Fault{0, fmt::format("Your program printed no line of the form \"{}\".", expected),
                expected, "(other words)", kFitsAnyMistake}},
      ObservedGame{games.front().scenario});
}

std::vector<std::u32string> linesIn(const ObservedGame& game, size_t piece) {
  const auto screen = screenOf({game.trace.output.at(piece)});
  std::vector<std::u32string> lines;
  for (const ScreenLine& line : screen.front()) lines.push_back(line.text);
  return lines;
}

bool isLineOf(const Turn& turn, Message message, const std::u32string& line) {
  const PrintedMessage* printed = turn.find(message);
  return printed != nullptr && line.starts_with(printed->line.text);
}

size_t placeOfVerdict(const Turn& turn, const std::vector<std::u32string>& lines) {
  const auto isVerdict = [&](const std::u32string& line) {
    return isLineOf(turn, Message::Won, line) || isLineOf(turn, Message::Lost, line);
  };
  return std::ranges::find_if(lines, isVerdict) - lines.begin();
}

}  // namespace hangjury::classic
