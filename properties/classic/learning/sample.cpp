#include "properties/classic/learning/sample.h"

#include <algorithm>

#include "properties/classic/reading/own_message.h"
#include "reference/classic/letters.h"
#include "reference/classic/round.h"
#include "reference/support/encoding.h"

namespace hangjury::classic {
namespace {

SampleLine sampleLineOf(const ScreenLine& line, std::u32string_view secret, char32_t guess) {
  std::u32string pattern = patternOf(line.text);
  if (const size_t at = uppercased(pattern).find(secret); at != pattern.npos) {
    return {line, pattern.replace(at, secret.size(), 1, kFirstValue), true};
  }
  for (const size_t place : placesOfLetter(pattern, guess)) pattern[place] = kFirstValue;
  return {line, pattern};
}

}  // namespace

Sample::Sample(TrialGames& games, const std::vector<std::string>& typed, int rounds,
               std::u32string_view secret)
    : run_(games.play(toUtf8(secret), typed, rounds)) {
  for (const std::vector<ScreenLine>& piece : screenOf(run_.output)) {
    const char32_t guess = turns_.empty() ? 0 : letterIn(typed.at(turns_.size() - 1));
    SampleTurn& turn = turns_.emplace_back();
    for (const ScreenLine& line : piece) turn.push_back(sampleLineOf(line, secret, guess));
  }
  const auto tellsSecret = [](const SampleTurn& turn) {
    return std::ranges::any_of(turn, &SampleLine::tellsSecret);
  };
  const bool ended = run_.ending == Ending::Finished || run_.ending == Ending::Exit;
  // A command's stack trace is a part of its output, but no message.
  if (run_.brokeDown() && !ended && !tellsSecret(turns_.back())) turns_.back().clear();

  const bool alwaysTells = turns_.size() > 1 && tellsSecret(turns_[1]);
  roundLength_ = ended ? run_.linesRead() : turns_.size();
  for (size_t lines = turns_.size() - 1; lines > 0 && !alwaysTells; --lines) {
    if (tellsSecret(turns_[lines])) roundLength_ = lines;
  }
  turns_.emplace_back();
}

std::optional<Stretch> puzzleIn(const std::u32string& text) {
  for (const char32_t blank : kBlanks) {
    const std::u32string blanks = codePoints(spaced(std::u32string(kSampleSecret.size(), blank)));
    const size_t at = text.find(blanks);
    if (at != text.npos && std::ranges::count(text, blank) < 2 * std::ssize(kSampleSecret)) {
      return at == 0 ? std::nullopt : std::optional(Stretch{at, at + blanks.size()});
    }
  }
  const bool spacedOtherwise = std::ranges::count(text, U'_') == std::ssize(kSampleSecret) &&
                               std::ranges::any_of(text.substr(0, text.find(U'_')), isLetter);
  if (!spacedOtherwise) return std::nullopt;
  return Stretch{text.find(U'_'), text.rfind(U'_') + 1};
}

std::optional<Stretch> missListIn(const std::u32string& text) {
  const std::u32string misses = codePoints(kSampleMisses.substr(0, 3));
  if (const size_t at = text.find(misses); at != text.npos) return Stretch{at, at + misses.size()};
  std::vector<size_t> places;
  for (const char32_t letter : misses + kSampleSecret.back()) {
    const std::vector<size_t> found = placesOfLetter(text, letter);
    if (!found.empty()) places.push_back(found.back());
    if (found.empty() && letter != kSampleSecret.back()) return std::nullopt;
  }
  // Brackets and a stray comma belong to the list, whose form is judged, and not to its label.
  Stretch list{std::ranges::min(places), std::ranges::max(places) + 1};
  if (list.start > 0 && text[list.start - 1] == U'[') --list.start;
  list.end = std::min(text.find_first_not_of(U",]", list.end), text.size());
  return list;
}

std::optional<Stretch> growingPhraseIn(const std::u32string& first, const std::u32string& middle,
                                       const std::u32string& last) {
  const size_t shared = std::ranges::mismatch(first, last).in1 - first.begin();
  const std::u32string ending = first.substr(shared);
  const bool grows = shared > 0 && first.size() < middle.size() && middle.size() < last.size() &&
                     middle.ends_with(ending) && last.ends_with(ending) &&
                     last.starts_with(middle.substr(0, middle.size() - ending.size()));
  if (!grows) return std::nullopt;
  const size_t end = last.size() - ending.size();
  const bool listsGuesses = std::ranges::none_of(last.substr(shared, end - shared), [](char32_t c) {
    return isLetter(c) && codePoints(kSampleMisses).find(uppercased(c)) == std::u32string::npos;
  });
  if (listsGuesses) return std::nullopt;
  const size_t labelEnd = last.find_last_of(U" \t:=>[(\"'\uFF1A", shared - 1) + 1;
  return Stretch{last.find_first_not_of(U' ', labelEnd), end};
}

}  // namespace hangjury::classic
