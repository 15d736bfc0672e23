#include "properties/classic/exercises/counts.h"

#include <algorithm>
#include <map>
#include <span>

#include "properties/classic/exercises/words.h"
#include "properties/classic/reading/alignment.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

// English, Slovak, Czech, Polish, German, French, Spanish, Portuguese and Italian. A star stands
// for any ending. These only sharpen a verdict: a tally in other words is judged by its numbers.
constexpr std::string_view kWordsForWon =
    "W WIN WINS WON VICTO* SOLVED VYHR* VYHI* VYHER VITAZ* VITEZ* UHAD* WYGRA* GEWONN* SIEG* GAGN* "
    "GANAD* VITORI* VINT* VITTORI*";
constexpr std::string_view kWordsForLost =
    "L LOSS LOSSES LOSES LOST DEFEAT* FAILED PREHR* PREHI* PROHR* PROHER NEUHAD* PRZEGRA* VERLOR* "
    "NIEDERLAG* PERDU* DEFAIT* PERDID* DERROT* PERSE SCONFITT*";
constexpr std::string_view kWordsOfAnyTally =
    "YOU YOUR HAVE AND OF OUT SO FAR ROUND* GAME* WORD* TIME* NUMBER TOTAL FINAL CURRENT SCORE "
    "STAT* RESULT* TALLY A SI Z ZO POCET KOL* SKORE CELK* DU HAST UND VON RUNDE* ET SUR MANCHE* "
    "PARTI* HAS Y DE RONDA*";

bool isListedIn(std::string_view list, const std::string& word) {
  return std::ranges::any_of(splitWords(list), [&](std::string entry) {
    if (!entry.ends_with('*')) return word == entry;
    entry.pop_back();
    return word.starts_with(entry);
  });
}

std::u32string_view between(std::u32string_view line, const Word& first, const Word& second) {
  return line.substr(first.end, second.start - first.end);
}

/// Without the parts of "66.7", "66,7 %" and "50%".
std::vector<Word> wordsAndWholeNumbers(const std::u32string& line) {
  constexpr size_t kMostDigits = 9;
  const std::vector<Word> all = wordsOn(line);
  const auto isPercentage = [&](const Word& word) {
    const size_t next = line.find_first_not_of(U' ', word.end);
    return next != line.npos && line[next] == U'%';
  };
  std::vector<Word> kept;
  for (size_t i = 0; i < all.size(); ++i) {
    const bool number = isNumber(all[i].text);
    if (number && i + 1 < all.size() && isNumber(all[i + 1].text)) {
      const std::u32string_view point = between(line, all[i], all[i + 1]);
      if (point == U"." || (point == U"," && isPercentage(all[i + 1]))) {
        ++i;
        continue;
      }
    }
    if (!number || (!isPercentage(all[i]) && all[i].text.size() <= kMostDigits))
      kept.push_back(all[i]);
  }
  return kept;
}

Count countAt(const std::u32string& line, const std::vector<Word>& words, size_t place) {
  const Word& number = words[place];
  Count count{.value = std::stoi(number.text),
              .before = line.substr(0, number.start),
              .after = line.substr(number.end)};
  if (count.before.ends_with(U" -")) {
    count.before.pop_back();
    count.value = -count.value;
  }
  const auto isText = [](const Word& word) { return !isNumber(word.text); };
  const auto stemOf = [](const Word& word) { return toUtf8(codePoints(word.text).substr(0, 3)); };
  const std::span earlier = std::span(words).first(place);
  const std::span later = std::span(words).subspan(place + 1);
  const auto previous = std::find_if(earlier.rbegin(), earlier.rend(), isText);
  const auto next = std::ranges::find_if(later, isText);
  count.context = (previous == earlier.rend() ? "" : stemOf(*previous)) + " " +
                  (next == later.end() ? "" : stemOf(*next));

  constexpr size_t kLongestJoint = std::string_view(" out of ").size();
  if (const auto total = std::ranges::find_if_not(later, isText); total != later.end()) {
    const std::u32string_view joint = between(line, number, *total);
    if (joint.size() <= kLongestJoint && joint.find_first_of(U":,;|=") == joint.npos)
      count.outOf = std::stoi(total->text);
  }
  return count;
}

/// The words of one clause, such as "won 3 and lost 2", name its numbers in their order.
void label(std::span<Count> counts, std::span<const Word> clause) {
  std::vector<Outcome> named;
  bool plain = true;
  for (const Word& word : clause) {
    if (isListedIn(kWordsForWon, word.text)) {
      named.push_back(Outcome::Won);
    } else if (isListedIn(kWordsForLost, word.text)) {
      named.push_back(Outcome::Lost);
    } else {
      plain = plain && (isNumber(word.text) || isListedIn(kWordsOfAnyTally, word.text));
    }
  }
  const bool withTotal = named.size() == 1 && counts.size() == 2 && counts[0].outOf;
  if (named.size() != counts.size() && !withTotal) return;
  for (size_t i = 0; i < named.size(); ++i) {
    counts[i].label = named[i];
    counts[i].plainlyLabelled = plain;
  }
}

/// A line in the course's own words says which number is which, whatever its language.
void labelByWording(std::vector<Count>& counts, const std::u32string& line,
                    const Wording& wording) {
  if (!MessageShape(wording, Message::Tally).fitExactly(line)) return;
  std::vector<Outcome> named;
  for (const MessagePart& part : wording.parts(Message::Tally)) {
    if (part.value >= 0) named.push_back(part.value == 0 ? Outcome::Won : Outcome::Lost);
  }
  for (size_t i = 0; named.size() == counts.size() && i < named.size(); ++i) {
    counts[i].label = named[i];
    counts[i].plainlyLabelled = true;
  }
}

}  // namespace

std::vector<Count> countsOn(const std::u32string& line, const Wording& wording) {
  const std::vector<Word> words = wordsAndWholeNumbers(line);
  std::vector<Count> counts;
  std::map<std::string, int> timesSeen;
  size_t firstWord = 0;
  size_t firstCount = 0;
  for (size_t place = 0; place < words.size(); ++place) {
    if (isNumber(words[place].text)) {
      Count& count = counts.emplace_back(countAt(line, words, place));
      count.context += std::to_string(timesSeen[count.context]++);
    }
    const bool endsClause =
        place + 1 == words.size() ||
        between(line, words[place], words[place + 1]).find_first_of(U",;.!?|()[]\u2502\u2551") !=
            line.npos;
    if (!endsClause) continue;
    label(std::span(counts).subspan(firstCount),
          std::span(words).subspan(firstWord, place + 1 - firstWord));
    firstWord = place + 1;
    firstCount = counts.size();
  }
  labelByWording(counts, line, wording);
  return counts;
}

}  // namespace hangjury::classic
