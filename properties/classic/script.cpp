#include "properties/classic/script.h"

#include <rapidcheck/Random.h>

#include <algorithm>

#include "reference/classic/round.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

constexpr std::string_view kPangram = "THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG";
constexpr size_t kLastSafeMiss = kMissesToLose - 1;

/// The letters of the alphabet that are in the phrase, or those that are not.
std::string lettersWhere(bool present, std::string_view phrase) {
  std::string letters;
  std::ranges::copy_if(kAlphabet, std::back_inserter(letters), [&](char letter) {
    return (phrase.find(letter) != phrase.npos) == present;
  });
  return letters;
}

/// Makes the `ordinal`th script of a focus. The ordinal picks the kind of game; chance fills it in.
class ScriptMaker {
 public:
  ScriptMaker(const rc::Random& random, size_t ordinal) : random_(random), ordinal_(ordinal) {}

  Script draw(Focus focus) {
    if (focus == Focus::Invalid) return withInvalidLines();
    if (focus == Focus::Repeat) return withRepeats();
    if (focus == Focus::Case) return withLowerCase();
    return focus == Focus::Rounds ? withRounds() : plain();
  }

 private:
  /// Even ordinals are won, every other one after nine misses; odd ones are lost.
  Script plain() {
    const std::string secret = plainSecret();
    if (ordinal_ % 2 == 1) return {Focus::Plain, secret, 1, losing(secret, ordinal_ % 8 != 3)};
    const size_t misses = ordinal_ % 4 == 0 ? kLastSafeMiss : below(kLastSafeMiss);
    return {Focus::Plain, secret, 1, winning(secret, ordinal_ == 2 ? 0 : misses)};
  }

  std::string plainSecret() {
    if (ordinal_ == 6) return std::string(kPangram);
    if (ordinal_ == 7 || ordinal_ == 14) return word(1);
    if (ordinal_ % 8 == 4) return shuffled(std::string(kAlphabet)).substr(0, 3 + below(10));
    return ordinal_ % 4 == 0 || ordinal_ % 4 == 3 ? wordWithDoubles() : phrase();
  }

  Script withInvalidLines() {
    const std::string digit = oneOf("0123456789");
    const std::string secret =
        ordinal_ % 2 == 0 ? wordWithDoubles() : word(2) + digit + "-" + word(2);
    Script script{Focus::Invalid, secret, 1, nearThing(secret)};
    const std::string absent = shuffled(lettersWhere(false, secret));
    const std::vector<std::string> lines{
        "", digit, "-", oneOf("?!*_.+"), oneOf("@[`{"), secret.substr(0, 2), absent.substr(0, 2)};
    for (const std::string& line : lines) insertBeforeEnd(script.typed, 0, line);
    script.typed.insert(script.typed.begin() + kLastSafeMiss + lines.size(),
                        lines[below(lines.size())]);
    return script;
  }

  Script withRepeats() {
    const std::string secret = wordWithDoubles();
    Script script{Focus::Repeat, secret, 1, nearThing(secret)};
    for (const bool hit : {true, false, true, false}) {
      std::vector<size_t> places;
      for (size_t i = 0; i + 1 < script.typed.size(); ++i) {
        if ((secret.find(script.typed[i]) != secret.npos) == hit) places.push_back(i);
      }
      const size_t first = places.at(below(places.size()));
      insertBeforeEnd(script.typed, first + 1, script.typed[first]);
    }
    // Once straight away, and once on the last guess.
    script.typed.insert(script.typed.begin() + 1, std::string(script.typed.front()));
    script.typed.insert(script.typed.end() - 1, std::string(script.typed.front()));
    return script;
  }

  /// Lower case in the guesses or in the dictionary, but not both, which tells the two apart.
  Script withLowerCase() {
    Script script = withRepeats();
    script.focus = Focus::Case;
    const bool throughout = ordinal_ % 4 < 2;
    if (ordinal_ % 2 == 1) {
      const size_t kept = throughout ? 0 : 1;
      script.phrase = script.phrase.substr(0, kept) + lowercased(script.phrase.substr(kept));
      return script;
    }
    // The second line repeats the first, so one of the two keeps its case.
    const size_t kept = throughout ? 1 : 0;
    for (size_t i = 0; i < script.typed.size(); ++i) {
      if (i != kept && (throughout || i == 1 || below(2) == 0))
        script.typed[i] = lowercased(script.typed[i]);
    }
    return script;
  }

