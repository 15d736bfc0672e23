#pragma once

#include "properties/engine/finding.h"
#include "properties/evil/checks/check.h"
#include "properties/wording/dialect.h"

namespace hangjury::evil {

/// Where and what, in a sentence: "With [a, b], length 1 and max 1, after guessing a, ...".
std::string describeBreach(const Step& step, const Breach& breach, const Dialect& dialect);

/// A call of a scenario and what it did, as a clause: "record('a') threw ...".
std::string describeCall(const Scenario& scenario, const Trace& trace, size_t index,
                         const Dialect& dialect);

/// Gives a finding the student's own frames, as a stack and a location.
void addFrames(Finding& finding, const std::vector<Frame>& frames);

/// Gives a finding the declaration of a method as its location, if that is known.
void addMethod(Finding& finding, Method method, const StudentCode& code);

/// Gives a finding its message, counterexample and location. Trims the snippet by playing it.
void explainBreach(Finding& finding, const CheckUse& use, const Step& step, const Breach& breach,
                   const StudentCode& code, Implementation& implementation, double untilClock);

/// The rows of a family diagram: the largest few, and always the two that are marked.
std::vector<FamilyRow> familyDiagram(const Step& guess);

}  // namespace hangjury::evil
