#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "properties/engine/runner.h"

namespace hangjury::engine {

/// One way in which a check failed.
template <typename Types>
struct Symptom {
  std::string name;
  Failure<Types> simplest;
  std::optional<Failure<Types>> confirmed;  ///< One that showed from a fresh state.
};

/// The first breach of a check in a played case that has this symptom.
template <typename Types>
std::optional<Failure<Types>> findFailure(const Check<Types>& check, std::string_view symptom,
                                          const typename Runner<Types>::SharedPlayed& played) {
  std::optional<Failure<Types>> found;
  if (!played) return found;
  played->forEachStep(check.use, [&](const typename Types::Step& step) {
    if (found) return;
    auto breach = check.judge(step).breach;
    if (breach && breach->symptom == symptom) found = {played, &step, std::move(*breach)};
  });
  return found;
}

/// All that has been seen of one check.
template <typename Types>
class Evidence {
 public:
  using Step = typename Types::Step;

  Evidence(const Check<Types>& check, const Runner<Types>& runner)
      : check_(&check), runner_(&runner) {
    for (const Diagnosis<Step>& diagnosis : check.diagnoses) {
      possible_.push_back(static_cast<uint32_t>((uint64_t{1} << diagnosis.variants) - 1));
    }
  }

  const Check<Types>& check() const { return *check_; }
  bool failed() const { return !symptoms.empty(); }

  void add(const typename Runner<Types>::SharedPlayed& played, const Step& step,
           Verdict<typename Types::Breach>&& verdict) {
    prevented_ += verdict.prevented ? 1 : 0;
    if (verdict.cases == 0 && !verdict.trivial && !verdict.breach) return;
    cases_ += std::max<size_t>(verdict.cases, verdict.breach && !verdict.prevented ? 1 : 0);
    narrowDiagnoses(step, verdict.breach.has_value());
    if (!verdict.breach) return;
    ++breaches_;
    Failure<Types> failure{played, &step, std::move(*verdict.breach)};
    const auto known = std::ranges::find(symptoms, failure.breach.symptom, &Symptom<Types>::name);
    if (known == symptoms.end()) {
      std::string name(failure.breach.symptom);
      symptoms.push_back({std::move(name), std::move(failure)});
    } else if (runner_->isSimpler(failure, known->simplest)) {
      known->simplest = std::move(failure);
    }
  }

  /// The first diagnosis that explains every step, if the check has failed.
  const Diagnosis<Step>* diagnosis() const {
    for (size_t i = 0; i < possible_.size() && failed(); ++i) {
      const Diagnosis<Step>& diagnosis = check_->diagnoses[i];
      if (diagnosis.explains != nullptr ? possible_[i] != 0 : isOnlySymptom(diagnosis.id)) {
        return &diagnosis;
      }
    }
    return nullptr;
  }

  /// The one with the simplest failure. There must be one.
  const Symptom<Types>& mainSymptom() const {
    return *std::ranges::min_element(symptoms, [&](const auto& left, const auto& right) {
      return runner_->isSimpler(left.simplest, right.simplest);
    });
  }

  void forgetDiagnoses() { possible_.clear(); }

  Tally tally() const {
    Tally tally{.check = check_->info(),
                .needs = check_->needs,
                .cases = cases_,
                .prevented = prevented_,
                .weighsHarm = check_->tolerated > 0,
                .links = check_->links,
                .isObstacle = check_->isObstacle};
    if (static_cast<double>(breaches_) <= check_->tolerated * static_cast<double>(cases_))
      return tally;
    for (const Symptom<Types>& symptom : symptoms) tally.symptoms.push_back(symptom.name);
    if (diagnosis() != nullptr) tally.diagnosis = diagnosis()->id;
    return tally;
  }

  std::vector<Symptom<Types>> symptoms;

 private:
  void narrowDiagnoses(const Step& step, bool broken) {
    for (size_t i = 0; i < possible_.size(); ++i) {
      const auto& explains = check_->diagnoses[i].explains;
      for (uint32_t left = possible_[i]; left != 0 && explains != nullptr; left &= left - 1) {
        const int variant = std::countr_zero(left);
        if (!explains({step, broken, variant})) possible_[i] &= ~(1U << variant);
      }
    }
  }

  bool isOnlySymptom(const std::string& name) const {
    const auto count = [&](std::string_view one) {
      return std::ranges::count(symptoms, one, &Symptom<Types>::name);
    };
    return count(name) == 1 && 1 + count(kFitsAnyMistake) == std::ssize(symptoms);
  }

  const Check<Types>* check_;
  const Runner<Types>* runner_;
  size_t cases_ = 0;
  size_t breaches_ = 0;
  size_t prevented_ = 0;
  std::vector<uint32_t> possible_;  ///< For each diagnosis, a bit for each variant not ruled out.
};

}  // namespace hangjury::engine
