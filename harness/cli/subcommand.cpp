#include "harness/cli/subcommand.h"

#include <fmt/format.h>

#include "reference/support/input_error.h"
#include "reference/support/numbers.h"

namespace hangjury {
namespace {

template <typename Number>
Number numberBetween(std::string_view option, std::string_view text, Number least, Number most) {
  const std::optional<Number> number = parseNumber<Number>(text);
  if (!number || !(*number >= least && *number <= most)) {
    throw InputError(
        fmt::format("{} takes a number from {} to {}, not \"{}\"", option, least, most, text));
  }
  return *number;
}

}  // namespace

uint64_t wholeNumber(std::string_view option, const std::string& text, uint64_t least,
                     uint64_t most) {
  return numberBetween(option, text, least, most);
}

double percentage(std::string_view option, const std::string& text) {
  return numberBetween(option, text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0)), 0.0,
                       100.0);
}

}  // namespace hangjury
