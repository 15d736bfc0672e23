#include "harness/reports/html/grammar.h"

#include <algorithm>
#include <initializer_list>

#include "reference/support/strings.h"

namespace hangjury {
namespace {

bool isOneOfWords(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

std::string thirdPerson(const std::string& verb) {
  if (verb == "are") return "is";
  if (verb == "have") return "has";
  if (verb.empty() || isOneOfWords(verb, {"can", "cannot", "may", "must"})) return verb;
  for (const char* ending : {"s", "sh", "ch", "x", "z", "o"}) {
    if (verb.ends_with(ending)) return verb + "es";
  }
  const bool consonantAndY = verb.size() > 1 && verb.ends_with('y') &&
                             std::string_view("aeiou").find(verb[verb.size() - 2]) == verb.npos;
  return consonantAndY ? verb.substr(0, verb.size() - 1) + "ies" : verb + "s";
}

}  // namespace

std::string inTheSingular(std::string_view mistake) {
  std::vector<std::string> words = split(mistake, ' ');
  size_t verb = 0;
  while (verb < words.size() && isOneOfWords(words[verb], {"always", "never", "only", "still"})) {
    ++verb;
  }
  // After "do not", further verbs stay as they are.
  const bool auxiliary = verb < words.size() && words[verb] == "do";
  for (size_t i = verb; i < words.size(); ++i) {
    // "copy or wrap the words" has a second verb; further on, only a sure verb is taken for one.
    const bool second =
        i > verb && !auxiliary && isOneOfWords(words[i - 1], {"and", "or"}) &&
        (i == verb + 2 || isOneOfWords(words[i], {"keep", "leave", "lose", "read", "refuse"}));
    if (i == verb || second) words[i] = thirdPerson(words[i]);
  }
  return join(words, " ");
}

}  // namespace hangjury
