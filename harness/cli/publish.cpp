#include "harness/cli/publish.h"

#include "harness/cli/subcommand.h"
#include "harness/cli/terminal.h"
#include "harness/reports/class/class_reports.h"

namespace hangjury {

int publish(const ResultsFolder& folder, const ClassRecord& record) {
  ClassReports reports(folder, record);
  const ClassResult result =
      scoreClass(folder, record, [&](const StudentResult& student) { reports.add(student); });
  print(reports.finish(result));
  folder.write(result.ledger);
  return result.withoutVerdict > 0 ? kGraderFault : kPassed;
}

}  // namespace hangjury
