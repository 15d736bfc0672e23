#include "harness/languages/java/locating.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/languages/wire.h"

namespace hangjury {
namespace {

/// In the order of locate/Failure.java.
void appendFailure(std::string& request, const Finding& finding, const Contract& contract) {
  const Facts& facts = finding.facts;
  const bool threw =
      !finding.locations.empty() && finding.locations[0].precision == Precision::Statement;
  const Location place = threw ? finding.locations[0] : Location();
  const bool tiesGoOnFromFewest = contract.ties.size() > 1 && contract.ties[0] == TieStep::Fewest;
  const auto flag = [](bool isSet) { return isSet ? "1" : "0"; };
  appendFields(request,
               {finding.id, finding.diagnosis, facts.role, flag(facts.end == CallEnd::ReturnedNull),
                facts.exception, facts.exceptionMessage, flag(facts.step > 0),
                flag(tiesGoOnFromFewest), place.file, std::to_string(place.line)});
}

}  // namespace

Proposals proposeInJava(JavaCompiler& compiler, const Submission& submission, const Rubric& rubric,
                        int release, const std::vector<Finding*>& failures, Cell& cell) {
  constexpr int kBudgetsForEdits = 3;
  std::string request =
      wireLine("library", {compiler.jvm().jar()}) + fmt::format("locate {}", release);
  appendField(request, submission.className);
  for (const Finding* failure : failures) appendFailure(request, *failure, rubric.contract);
  Proposals proposals;
  const auto read = [&](const std::vector<std::string>& fields) {
    if (fields[0] == "suspect") {
      proposals.suspects.push_back({fields.at(1),
                                    {fields.at(2), std::stoi(fields.at(3)), "", fields.at(4)},
                                    fields.at(5),
                                    fields.at(6) == "1"});
    } else if (fields[0] == "edit") {
      proposals.edits.push_back({fields.at(1), fields.at(2), std::stoi(fields.at(3))});
    } else if (fields[0] == "class") {
      cell.write("classes/" + fields.at(1) + ".class", fields.at(2));
    } else {
      proposals.fault = fields.at(1);
    }
  };
  if (!compiler.ask(submission, rubric, request + '\n', read, kBudgetsForEdits).value_or(false)) {
    proposals.edits.clear();
    if (proposals.fault.empty()) proposals.fault = "the compiler did not finish the edited copy";
  }
  return proposals;
}

std::vector<Location> linesTiedToSignatures(JavaCompiler& compiler, const Submission& submission,
                                            const Rubric& rubric, int release) {
  constexpr size_t kMostLines = 6;
  std::vector<Location> lines;
  const auto read = [&](const std::vector<std::string>& fields) {
    const Location line{fields.at(1), std::stoi(fields.at(2)), "",
                        "this must change together with the declaration, or it will not compile"};
    if (lines.size() < kMostLines && std::ranges::count(lines, line) == 0) lines.push_back(line);
  };
  compiler.ask(submission, rubric,
               wireLine("retype", {std::to_string(release), submission.className}), read);
  return lines;
}

}  // namespace hangjury
