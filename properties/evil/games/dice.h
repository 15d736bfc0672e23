#pragma once

#include <rapidcheck/Random.h>

#include <utility>

namespace hangjury::evil {

/// Draws straight from RapidCheck's random source. Its combinators cost microseconds a letter,
/// which for a thousand games is as long as playing them.
class Dice {
 public:
  explicit Dice(const rc::Random& random) : random_(random) {}

  /// From `low` to `high`, both included; the range is under 65,536.
  int between(int low, int high) {
    if (draws_++ % 2 == 0) bits_ = random_.next();
    const uint64_t draw = std::exchange(bits_, bits_ >> 32) & 0xFFFF'FFFF;
    return low + static_cast<int>(draw * (high - low + 1) >> 32);
  }

  /// In the same range, with small values more likely.
  int mostlyLow(int low, int high) { return between(low, between(low, high)); }

  bool chance(int percent) { return between(1, 100) <= percent; }

  template <typename Sequence>
  auto oneOf(const Sequence& choices) {
    return choices[between(0, static_cast<int>(std::size(choices)) - 1)];
  }

  template <typename Sequence>
  Sequence shuffled(Sequence items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) {
      std::swap(items[i], items[between(0, i)]);
    }
    return items;
  }

 private:
  rc::Random random_;
  uint64_t bits_ = 0;
  unsigned draws_ = 0;
};

}  // namespace hangjury::evil
