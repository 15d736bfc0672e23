#include "properties/classic/reading/alignment.h"

#include <algorithm>

#include "reference/classic/letters.h"
#include "reference/support/encoding.h"

namespace hangjury::classic {
namespace {

constexpr int kMissingValue = 4;

char32_t folded(char32_t character) { return uppercased(withoutAccent(character)); }

bool isDigit(char32_t character) { return character >= U'0' && character <= U'9'; }

int slipCost(char32_t character) {
  if (character == U' ') return 1;
  return isLetter(character) || isDigit(character) || character == U'_' ? kLetterSlip : 2;
}

/// A wrong encoding turns an accented letter into one of these.
bool isGarbled(char32_t character) { return character == U'?' || character == U'\uFFFD'; }

/// The cheapest way found to account for the start of a line, and where its values lie.
struct PartialFit {
  int cost = 0;
  std::array<std::pair<size_t, size_t>, 2> spans{};

  PartialFit plus(int more) const { return {cost + more, spans}; }
};

/// Of two equally cheap fits, the one already held stays.
void keepCheaper(PartialFit& held, const PartialFit& other) {
  if (other.cost < held.cost) held = other;
}

}  // namespace

MessageShape::MessageShape(const Wording& wording, Message message) : message_(message) {
  int letters = 0;
  for (const MessagePart& part : wording.parts(message)) {
    if (part.value >= 0) slots_.push_back({.value = part.value});
    if (slots_.empty()) opening_ = codePoints(part.text);
    for (const char32_t character : codePoints(part.text)) {
      slots_.push_back({character, folded(character)});
      letters += isLetter(character) ? 1 : 0;
    }
  }
  tolerance_ = letters * kLetterSlip / 3 + kLetterSlip;
}

bool MessageShape::canHold(char32_t character) const {
  if (message_ == Message::Round || message_ == Message::Tally)
    return isDigit(character) || character == U'-';
  return longestValue() > 1 || isLetter(character) || isDigit(character);
}

size_t MessageShape::longestValue() const {
  return message_ == Message::Hit || message_ == Message::Miss ? 1 : std::u32string::npos;
}

bool MessageShape::fitFrom(size_t slot, std::u32string_view rest, Alignment& alignment) const {
  for (; slot < slots_.size() && slots_[slot].value < 0; ++slot) {
    if (!rest.starts_with(slots_[slot].character)) return false;
    rest.remove_prefix(1);
  }
  if (slot == slots_.size()) return rest.find_first_not_of(U" \t") == rest.npos;

  size_t size = 0;
  while (size < std::min(rest.size(), longestValue()) && canHold(rest[size])) ++size;
  for (; size > 0; --size) {
    alignment.values.at(slots_[slot].value) = rest.substr(0, size);
    if (fitFrom(slot + 1, rest.substr(size), alignment)) return true;
  }
  return false;
}

std::optional<Alignment> MessageShape::fitExactly(std::u32string_view line) const {
  Alignment alignment{.exact = true};
  return fitFrom(0, line, alignment) ? std::optional(alignment) : std::nullopt;
}

// Edit distance, in which a value takes in any characters it can hold for nothing.
std::optional<Alignment> MessageShape::fitRoughly(std::u32string_view line) const {
  std::u32string plain;
  std::vector<int> costs;
  std::vector<PartialFit> row(1);
  for (const char32_t character : line) {
    plain += folded(character);
    costs.push_back(slipCost(character));
    row.push_back(row.back().plus(costs.back()));
  }

  for (const Slot& slot : slots_) {
    const int dropped = slot.value < 0 ? slipCost(slot.character) : kMissingValue;
    std::vector<PartialFit> next{row[0].plus(dropped)};
    std::optional<PartialFit> open;  // The best fit whose value reaches this far.
    for (size_t end = 1; end <= line.size(); ++end) {
      PartialFit best = row[end].plus(dropped);
      if (slot.value < 0) {
        const bool same =
            plain[end - 1] == slot.folded || (slot.character > 0x7F && isGarbled(line[end - 1]));
        keepCheaper(best, row[end - 1].plus(same ? 0 : std::max(dropped, costs[end - 1])));
      } else if (canHold(line[end - 1])) {
        if (!open || longestValue() == 1 || row[end - 1].cost < open->cost) {
          open = row[end - 1];
          open->spans.at(slot.value).first = end - 1;
        }
        open->spans.at(slot.value).second = end;
        keepCheaper(best, *open);
      } else {
        open.reset();
      }
      keepCheaper(best, next.back().plus(costs[end - 1]));
      next.push_back(best);
    }
    row = std::move(next);
    if (std::ranges::min(row, {}, &PartialFit::cost).cost > tolerance_) return std::nullopt;
  }

  if (row.back().cost > tolerance_) return std::nullopt;
  Alignment alignment{.distance = row.back().cost};
  for (size_t i = 0; i < alignment.values.size(); ++i) {
    const auto [start, end] = row.back().spans[i];
    alignment.values[i] = line.substr(start, end - start);
  }
  return alignment;
}

}  // namespace hangjury::classic