  Script withRounds() {
    constexpr std::array<std::string_view, 4> kOutcomes{"WL", "LWW", "WWL", "LL"};
    const std::string_view outcomes = kOutcomes[ordinal_ % kOutcomes.size()];
    Script script{Focus::Rounds, wordWithDoubles(), static_cast<int>(outcomes.size())};
    for (const char outcome : outcomes) {
      std::ranges::copy(outcome == 'W' ? winning(script.phrase, 1 + below(5))
                                       : losing(script.phrase, true, kMissesToLose),
                        std::back_inserter(script.typed));
    }
    return script;
  }

  std::vector<std::string> winning(std::string_view secret, size_t misses) {
    const std::string hits = shuffled(lettersWhere(true, secret));
    const std::string absent = shuffled(lettersWhere(false, secret)).substr(0, misses);
    return oneALine(shuffled(hits.substr(1) + absent) + hits[0]);
  }

  /// By default with misses to spare, which show how late a late loss comes.
  std::vector<std::string> losing(std::string_view secret, bool withHits,
                                  size_t misses = kMissesToLose + 2) {
    const std::string hits = shuffled(lettersWhere(true, secret)).substr(1);
    const std::string absent = shuffled(lettersWhere(false, secret)).substr(0, misses);
    return oneALine(shuffled((withHits ? hits : "") + absent.substr(0, kLastSafeMiss)) +
                    absent.substr(kLastSafeMiss));
  }

  /// A round that is decided by its last line, with no miss to spare.
  std::vector<std::string> nearThing(std::string_view secret) {
    return ordinal_ / 2 % 2 == 0 ? winning(secret, kLastSafeMiss)
                                 : losing(secret, true, kMissesToLose);
  }

  void insertBeforeEnd(std::vector<std::string>& typed, size_t from, std::string line) {
    typed.insert(typed.begin() + from + below(typed.size() - from), std::move(line));
  }

  /// Draws on few enough letters to leave twelve misses.
  std::string word(size_t length) {
    if (letters_.empty()) letters_ = shuffled(std::string(kAlphabet)).substr(0, 4 + below(10));
    std::string text;
    while (text.size() < length) text += oneOf(letters_);
    return text;
  }

  /// Has a letter twice in a row and once more apart, and a first and last letter of their own.
  std::string wordWithDoubles() {
    const std::string middle = word(below(5));
    return letters_.substr(0, 2) + letters_[1] + middle + letters_[2] + letters_[1] + letters_[3];
  }

  std::string phrase() {
    std::vector<std::string> words{word(1 + below(6)), word(1 + below(4))};
    if (ordinal_ % 8 != 1) {
      words[0] += oneOf("-'") + word(1 + below(3));
      words.insert(words.begin() + below(3), std::to_string(below(2030)));
      for (size_t more = below(ordinal_ % 8); more > 0; --more) words.push_back(word(1 + below(8)));
      words[below(words.size())] += oneOf(",.!?&");
    }
    return join(words, " ");
  }

  size_t below(size_t bound) { return random_.next() % bound; }

  std::string oneOf(std::string_view characters) { return {characters[below(characters.size())]}; }

  std::string shuffled(std::string text) {
    for (size_t size = text.size(); size > 1; --size) std::swap(text[size - 1], text[below(size)]);
    return text;
  }

  rc::Random random_;
  size_t ordinal_;
  std::string letters_;
};

}  // namespace

std::vector<Script> generateScripts(uint64_t seed, size_t batches) {
  using enum Focus;
  constexpr std::array<Focus, kScriptsPerBatch> kBatch{Plain,  Plain, Invalid, Plain,
                                                       Repeat, Case,  Rounds,  Plain};
  rc::Random random(seed);
  std::map<Focus, size_t> made;
  std::vector<Script> scripts;
  while (scripts.size() < batches * kBatch.size()) {
    const Focus focus = kBatch[scripts.size() % kBatch.size()];
    scripts.push_back(ScriptMaker(random.split(), made[focus]++).draw(focus));
    random = rc::Random(random.next());
  }
  return scripts;
}

std::vector<std::string> oneALine(std::string_view letters, size_t times) {
  std::vector<std::string> lines;
  for (size_t i = 0; i < times * letters.size(); ++i)
    lines.emplace_back(1, letters[i % letters.size()]);
  return lines;
}

}  // namespace hangjury::classic
