#include "properties/reflection.h"

#include <fmt/format.h>

#include <algorithm>

#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Numbering, bullets and Markdown marks hold no letter.
size_t countWords(std::string_view text) {
  return std::ranges::count_if(splitWords(text), [](const std::string& word) {
    return std::ranges::any_of(
        word, [](char byte) { return (byte >= 'a' && byte <= 'z') || (byte & 0xC0) == 0xC0; });
  });
}

/// Courses word the four questions in their own ways, so they are known by their subjects.
bool isSetQuestion(std::string_view sentence) {
  constexpr std::string_view kSubjects[] = {"learn",     "enjoy",    "like", "hard",
                                            "difficult", "challeng", "help", "useful"};
  return sentence.ends_with('?') && countWords(sentence) <= 25 &&
         std::ranges::any_of(kSubjects, [&](std::string_view subject) {
           return sentence.find(subject) != std::string_view::npos;
         });
}

}  // namespace

CheckInfo reflectionCheck() {
  return {"reflection", "reflection", "A paragraph of reflection is handed in.",
          "A text file with \"reflection\" in its name answers four questions: what you learned, "
          "what you enjoyed, what was hard and what was helpful. The grader counts its words, the "
          "questions aside; what it says is for a person to read."};
}

size_t countAnswerWords(std::string_view text) {
  const std::string lower = lowercased(text);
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
  }
  return finding;
}

}  // namespace hangjury
