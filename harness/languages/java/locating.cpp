#include "harness/languages/java/locating.h"

#include <fmt/format.h>

#include "harness/languages/wire.h"

namespace hangjury {
namespace {

/// In the order of locate/Failure.java.
void appendFailure(std::string& request, const Finding& finding) {
  const Counterexample game = finding.counterexample.value_or(Counterexample());
  const bool threw =
      !finding.locations.empty() && finding.locations[0].precision == Precision::Statement;
  const Location place = threw ? finding.locations[0] : Location();
  appendFields(request,
               {finding.id, finding.diagnosis, game.call,
                finding.message.substr(0, finding.message.find('\n')),
                std::to_string(game.length.value_or(1)), std::to_string(game.max.value_or(1)),
                game.guesses.empty() ? "0" : "1", place.file, std::to_string(place.line)});
}

}  // namespace

void offerLocating(Build& build, int release, const std::string& className,
                   const AskCompiler& ask) {
  build.findSuspects = [=](const std::vector<Finding*>& failures) {
    std::string request = fmt::format("locate {}", release);
    appendField(request, className);
    for (const Finding* failure : failures) appendFailure(request, *failure);
    std::vector<Suspect> suspects;
    const bool finished = ask(request + '\n', [&](const std::vector<std::string>& fields) {
      suspects.push_back(
          {fields.at(1), {fields.at(2), std::stoi(fields.at(3)), "", fields.at(4)}, fields.at(5)});
    });
    return finished ? suspects : std::vector<Suspect>();
  };
  build.countLoops = [=](Cell& cell) {
    return ask(fmt::format("count-loops {}\n", release),
               [&](const std::vector<std::string>& fields) {
                 cell.write("classes/" + fields.at(1) + ".class", fields.at(2));
               });
  };
}

}  // namespace hangjury
