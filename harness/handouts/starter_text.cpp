#include "harness/handouts/starter_text.h"

#include <fmt/format.h>

#include "harness/handouts/course_rules.h"
#include "reference/classic/wording.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string tieRuleInWords(TieRule rule) {
  switch (rule) {
    case TieRule::FirstPattern:
      return "In a tie, keeps the family whose pattern sorts first (a dash sorts before any "
             "letter).";
    case TieRule::FewestRevealed:
      return "In a tie, keeps the family that reveals the fewest letters, then the first pattern.";
    case TieRule::Any:
      break;
  }
  return "In a tie, keeps any one of the largest families.";
}

/// What goes between double quotes, in Java, C++ and Python alike.
std::string inStringLiteral(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped +=
        static_cast<unsigned char>(c) < ' ' ? fmt::format("\\{:03o}", int{c}) : std::string(1, c);
  }
  return escaped;
}

std::string gradingInWords(const Syllabus& syllabus, const std::string& language) {
  const Rubric& rubric = syllabus.rubric;
  std::string text = "Points: " + describePoints(pointsByGroup(syllabus, language)) + ".";
  if (syllabus.wants("reflection")) {
    text +=
        fmt::format("\nThe reflection needs {} or more.", counted(rubric.reflectionWords, "word"));
  }
  if (!languageNamed(language).hasStyle) return text;
  if (syllabus.wants("style-method-length")) {
    text += fmt::format("\nA method may have {} at most.",
                        counted(rubric.style.maxMethodLines, "line"));
  }
  if (syllabus.wants("style-features")) {
    text += "\nDo not use: " + join(rubric.style.forbidden, ", ") + ".";
  }
  return text;
}

Blanks classicMessages(const Rubric& rubric) {
  using classic::Message;
  const classic::Wording wording(classic::SpokenLanguage::English, rubric.wording);
  return {{"ROUND", wording.say(Message::Round, {"1", "10"})},
          {"PUZZLE", wording.say(Message::Puzzle, {"S _ _ _"})},
          {"WRONG_GUESSES", wording.say(Message::WrongGuesses, {"A, B"})},
          {"NONE", wording.say(Message::None)},
          {"PROMPT", wording.say(Message::Prompt)},
          {"INVALID", wording.say(Message::Invalid)},
          {"REPEATED", wording.say(Message::Repeated)},
          {"HIT", wording.say(Message::Hit, {"S"})},
          {"MISS", wording.say(Message::Miss, {"X"})},
          {"STATUS", wording.say(Message::Status, {wording.phraseAfter(3)})},
          {"PHRASE", wording.say(Message::Phrase)},
          {"WON", wording.say(Message::Won, {"SNOW"})},
          {"LOST", wording.say(Message::Lost, {"SNOW"})},
          {"GOODBYE", wording.say(Message::Goodbye)}};
}

}  // namespace

Blanks ruleBlanks(const Syllabus& syllabus, const std::string& language) {
  const Rubric& rubric = syllabus.rubric;
  Blanks blanks{{"TIE_RULE", tieRuleInWords(rubric.contract.tieRule)},
                {"PATTERN", join({"-", "o", "o", "-"}, rubric.contract.separator)},
                {"WELCOME", inStringLiteral(rubric.welcome)},
                {"POINTS", gradingInWords(syllabus, language)}};
  if (rubric.assignment == "classic") blanks.merge(classicMessages(rubric));
  return blanks;
}

}  // namespace hangjury
