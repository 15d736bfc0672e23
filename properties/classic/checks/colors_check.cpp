#include <fmt/format.h>

#include "properties/classic/checks/check.h"
#include "properties/classic/checks/steps.h"
#include "reference/classic/letters.h"

namespace hangjury::classic {
namespace {

std::string colorName(Color color) {
  constexpr std::array kNames{"no colour", "red", "green", "blue", "another colour"};
  return kNames.at(static_cast<size_t>(color));
}

/// The fault, unless all the characters at `places` have the colour.
std::optional<Fault> requireColor(const Turn& turn, const PrintedMessage& said,
                                  const std::vector<size_t>& places, Color wanted,
                                  std::string_view what) {
  std::vector<size_t> wrong;
  std::ranges::copy_if(places, std::back_inserter(wrong),
                       [&](size_t place) { return said.line.colors[place] != wanted; });
  if (wrong.empty()) return std::nullopt;
  const Color actual = said.line.colors[wrong.front()];
  const bool partly = wrong.size() < places.size();
  return Fault{
      turn.piece,
      fmt::format("{}, {} \"{}\" should be {}, but {} {}.", whenIn(turn), what, said.text(),
                  colorName(wanted), partly ? "a part has" : "it has", colorName(actual)),
      colorName(wanted), (partly ? "partly " : "") + colorName(actual),
      partly                   ? "partly-colored"
      : actual == Color::Plain ? "color-missing"
                               : "wrong-color"};
}

std::vector<size_t> visiblePlaces(const PrintedMessage& said) {
  std::vector<size_t> places;
  for (size_t i = 0; i < said.line.text.size(); ++i) {
    if (said.line.text[i] != U' ' && said.line.text[i] != U'\t') places.push_back(i);
  }
  return places;
}

/// Where the misses stand in their list. The label and the commas may have any colour.
std::vector<size_t> placesOfMisses(const PrintedMessage& list, const std::u32string& misses) {
  const std::u32string& value = list.value();
  const size_t start = list.line.text.rfind(value);
  std::vector<size_t> places;
  for (size_t i = 0; i < value.size() && start != value.npos; ++i) {
    const bool inWord = (i > 0 && isLetter(value[i - 1])) || isLetter(value[i + 1]);
    if (!inWord && misses.find(uppercased(value[i])) != misses.npos) places.push_back(start + i);
  }
  return places;
}

std::optional<Fault> requireNoSpill(const Turn& turn, const PrintedMessage& said) {
  const Color color = said.line.colors.front();
  if (!said.line.inheritsColor || color == Color::Other) return std::nullopt;
  return Fault{turn.piece,
               fmt::format("{}, the {} of an earlier line ran on into \"{}\".", whenIn(turn),
                           colorName(color), said.text()),
               colorName(Color::Plain), colorName(color), "color-not-reset"};
}

// The course's sample colours the whole line, and its text only the letter.
std::optional<Fault> judgeAnnouncement(const Guess& step, const PrintedMessage& said,
                                       Color wanted) {
  std::vector<size_t> colored = visiblePlaces(said);
  std::erase_if(colored, [&](size_t place) {
    return said.line.colors[place] != wanted || !isLetter(said.line.text[place]);
  });
  const bool letterAlone = !said.value().empty() && colored.size() == 1 &&
                           uppercased(said.line.text[colored.front()]) == step.letter;
  if (letterAlone) return std::nullopt;
  return requireColor(step.turn, said, visiblePlaces(said), wanted, "the letter or the whole line");
}

// The status line may share the miss's red, and a program may colour other lines on purpose.
std::optional<Fault> judgeLine(const Guess& step, const PrintedMessage& said) {
  const Turn& turn = step.turn;
  switch (said.message) {
    case Message::Hit:
      return judgeAnnouncement(step, said, Color::Green);
    case Message::Miss:
      return judgeAnnouncement(step, said, Color::Red);
    case Message::WrongGuesses:
      return requireColor(turn, said, placesOfMisses(said, step.misses), Color::Blue,
                          "each letter in");
    case Message::Puzzle:
    case Message::Prompt:
      return requireNoSpill(turn, said);
    default:
      return std::nullopt;
  }
}

ClassicVerdict judgeColors(const PlayedScript& played) {
  ClassicVerdict verdict;
  for (const Guess& step : played.plainGuesses()) {
    for (const PrintedMessage& said : step.turn.messages) {
      verdict.cases += said.message == Message::Hit || said.message == Message::Miss ? 1 : 0;
      verdict.breach = judgeLine(step, said);
      if (verdict.breach) return verdict;
    }
  }
  return verdict;
}

}  // namespace

ClassicCheck colorsCheck() {
  return {
      .id = "classic-colors",
      .stage = Stage::Guessing,
      .title = "Green, red and blue are where they belong.",
      .explanation =
          "A hit is announced in green (ANSI 32) and a miss in red (31): the whole line, or the "
          "letter alone. Each listed miss is blue (34). A reset (0) keeps them out of the puzzle "
          "and the prompt. Bold and bright forms count, and no other check looks at colour.",
      .judge = judgeColors,
      .diagnoses = {
          {"color-missing", "leave out a colour", "Print the colour's ANSI code before the text."},
          {"wrong-color", "mix up the colours", "Compare your ANSI codes with the assignment's."},
          {"partly-colored", "colour only a part of the text",
           "Look at where the colour starts and where it is reset."},
          {"color-not-reset", "never switch a colour off",
           "A colour stays on until it is reset, even on later lines."}}};
}

}  // namespace hangjury::classic
