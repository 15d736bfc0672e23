#include "harness/classroom/rulings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "harness/classroom/attempt_time.h"
#include "harness/course/points.h"
#include "harness/intake/roster/csv_table.h"
#include "reference/support/encoding.h"
#include "reference/support/nearest.h"
#include "reference/support/numbers.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// In the order of `RulingKind`.
constexpr auto kRulingWords = std::to_array<std::string_view>(
    {kTotal, "adjust", "extension", "accept", "partner", "submitted", "note", "confirm"});
constexpr double kLongestLikelyExtension = 366;
constexpr double kLikelyExtraCredit = 5;

/// Each function that returns this gives the reason why a decision cannot be used, or else "".
using RulingFault = std::string;

/// A manual item comes first, so it may have any name.
std::vector<std::string> subjectsOf(const Scorecard& card) {
  std::vector<std::string> names;
  names.reserve(card.manual.size());
  for (const ManualItem& item : card.manual) names.push_back(item.id);
  for (const ScoredCheck& check : card.checks) names.insert(names.end(), {check.id, check.group});
  names.insert(names.end(), kRulingWords.begin(), kRulingWords.end());
  return names;
}

RulingFault readSubject(const Scorecard& card, Ruling& ruling) {
  const Decision& decision = *ruling.decision;
  if (decision.check.empty() && decision.points.empty()) return "";
  const std::vector<std::string> names = subjectsOf(card);
  auto name = std::ranges::find(names, decision.check);
  if (name == names.end()) name = std::ranges::find(names, lowercased(decision.check), lowercased);
  if (name == names.end() || name->empty()) {
    const std::string typed = shortened(decision.check, 80);
    return fmt::format("there is no {} \"{}\"; did you mean \"{}\"?",
                       card.checks.empty() ? "graded work in which to mark" : "check", typed,
                       typed.empty() ? "total" : nearest(typed, names));
  }
  ruling.mark.check = *name;
  if (!maximumOf(*name, card)) {
    ruling.kind =
        static_cast<RulingKind>(std::ranges::find(kRulingWords, *name) - kRulingWords.begin());
  }
  if (ruling.forWholeClass() && isAmong(kRulingWords.at(static_cast<size_t>(ruling.kind)),
                                        {"accept", "partner", "submitted"})) {
    return fmt::format("`{}` is for one student, and not for the whole class.", *name);
  }
  return "";
}

RulingFault readLine(const std::string& line, Location& place) {
  if (line.empty()) return "";
  const size_t colon = line.rfind(':');
  if (colon != std::string::npos) place.file = line.substr(0, colon);
  place.line = parseNumber<int>(line.substr(colon + 1)).value_or(0);
  if (place.line > 0) return "";
  return fmt::format("\"{}\" is not a line; write 12 or Game.java:12.", shortened(line, 80));
}

RulingFault readDeductions(const std::string& points, const ManualItem& item, Ruling& ruling) {
  const std::vector<std::string> typed =
      splitWords(replaceAll(replaceAll(lowercased(points), "+", " "), ",", " "));
  std::vector<std::string> names;
  double left = item.points;
  for (const Deduction& deduction : item.deductions) {
    names.push_back(deduction.name);
    if (std::ranges::count(typed, deduction.name) == 0) continue;
    left -= deduction.points;
    ruling.deductions.push_back(deduction);
  }
  if (typed.empty() || ruling.deductions.size() != typed.size()) {
    return fmt::format("\"{}\" is neither points nor a list of these deductions, each once: {}.",
                       shortened(points, 80), join(names, ", "));
  }
  ruling.mark.points = std::max(0.0, left);
  return "";
}

RulingFault readEarnedPoints(const std::string& points, const Scorecard& card, Ruling& ruling) {
  Mark& mark = ruling.mark;
  mark.points = parsePoints(points);
  if (mark.points || points.empty()) return "";
  const auto item = std::ranges::find(card.manual, mark.check, &ManualItem::id);
  const bool manual = item != card.manual.end();
  if (manual && !item->deductions.empty()) return readDeductions(points, *item, ruling);
  mark.dismisses = !manual && mark.check != kTotal && lowercased(points) == "dismiss";
  if (!mark.dismisses) {
    return fmt::format("\"{}\" is not points; write what it now earns, such as 7 or 7.5.",
                       shortened(points, 40));
  }
  if (mark.place.line == 0) mark.points = maximumOf(mark.check, card);
  return "";
}

