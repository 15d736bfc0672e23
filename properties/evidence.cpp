#include "properties/evidence.h"

#include <bit>

namespace hangjury {

Evidence::Evidence(const Check& check) : check(&check) {
  for (const Diagnosis& diagnosis : check.diagnoses) {
    possible_.push_back(static_cast<uint32_t>((uint64_t{1} << diagnosis.variants) - 1));
  }
}

void Evidence::add(const SharedPlay& played) {
  played->judge(*check, [&](const PlayedScenario&, const Moment& moment, const Verdict& verdict) {
    if (verdict.kind == Verdict::Prevented) {
      ++prevented;
      return;
    }
    cases += verdict.kind == Verdict::Trivial ? 0 : 1;
    narrowDiagnoses(moment, verdict.kind == Verdict::Broken);
    if (!verdict.breach) return;
    auto symptom = std::ranges::find(symptoms, verdict.breach->symptom, &Symptom::name);
    if (symptom == symptoms.end()) {
      symptom = symptoms.insert(symptom, {std::string(verdict.breach->symptom), 0, played});
    }
    ++symptom->count;
    if (isSimpler(played->trial(), symptom->simplest->trial())) symptom->simplest = played;
  });
}

void Evidence::narrowDiagnoses(const Moment& moment, bool broken) {
  for (size_t i = 0; i < possible_.size(); ++i) {
    for (uint32_t left = possible_[i]; left != 0; left &= left - 1) {
      const int variant = std::countr_zero(left);
      if (!check->diagnoses[i].explains({moment, broken, variant}))
        possible_[i] &= ~(1U << variant);
    }
  }
}

const Diagnosis* Evidence::diagnosis() const {
  for (size_t i = 0; i < possible_.size() && !symptoms.empty(); ++i) {
    if (possible_[i] != 0) return &check->diagnoses[i];
  }
  return nullptr;
}

const Symptom& Evidence::mainSymptom() const {
  return *std::ranges::min_element(symptoms, [](const Symptom& left, const Symptom& right) {
    return isSimpler(left.simplest->trial(), right.simplest->trial());
  });
}

bool Evidence::shows(std::string_view symptom) const {
  return std::ranges::find(symptoms, symptom, &Symptom::name) != symptoms.end();
}

}  // namespace hangjury
