// The requests that help to find the lines to change. See compiler/LocateRequest.java.
#include <algorithm>

#include "harness/languages/java/java_compiler.h"
#include "harness/languages/wire.h"

namespace hangjury {

Proposals JavaCompiler::propose(const JavaWork& work, Cell& cell) {
  constexpr int kBudgetsForEdits = 3;
  const std::string request = wireLine("library", {jvm_.jar()}) + work.order("locate");
  Proposals proposals;
  const auto read = [&](const std::vector<std::string>& fields) {
    if (fields[0] == "edit") {
      proposals.edits.push_back(
          {fields.at(1), fields.at(2), std::stoi(fields.at(3)), fields.at(4)});
    } else if (fields[0] == "class") {
      cell.write("classes/" + fields.at(1) + ".class", fields.at(2));
    } else {
      proposals.fault = fields.at(1);
    }
  };
  if (!ask(work, request, read, kBudgetsForEdits).value_or(false)) {
    proposals.edits.clear();
    if (proposals.fault.empty()) proposals.fault = "the compiler did not finish the edited copy";
  }
  return proposals;
}

std::vector<Location> JavaCompiler::linesTiedToSignatures(const JavaWork& work) {
  constexpr size_t kMostLines = 6;
  std::vector<Location> lines;
  const auto read = [&](const std::vector<std::string>& fields) {
    const Location line{fields.at(1), std::stoi(fields.at(2)), "",
                        "this must change together with the declaration, or it will not compile"};
    if (lines.size() < kMostLines && std::ranges::count(lines, line) == 0) lines.push_back(line);
  };
  ask(work, work.order("retype", {work.submission.className}), read);
  return lines;
}

}  // namespace hangjury
