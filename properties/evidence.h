#pragma once

#include <string>
#include <vector>

#include "properties/played_trial.h"

namespace hangjury {

/// One way in which a check failed.
struct Symptom {
  std::string name;
  size_t count = 0;
  SharedPlay simplest;   ///< The simplest trial that showed it.
  SharedPlay confirmed;  ///< A trial that showed it from a fresh state.
};

/// All that has been seen of one check.
class Evidence {
 public:
  explicit Evidence(const Check& check);

  /// Judges a trial. New symptoms join `symptoms` unconfirmed.
  void add(const SharedPlay& played);

  /// The first diagnosis that explains every case, if the check has failed.
  const Diagnosis* diagnosis() const;

  /// The one with the simplest trial. There must be one.
  const Symptom& mainSymptom() const;

  bool shows(std::string_view symptom) const;

  const Check* check;
  size_t cases = 0;  ///< Moments at which the rule was really put to the test.
  size_t prevented = 0;
  std::vector<Symptom> symptoms;

 private:
  void narrowDiagnoses(const Moment& moment, bool broken);

  std::vector<uint32_t> possible_;  ///< For each diagnosis, a bit for each variant not ruled out.
};

}  // namespace hangjury
