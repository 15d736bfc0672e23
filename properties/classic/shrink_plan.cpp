#include "properties/classic/shrink_plan.h"

#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrink/Shrink.h>

#include <algorithm>
#include <set>

#include "reference/classic/round.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

/// Whole letters go first, from the phrase and the guesses at once, which keeps a win a win.
rc::Seq<Plan> smallerPlans(const Plan& plan) {
  const auto fewerRounds = [=](int rounds) {
    return Plan{plan.focus, plan.phrase, rounds, plan.typed};
  };
  const auto fewerLetters = [=](const std::string& kept) {
    const auto dropped = [&](char c) {
      return lowercased(plan.phrase).find(lowercased({&c, 1})) != kept.npos &&
             lowercased(kept).find(lowercased({&c, 1})) == kept.npos;
    };
    Plan smaller = plan;
    std::erase_if(smaller.phrase, dropped);
    std::erase_if(smaller.typed,
                  [&](const auto& line) { return line.size() == 1 && dropped(line[0]); });
    return smaller;
  };
  const auto fewerLines = [=](std::vector<std::string> typed) {
    return Plan{plan.focus, plan.phrase, plan.rounds, std::move(typed)};
  };
  const auto shorterPhrase = [=](std::string phrase) {
    return Plan{plan.focus, std::move(phrase), plan.rounds, plan.typed};
  };
  const std::set<char> distinct(plan.phrase.begin(), plan.phrase.end());
  return rc::seq::filter(
      rc::seq::concat(
          rc::seq::map(rc::seq::range(std::min(2, plan.rounds), plan.rounds), fewerRounds),
          rc::seq::map(rc::shrink::removeChunks(std::string(distinct.begin(), distinct.end())),
                       fewerLetters),
          rc::seq::map(rc::shrink::removeChunks(plan.typed), fewerLines),
          rc::seq::map(rc::shrink::removeChunks(plan.phrase), shorterPhrase)),
      [=](const Plan& smaller) {
        return smaller != plan && join(splitWords(smaller.phrase), " ") == smaller.phrase &&
               !Round(smaller.phrase).won();
      });
}

}  // namespace

void shrinkPlan(const Plan& plan, const std::function<bool(const Plan&)>& accepts,
                const std::function<bool()>& mayGoOn) {
  rc::Seq<Plan> candidates = smallerPlans(plan);
  for (auto next = candidates.next(); next && mayGoOn(); next = candidates.next()) {
    if (accepts(*next)) candidates = smallerPlans(*next);
  }
}

}  // namespace hangjury::classic
