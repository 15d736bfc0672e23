#include "properties/evil/reflection.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// A script that is written without spaces, and about how many characters make a word in it.
struct UnspacedScript {
  char32_t first;
  char32_t last;
  double wordLength;
};

constexpr UnspacedScript kUnspacedScripts[] = {
    {0x0E00, 0x109F, 4},     // Thai, Lao, Tibetan and Burmese
    {0x1780, 0x17FF, 4},     // Khmer
    {0x3040, 0x30FF, 2},     // Japanese kana
    {0x3400, 0x9FFF, 1.5}};  // Chinese characters

/// Numbering, bullets and Markdown marks hold no letter.
size_t countWords(std::string_view text) {
  double words = 0;
  for (const std::string& run : splitWords(text)) {
    double estimate = 0;
    for (const char32_t point : codePoints(run)) {
      if (point >= 0x80 || (point >= 'a' && point <= 'z')) estimate = std::max(estimate, 1.0);
      for (const auto& [first, last, wordLength] : kUnspacedScripts) {
        if (point >= first && point <= last) estimate += 1 / wordLength;
      }
    }
    words += estimate;
  }
  return static_cast<size_t>(words);
}

/// Whether much text stands between two spaces that is neither English nor one long word: another
/// script without spaces, or one that was saved in an encoding that we do not read.
bool hasUncountableRun(std::string_view text) {
  constexpr int kLongerThanAnyWord = 30;
  return std::ranges::any_of(splitWords(text), [](const std::string& run) {
    return std::ranges::count_if(codePoints(run), [](char32_t point) { return point >= 0x80; }) >
           kLongerThanAnyWord;
  });
}

/// Courses word the four questions in their own ways, so they are known by their subjects.
bool isSetQuestion(std::string_view sentence) {
  constexpr std::string_view kSubjects[] = {"learn",    "enjoy", "like",   "hard", "difficult",
                                            "challeng", "help",  "useful", "学",   "喜欢",
                                            "楽",       "难",    "難",     "帮助", "役"};
  return sentence.ends_with('?') && countWords(sentence) <= 25 &&
         std::ranges::any_of(kSubjects, [&](std::string_view subject) {
           return sentence.find(subject) != std::string_view::npos;
         });
}

}  // namespace

CheckInfo reflectionCheck() {
  return {"reflection", "reflection", "A paragraph of reflection is handed in.",
          "A text file with \"reflection\" in its name answers four questions: what you "
          "learned, what you enjoyed, what was hard and what was helpful. The grader counts its "
          "words, the questions aside; what it says is for a person to read."};
}

size_t countAnswerWords(std::string_view text) {
  std::string lower = lowercased(text);
  for (const auto& [wide, plain] :
       {std::pair("\u00A0", " "), std::pair("。", ". "), std::pair("？", "? ")}) {
    lower = replaceAll(lower, wide, plain);
  }
  size_t words = 0;
  size_t start = 0;
  for (size_t end = 1; end <= lower.size(); ++end) {
    const bool stops = std::string_view(".!?").find(lower[end - 1]) != std::string_view::npos &&
                       (end == lower.size() || lower[end] < 'a' || lower[end] > 'z');
    if (!stops && lower[end - 1] != '\n' && end < lower.size()) continue;
    const std::string_view sentence = std::string_view(lower).substr(start, end - start);
    words += isSetQuestion(sentence) ? 0 : countWords(sentence);
    start = end;
  }
  return words;
}

Finding judgeReflection(std::string_view file, std::string_view text, size_t leastWords) {
  const size_t words = countAnswerWords(text);
  Finding finding =
      findingFor(reflectionCheck(), words >= leastWords ? Status::Pass : Status::Fail);
  finding.cases = 1;
  if (finding.status == Status::Fail) {
    finding.message = fmt::format("{} has {} besides the questions; it needs {} or more.", file,
                                  counted(words, "word"), leastWords);
    if (hasUncountableRun(text)) {
      finding.status = Status::Blocked;
      finding.message = fmt::format(
          "The words of {} cannot be counted. If it is not saved as UTF-8, save it so, "
          "or ask a person to read it.",
          file);
    }
  }
  return finding;
}

}  // namespace hangjury
