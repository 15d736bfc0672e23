#include "harness/handouts/gradescope_lateness.h"

#include <fstream>
#include <nlohmann/json.hpp>

namespace hangjury {
namespace {

using Metadata = nlohmann::json;

std::optional<Time> timeAt(const Metadata& parent, const std::string& pointer) {
  const Metadata::json_pointer place(pointer);
  if (!parent.contains(place) || !parent[place].is_string()) return std::nullopt;
  return parseTime(parent[place].get<std::string>());
}

/// A student's own deadline is one that differs from the class's. A group has its members' latest.
Time deadlineFor(const Metadata& metadata, Time inRubric) {
  const std::optional<Time> common = timeAt(metadata, "/assignment/due_date");
  std::optional<Time> latest;
  for (const Metadata& user : metadata.value("users", Metadata())) {
    Time due = timeAt(user, "/assignment/due_date").value_or(inRubric);
    // An extension never leaves less time than the rubric gives everybody.
    const bool shortened = common && due.seconds < common->seconds;
    if (common && due.seconds == common->seconds) due = inRubric;
    if (!shortened && due.seconds < inRubric.seconds) due = inRubric;
    if (!latest || due.seconds > latest->seconds) latest = due;
  }
  return latest.value_or(inRubric);
}

}  // namespace

Lateness latenessOnGradescope(LatePolicy policy, const std::filesystem::path& metadata) {
  const Metadata facts =
      Metadata::parse(std::ifstream(metadata), nullptr, /*allow_exceptions=*/false);
  const std::optional<Time> submitted = timeAt(facts, "/created_at");
  if (!submitted) {
    return {.problem = "Gradescope's submission_metadata.json gives no hand-in time.",
            .known = false};
  }
  policy.due = deadlineFor(facts, policy.due);
  return latenessOf(policy, {isoText(*submitted), "Gradescope"}, 0);
}

}  // namespace hangjury
