#pragma once

// For the source files that write JSON. No other header may include it: it is slow to compile.

#include <cmath>
#include <nlohmann/json.hpp>
#include <string>

#include "reference/support/strings.h"

namespace hangjury {

using OrderedJson = nlohmann::ordered_json;

/// A number that prints as 82, not 82.0, when it is whole.
inline OrderedJson jsonNumber(double number) {
  if (number == std::trunc(number) && std::abs(number) < 1e15) return static_cast<int64_t>(number);
  return number;
}

/// A JSON document and a line feed; on one line when `indent` is -1. CI runners obey `##[` and
/// `##vso[` anywhere in a log, so there the bracket is written as an escape.
inline std::string jsonText(const OrderedJson& value, int indent = 2) {
  const std::string text = value.dump(indent, ' ', false, OrderedJson::error_handler_t::replace);
  return replaceAll(replaceAll(text, "##[", "##\\u005b"), "##vso[", "##vso\\u005b") + "\n";
}

}  // namespace hangjury
