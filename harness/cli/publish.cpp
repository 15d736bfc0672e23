#include "harness/cli/publish.h"

#include "harness/cli/subcommand.h"
#include "harness/cli/terminal.h"
#include "harness/reports/class/class_reports.h"

namespace hangjury {

int publish(const ResultsFolder& folder, const ClassRecord& record) {
  const ClassResult result = writeClassReports(folder, record, print);
  return result.withoutVerdict > 0 ? kGraderFault : kPassed;
}

}  // namespace hangjury
