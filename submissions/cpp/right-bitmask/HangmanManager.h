#pragma once

#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

namespace bitmask {

/// Evil Hangman without maps of strings. A word's family is the bit mask of the places where the
/// guess stands in it. Families are only counted, and the words of the others erased in place.
class HangmanManager {
 public:
  HangmanManager(const std::vector<std::string>& dictionary, int length, int max)
      : length_(length), guessesLeft_(max) {
    if (length < 1 || max < 0) throw std::invalid_argument("bad length or max");
    for (const std::string& word : dictionary) {
      if (word.size() == length_) words_.insert(words_.end(), word);
    }
    if (words_.empty()) return;
    pattern_.assign(2 * length_ - 1, ' ');
    for (size_t place = 0; place < length_; ++place) pattern_[2 * place] = '-';
  }

  const std::set<std::string>& words() const { return words_; }
  int guessesLeft() const { return guessesLeft_; }
  const std::set<char>& guesses() const { return guesses_; }

  const std::string& pattern() const {
    if (words_.empty()) throw std::logic_error("no word is possible");
    return pattern_;
  }

  int record(char guess) {
    if (guessesLeft_ < 1 || words_.empty()) throw std::logic_error("the game is over");
    if (!guesses_.insert(guess).second) throw std::invalid_argument("already guessed");
    keepLargestFamily(guess);
    int hits = 0;
    for (size_t place = 0; place < length_; ++place) {
      if ((*words_.begin())[place] != guess) continue;
      pattern_[2 * place] = guess;
      ++hits;
    }
    if (hits == 0) --guessesLeft_;
    return hits;
  }

 private:
  /// The first place is the highest bit, so masks sort as their patterns do.
  using Mask = uint64_t;

  /// A word too long for one mask is taken a stretch at a time.
  static constexpr size_t kStretch = 32;

  void keepLargestFamily(char guess) {
    const std::vector<Mask> families = familiesOf(guess);
    std::unordered_map<Mask, size_t> sizes;
    for (const Mask family : families) ++sizes[family];
    Mask kept = 0;
    size_t keptSize = 0;
    for (const auto& [family, size] : sizes) {
      if (size > keptSize || (size == keptSize && family < kept)) kept = family, keptSize = size;
    }
    auto word = words_.begin();
    for (const Mask family : families) word = family == kept ? std::next(word) : words_.erase(word);
  }

  /// For each word in order, a number that stands for its family.
  std::vector<Mask> familiesOf(char guess) const {
    std::vector<Mask> masks(words_.size());
    for (size_t start = 0; start < length_; start += kStretch) {
      if (start > 0) replaceByRanks(masks);
      const size_t end = length_ - start < kStretch ? length_ : start + kStretch;
      Mask* mask = masks.data();
      for (const std::string& word : words_) {
        const char* letters = word.data();
        Mask bits = *mask;
        for (size_t place = start; place < end; ++place)
          bits = bits << 1 | (letters[place] == guess);
        *mask++ = bits;
      }
    }
    return masks;
  }

  /// Makes room for another stretch, and keeps the masks' order.
  static void replaceByRanks(std::vector<Mask>& masks) {
    std::unordered_map<Mask, Mask> ranks;
    for (const Mask mask : std::set<Mask>(masks.begin(), masks.end())) {
      ranks.emplace(mask, ranks.size());
    }
    for (Mask& mask : masks) mask = ranks[mask];
  }

  size_t length_;
  int guessesLeft_;
  std::set<std::string> words_;
  std::set<char> guesses_;
  std::string pattern_;
};

}  // namespace bitmask
