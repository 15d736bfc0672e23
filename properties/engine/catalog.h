#pragma once

#include <string>
#include <vector>

#include "properties/engine/finding.h"

namespace hangjury {

/// What a check is, for `explain`, the manual and rubrics.
struct CheckInfo {
  std::string id;
  std::string group;
  std::string title;
  std::string explanation;
  Stage stage = stageOfGroup(group);
};

/// What a diagnosis is. See the members of `Finding` with the same names.
struct DiagnosisInfo {
  std::string id;
  std::string check;
  std::string mistake;
  std::string hint;
};

/// Everything that can be said about one assignment, in the order of its scorecards.
struct Catalog {
  std::vector<CheckInfo> checks;
  std::vector<DiagnosisInfo> diagnoses;
};

inline Finding findingFor(const CheckInfo& check, Status status, std::string message = {}) {
  return {.id = check.id,
          .group = check.group,
          .title = check.title,
          .status = status,
          .message = std::move(message),
          .stage = check.stage};
}

}  // namespace hangjury
