#pragma once

#include <set>
#include <string>
#include <string_view>

namespace hangjury::classic {

constexpr int kMissesToLose = 10;

enum class Reply { Invalid, Repeated, Hit, Miss };

/// The rules of one round, without any input or output.
class Round {
 public:
  /// With `ignoreAccents`, `L` and `Ľ` are the same guess and reveal each other.
  explicit Round(std::string_view phrase, bool ignoreAccents = false);

  /// Plays one typed line. Spaces around the letter do not matter.
  Reply guess(std::string_view line);

  bool won() const;
  bool lost() const { return misses_.size() >= kMissesToLose; }

  /// The phrase in upper case.
  std::string secret() const;

  /// Such as `S _ _ _`.
  std::string puzzle() const;

  /// In the order they were guessed.
  const std::u32string& misses() const { return misses_; }

 private:
  /// Letters with the same key count as the same letter.
  char32_t keyOf(char32_t letter) const;
  bool isHidden(char32_t character) const;

  std::u32string secret_;
  bool ignoreAccents_;
  std::set<char32_t> guessedKeys_;
  std::u32string misses_;
};

/// The letter that a typed line holds, in upper case; 0 unless it holds one letter and no more.
char32_t letterIn(std::string_view line);

/// The characters with one space between each two.
std::string spaced(std::u32string_view characters);

}  // namespace hangjury::classic
