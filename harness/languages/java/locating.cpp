#include "harness/languages/java/locating.h"

#include <algorithm>

#include "harness/languages/wire.h"

namespace hangjury {

Proposals proposeInJava(JavaCompiler& compiler, const Submission& submission, const Rubric& rubric,
                        int release, Cell& cell) {
  constexpr int kBudgetsForEdits = 3;
  const std::string request =
      wireLine("library", {compiler.jvm().jar()}) + wireLine("locate", {std::to_string(release)});
  Proposals proposals;
  const auto read = [&](const std::vector<std::string>& fields) {
    if (fields[0] == "edit") {
      proposals.edits.push_back({fields.at(1), fields.at(2), std::stoi(fields.at(3))});
    } else if (fields[0] == "class") {
      cell.write("classes/" + fields.at(1) + ".class", fields.at(2));
    } else {
      proposals.fault = fields.at(1);
    }
  };
  if (!compiler.ask(submission, rubric, request, read, kBudgetsForEdits).value_or(false)) {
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
