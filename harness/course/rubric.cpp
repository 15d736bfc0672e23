#include "harness/course/rubric.h"

#include <algorithm>

namespace hangjury {

bool isTurnedOff(const Rubric& rubric, const std::string& id, const std::string& group) {
  if (id == "style-features" && rubric.style.forbidden.empty()) return true;
  if (std::ranges::count(rubric.term.manual, id, &ManualItem::id) > 0) return true;
  return rubric.off.contains(id) || rubric.off.contains(group);
}

}  // namespace hangjury