RulingFault readPointsCell(const Scorecard& card, Ruling& ruling) {
  const std::string& points = ruling.decision->points;
  const auto unless = [&](bool fine, std::string_view problem) {
    return fine ? "" : fmt::format("\"{}\" {}.", shortened(points, 40), problem);
  };
  switch (ruling.kind) {
    case RulingKind::Adjust:
      ruling.amount = parseAmount(points);
      return unless(ruling.amount || points.empty(),
                    "is not a change; write one such as -5, 2 or -10%");
    case RulingKind::Extension:
      if (const std::optional<double> days = parsePoints(points)) ruling.amount = {*days};
      return unless(ruling.amount || points.empty(), "is not a number of days, such as 2");
    case RulingKind::Submitted:
      return unless(timeInUtc(timeGivenIn(*ruling.decision)).has_value(),
                    "is not a date and time, such as 2027-02-05 00:10");
    case RulingKind::Partner:
      return unless(!points.empty(), "names no partner");
    case RulingKind::Accept:
    case RulingKind::Note:
      return unless(points.empty(),
                    fmt::format("is out of place: `{}` takes no points", ruling.mark.check));
    case RulingKind::Confirm:
      return "";
    case RulingKind::Points:
      break;
  }
  RulingFault fault = readEarnedPoints(points, card, ruling);
  if (ruling.mark.points) ruling.amount = {*ruling.mark.points};
  return fault;
}

/// Spreadsheets turn points into dates, and an unquoted decimal comma starts another cell.
std::string doubtAbout(const Ruling& ruling, const Scorecard& card) {
  const Decision& decision = *ruling.decision;
  if (!ruling.amount) return "";
  const std::string decimals = replaceAll(decision.comment, "%", "");
  if (decision.source == Source::Sheet && isNumber(decimals) && decimals.size() <= 2 &&
      decision.points.find_first_not_of("+-0123456789") == std::string::npos) {
    return fmt::format("{0} with the comment \"{1}\" may mean {0}.{1}.", decision.points,
                       decision.comment);
  }
  const double most = maximumOf(ruling.mark.check, card).value_or(classMaximum(card));
  const double likely = ruling.kind == RulingKind::Extension ? kLongestLikelyExtension
                                                             : 2 * most + kLikelyExtraCredit;
  if (ruling.amount->percent || std::abs(ruling.amount->number) <= likely) return "";
  if (ruling.kind == RulingKind::Extension) return decision.points + " days is more than a year.";
  return fmt::format("{} for {} is far beyond the maximum of {}.", decision.points,
                     ruling.mark.check, pointsText(most));
}

}  // namespace

std::string Amount::text() const { return pointsText(number) + (percent ? "%" : ""); }

std::optional<Amount> parseAmount(std::string text) {
  text = replaceAll(replaceAll(withPlainSpacing(text), "\u2212", "-"), "\u2013", "-");
  if (text.starts_with('\'')) text.erase(0, 1);
  const bool negative = text.starts_with('-');
  const bool percent = text.ends_with('%');
  if (negative || text.starts_with('+')) text.erase(0, 1);
  if (percent) text.pop_back();
  const std::optional<double> number = parsePoints(text);
  if (!number || (percent && *number > 100)) return std::nullopt;
  return Amount{negative ? -*number : *number, percent};
}

bool isConfirmation(const Decision& decision) { return lowercased(decision.check) == "confirm"; }

bool decidesNothing(const Decision& decision) {
  return decision.points.empty() && decision.comment.empty() &&
         !isAmong(lowercased(decision.check), {"accept", "confirm"});
}

Ruling rulingOf(const Decision& decision, const Scorecard& card) {
  Ruling ruling{
      .decision = &decision,
      .mark = {.check = std::string(kTotal), .comment = decision.comment, .who = decision.who}};
  ruling.fault = readSubject(card, ruling);
  if (ruling.fault.empty()) ruling.fault = readLine(decision.line, ruling.mark.place);
  if (ruling.fault.empty()) ruling.fault = readPointsCell(card, ruling);
  if (ruling.fault.empty()) ruling.doubt = doubtAbout(ruling, card);
  return ruling;
}

bool contradict(const Ruling& one, const Ruling& other) {
  if (one.mark.check != other.mark.check || one.forWholeClass() != other.forWholeClass())
    return false;
  if (one.kind == RulingKind::Submitted)
    return timeGivenIn(*one.decision) != timeGivenIn(*other.decision);
  if (one.kind == RulingKind::Partner) {
    return lowercased(one.decision->points) != lowercased(other.decision->points);
  }
  // Adjustments and deductions add up.
  if (!one.amount || !other.amount || one.kind == RulingKind::Adjust) return false;
  if (!one.deductions.empty() && !other.deductions.empty()) return false;
  return one.amount->text() != other.amount->text();
}

}  // namespace hangjury
