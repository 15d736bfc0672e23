#include "harness/classroom/decisions.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/course/points.h"
#include "harness/intake/roster/csv_table.h"
#include "reference/support/nearest.h"
#include "reference/support/numbers.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Each function that returns this gives the reason why a row cannot be used, or else nothing.
using RowFault = std::optional<std::string>;

RowFault faultInCheck(const Override& row, const Scorecard& card) {
  if (row.check == kExtension || row.check == kAdjust) return std::nullopt;
  if (row.check.empty() && row.points.empty()) return std::nullopt;
  const std::optional<double> most = maximumOf(row.check, card);
  if (!most) {
    std::vector<std::string> names{"total", "extension", "adjust"};
    for (const ManualItem& item : card.manual) names.push_back(item.id);
    for (const ScoredCheck& check : card.checks) names.insert(names.end(), {check.id, check.group});
    const std::string typed = shortened(row.check, 80);
    return fmt::format("there is no check \"{}\"; did you mean \"{}\"?", typed,
                       typed.empty() ? "total" : nearest(typed, names));
  }
  if (!row.writtenOutOf || toHundredths(*row.writtenOutOf) == toHundredths(*most))
    return std::nullopt;
  return fmt::format(
      "{} for {} was given out of {}, but the maximum is now {}. Change the points, "
      "remove the row, or change its comment to confirm it.",
      row.points, row.check, pointsText(*row.writtenOutOf), pointsText(*most));
}

RowFault readLine(const Override& row, Location& place) {
  if (row.line.empty()) return std::nullopt;
  const size_t colon = row.line.rfind(':');
  if (colon != std::string::npos) place.file = row.line.substr(0, colon);
  place.line = parseNumber<int>(row.line.substr(colon + 1)).value_or(0);
  if (place.line > 0) return std::nullopt;
  return fmt::format("\"{}\" is not a line; write 12 or Game.java:12.", shortened(row.line, 80));
}

RowFault readDeductions(const Override& row, const ManualItem& item, Mark& mark) {
  const std::vector<std::string> typed =
      splitWords(replaceAll(replaceAll(lowercased(row.points), "+", " "), ",", " "));
  std::vector<std::string> names;
  std::vector<std::string> comments;
  double left = item.points;
  for (const Deduction& deduction : item.deductions) {
    names.push_back(deduction.name);
    if (std::ranges::count(typed, deduction.name) == 0) continue;
    left -= deduction.points;
    comments.push_back(fmt::format("{} (-{})", deduction.comment, pointsText(deduction.points)));
  }
  if (typed.empty() || comments.size() != typed.size()) {
    return fmt::format("\"{}\" is neither points nor a list of these deductions, each once: {}.",
                       shortened(row.points, 80), join(names, ", "));
  }
  if (!mark.comment.empty()) comments.push_back(mark.comment);
  mark.comment = join(comments, "\n");
  mark.points = std::max(0.0, left);
  return std::nullopt;
}

RowFault readEarnedPoints(const Override& row, const Scorecard& card, Mark& mark) {
  mark.points = parsePoints(row.points);
  if (mark.points) return std::nullopt;
  const auto item = std::ranges::find(card.manual, row.check, &ManualItem::id);
  const bool manual = item != card.manual.end();
  if (manual && !item->deductions.empty()) return readDeductions(row, *item, mark);
  mark.dismisses = !manual && row.check != kTotal && lowercased(row.points) == "dismiss";
  if (!mark.dismisses) {
    return fmt::format("\"{}\" is not points; write what it now earns, such as 7 or 7.5.",
                       shortened(row.points, 40));
  }
  if (row.line.empty()) mark.points = maximumOf(row.check, card);
  return std::nullopt;
}

RowFault readPointsCell(const Override& row, const Scorecard& card, Decision& decision) {
  if (row.points.empty()) return std::nullopt;
  const std::string typed = shortened(row.points, 40);
  if (row.check == kAdjust) {
    decision.amount = parseAmount(row.points);
    if (decision.amount) return std::nullopt;
    return fmt::format("\"{}\" is not a change; write one such as -5, 2 or -10%.", typed);
  }
  if (row.check == kExtension) {
    const std::optional<double> days = parsePoints(row.points);
    if (!days) return fmt::format("\"{}\" is not a number of days, such as 2.", typed);
    decision.amount = {*days};
    return std::nullopt;
  }
  RowFault fault = readEarnedPoints(row, card, decision.mark);
  if (decision.mark.points) decision.amount = {*decision.mark.points};
  return fault;
}

RowFault readRow(const Override& row, const Scorecard& card, Decision& decision) {
  if (row.outdated) {
    return "it was made for a submission that has since been replaced. Remove the row, or change "
           "its comment to confirm it.";
  }
  if (RowFault fault = faultInCheck(row, card)) return fault;
  if (RowFault fault = readLine(row, decision.mark.place)) return fault;
  return readPointsCell(row, card, decision);
}

}  // namespace

std::string Amount::text() const { return pointsText(number) + (percent ? "%" : ""); }

std::optional<Amount> parseAmount(std::string text) {
  text = replaceAll(replaceAll(text, "\u2212", "-"), "\u2013", "-");
  if (text.starts_with('\'')) text.erase(0, 1);
  const bool negative = text.starts_with('-');
  const bool percent = text.ends_with('%');
  if (negative || text.starts_with('+')) text.erase(0, 1);
  if (percent) text.pop_back();
  const std::optional<double> number = parsePoints(text);
  if (!number || (percent && *number > 100)) return std::nullopt;
  return Amount{negative ? -*number : *number, percent};
}

std::vector<Decision> decisionsOf(const Scorecard& card, const std::vector<Override>& rows,
                                  Grade& grade) {
  std::vector<Decision> decisions;
  std::map<std::string, Decision> firstOn;
  std::set<std::string> disputed;
  for (const Override& row : rows) {
    const auto review = [&](bool held, const std::string& reason) {
      grade.reviews.push_back({Concern::Overrides, held, row.where + ": " + reason});
    };
    Decision decision{
        row.where,
        {.check = row.check.empty() ? "total" : row.check, .comment = row.comment, .who = row.who}};
    if (const RowFault fault = readRow(row, card, decision)) {
      review(/*held=*/!row.points.empty(), *fault);
      continue;
    }
    if (const std::optional<Amount>& amount = decision.amount) {
      // Adjustments add up, so only the very same one is a repetition.
      const std::string subject =
          row.check == kAdjust ? amount->text() + row.comment + "\n" : row.check;
      const auto [first, isNew] = firstOn.try_emplace(subject, decision);
      const std::string earlier = first->second.amount.value_or(Amount()).text();
      const std::optional<double> most = maximumOf(row.check, card);
      if (earlier != amount->text()) {
        disputed.insert(row.check);
        review(/*held=*/true, fmt::format("{} for {} conflicts with {} in {}.", row.points,
                                          row.check, earlier, first->second.where));
      } else if (!isNew && row.comment == first->second.mark.comment) {
        grade.warnings.push_back(fmt::format("{}: it has no effect, since it repeats {}.",
                                             row.where, first->second.where));
        continue;
      } else if (most && amount->number > *most) {
        review(/*held=*/false,
               fmt::format("{} for {} is above the maximum of {}, and counts as extra credit.",
                           row.points, row.check, pointsText(*most)));
      }
    }
    decisions.push_back(std::move(decision));
  }
  std::erase_if(decisions, [&](const Decision& one) { return disputed.contains(one.mark.check); });
  return decisions;
}

}  // namespace hangjury
