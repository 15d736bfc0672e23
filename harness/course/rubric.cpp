#include "harness/course/rubric.h"

namespace hangjury {

bool isTurnedOff(const Rubric& rubric, const std::string& id, const std::string& group) {
  if (id == "style-features" && rubric.style.forbidden.empty()) return true;
  return rubric.off.contains(id) || rubric.off.contains(group);
}

}  // namespace hangjury
