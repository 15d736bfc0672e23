#include "harness/scorecard/test_schemas.h"

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "reference/support/strings.h"

namespace hangjury {

std::string schemaViolations(const std::string& schema, const std::string& document) {
  using Adapter = valijson::adapters::NlohmannJsonAdapter;
  const auto schemaJson = nlohmann::json::parse(schema);
  const auto documentJson = nlohmann::json::parse(document);
  valijson::Schema rules;
  valijson::SchemaParser().populateSchema(Adapter(schemaJson), rules);
  valijson::ValidationResults results;
  if (valijson::Validator().validate(rules, Adapter(documentJson), &results)) return "";
  std::string violations = "invalid\n";
  for (const auto& error : results) {
    violations += join(error.context, "") + ": " + error.description + "\n";
  }
  return violations;
}

std::string jsonAt(const std::string& document, const std::string& pointer) {
  const auto json = nlohmann::json::parse(document);
  const nlohmann::json::json_pointer place(pointer);
  return json.contains(place) ? json.at(place).dump() : "absent";
}

}  // namespace hangjury
