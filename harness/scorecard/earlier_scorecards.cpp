#include "harness/scorecard/earlier_scorecards.h"

#include <algorithm>
#include <cstdlib>

#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Of the checks that those releases had, where it is not their group's. Never add to this.
constexpr std::pair<Stage, std::string_view> kEarlierStages[] = {
    {Stage::Compiles, "compiles"},
    {Stage::Starting,
     "constructor-accepts initial-state words-of-length classic-rounds classic-random-word "
     "classic-mask"},
    {Stage::Refusing,
     "constructor-rejects pattern-empty record-state record-repeat exception-order "
     "rejected-call-harmless classic-invalid-guess classic-repeated-guess "
     "classic-missing-dictionary"},
    {Stage::Sharing,
     "pattern-stored sets-stored call-order games-independent dictionary-untouched starts-afresh"}};

Stage earlierStageOf(const Finding& check) {
  for (const auto& [stage, ids] : kEarlierStages) {
    if (std::ranges::count(splitWords(ids), check.id) > 0) return stage;
  }
  return stageOfGroup(check.group);
}

/// A note named the first few.
void recoverUnreadDocuments(Scorecard& card) {
  constexpr std::string_view kUnread = "Handed in but not read: ";
  for (const std::string& note : card.notes) {
    if (!card.unreadDocuments.empty() || !note.starts_with(kUnread)) continue;
    const size_t end = note.ends_with(" more.") ? note.rfind(" and ") : note.size() - 1;
    for (const std::string& path : split(note.substr(kUnread.size(), end - kUnread.size()), ',')) {
      card.unreadDocuments.emplace_back(trimmed(path));
    }
  }
}

}  // namespace

void recoverFacts(Scorecard& card) {
  recoverUnreadDocuments(card);
  constexpr std::string_view kFoundIn = "Found in ";
  for (ScoredCheck& check : card.checks) {
    check.stage = earlierStageOf(check);
    check.sideEffect = check.group == "transcript";
    if (check.id == "interface" && check.status == Status::Fail)
      check.facts.problems = splitLines(check.message);
    if (check.message.starts_with(kFoundIn)) {
      const size_t places = std::strtoul(check.message.c_str() + kFoundIn.size(), nullptr, 10);
      check.facts.placesLeftOut = places - std::min(places, check.locations.size());
    }
    if (card.notBegun.empty() && check.message.starts_with("The work is not begun"))
      card.notBegun = check.message;
  }
}

}  // namespace hangjury
