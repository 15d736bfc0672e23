#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrink/Shrink.h>

#include <algorithm>
#include <set>

#include "properties/classic/script.h"
#include "reference/classic/round.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

/// Whole letters go first, from the phrase and the guesses at once, which keeps a win a win.
rc::Seq<Script> everySmallerScript(const Script& script) {
  const auto fewerRounds = [=](int rounds) {
    return Script{script.focus, script.phrase, rounds, script.typed};
  };
  const auto fewerLetters = [=](const std::string& kept) {
    const auto dropped = [&](char c) {
      return lowercased(script.phrase).find(lowercased({&c, 1})) != kept.npos &&
             lowercased(kept).find(lowercased({&c, 1})) == kept.npos;
    };
    Script smaller = script;
    std::erase_if(smaller.phrase, dropped);
    std::erase_if(smaller.typed,
                  [&](const auto& line) { return line.size() == 1 && dropped(line[0]); });
    return smaller;
  };
  const auto fewerLines = [=](std::vector<std::string> typed) {
    return Script{script.focus, script.phrase, script.rounds, std::move(typed)};
  };
  const auto shorterPhrase = [=](std::string phrase) {
    return Script{script.focus, std::move(phrase), script.rounds, script.typed};
  };
  const std::set<char> distinct(script.phrase.begin(), script.phrase.end());
  return rc::seq::filter(
      rc::seq::concat(
          rc::seq::map(rc::seq::range(std::min(2, script.rounds), script.rounds), fewerRounds),
          rc::seq::map(rc::shrink::removeChunks(std::string(distinct.begin(), distinct.end())),
                       fewerLetters),
          rc::seq::map(rc::shrink::removeChunks(script.typed), fewerLines),
          rc::seq::map(rc::shrink::removeChunks(script.phrase), shorterPhrase)),
      [=](const Script& smaller) {
        return smaller != script && join(splitWords(smaller.phrase), " ") == smaller.phrase &&
               !Round(smaller.phrase).won();
      });
}

}  // namespace

std::function<std::optional<Script>()> smallerScripts(const Script& script, size_t skipped) {
  return [scripts = rc::seq::drop(skipped, everySmallerScript(script))]() mutable {
    rc::Maybe<Script> next = scripts.next();
    return next ? std::optional(std::move(*next)) : std::nullopt;
  };
}

}  // namespace hangjury::classic
