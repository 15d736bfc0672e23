#pragma once

#include <string>

namespace hangjury {

/// For tests: what a JSON Schema (draft 4 to 7) finds wrong with a document; empty if nothing.
std::string schemaViolations(const std::string& schema, const std::string& document);

/// The value at a JSON pointer such as "/tests/0/name", as compact JSON; "absent" if there is none.
std::string jsonAt(const std::string& document, const std::string& pointer);

}  // namespace hangjury
