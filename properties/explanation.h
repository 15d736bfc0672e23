#pragma once

#include <map>

#include "properties/dialect.h"
#include "properties/finding.h"
#include "properties/played_trial.h"

namespace hangjury {

/// How to speak to one student about their code.
struct Voice {
  Dialect dialect;
  std::map<Method, Frame> declarations;  ///< Where their methods are, as far as is known.
};

/// Where and what, in a sentence: "With [a, b], length 1 and max 1, after guessing a, ...".
std::string describeSighting(const Sighting& sighting, const Dialect& dialect);

/// A call of a scenario and what it did, as a clause: "record('a') threw ...".
std::string describeCall(const Scenario& scenario, const Trace& trace, size_t index,
                         const Dialect& dialect);

/// Gives a finding the student's own frames, as a stack and a location.
void addFrames(Finding& finding, const std::vector<Frame>& frames);

/// Gives a finding its message, counterexample and location. Trims the snippet by playing it.
void explainSighting(Finding& finding, const Check& check, const Sighting& sighting,
                     const Voice& voice, Implementation& implementation, double untilClock);

/// The rows of a family diagram: the largest few, and always the two that are marked.
std::vector<FamilyRow> familyDiagram(const Moment& guess);

}  // namespace hangjury
