// A `Decision` is what a person typed. A `Ruling` is what it means for one scorecard.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/classroom/grade.h"

namespace hangjury {

inline constexpr std::string_view kTotal = "total";

/// `Points` is about a check, a group, a manual item or the total, and may be a comment alone. Each
/// of the others is named by a word in the column `check`.
enum class RulingKind { Points, Adjust, Extension, Accept, Partner, Submitted, Note, Confirm };

/// A number of points or days, or a percentage.
struct Amount {
  double number = 0;
  bool percent = false;

  std::string text() const;
};

/// "2", "+2", "-2,5" or "-10%".
std::optional<Amount> parseAmount(std::string text);

struct Ruling {
  const Decision* decision = nullptr;
  RulingKind kind = RulingKind::Points;
  Mark mark;                     ///< Its check is spelt as in the scorecard.
  std::optional<Amount> amount;  ///< The mark's points, or the days or change that it gives.
  std::vector<Deduction> deductions;
  std::string fault;  ///< Why it cannot be used, if it cannot.
  std::string doubt;  ///< Why it looks like a slip, if it does.

  bool forWholeClass() const { return decision->student == kWholeClass; }
};

bool isConfirmation(const Decision& decision);

/// Such as a row of a marking sheet that is not filled in yet.
bool decidesNothing(const Decision& decision);

/// The decision must outlive the result.
Ruling rulingOf(const Decision& decision, const Scorecard& card);

/// Whether two give different things where only one can be given.
bool contradict(const Ruling& one, const Ruling& other);

}  // namespace hangjury
