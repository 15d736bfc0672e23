#include "harness/scorecard/student_view.h"

namespace hangjury {

Scorecard studentView(Scorecard card) {
  for (ScoredCheck& check : card.checks) {
    const bool turnedOff = check.statusWhenOn.has_value();
    if (check.visibility == Visibility::All && !turnedOff) continue;

    // Names what is shown, so that a member added to `Finding` is hidden until listed here.
    Finding shown{
        .id = check.id, .group = check.group, .title = check.title, .status = check.status};
    if (turnedOff) {
      shown.message = "The rubric turns this check off.";
    } else if (check.visibility == Visibility::Hint) {
      shown.diagnosis = check.diagnosis;
      shown.mistake = check.mistake;
      shown.hint = check.hint;
    }
    static_cast<Finding&>(check) = std::move(shown);
    check.statusWhenOn.reset();
  }
  return card;
}

}  // namespace hangjury
