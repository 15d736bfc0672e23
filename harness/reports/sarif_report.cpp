#include <fmt/format.h>

#include "harness/reports/annotations.h"
#include "harness/reports/feedback.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/renderers.h"
#include "harness/scorecard/json_text.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

OrderedJson sarifText(const std::string& text) { return {{"text", text}}; }

/// SARIF reads `[text](target)` in a message as a link.
OrderedJson sarifMessage(const std::string& text) {
  return sarifText(replaceAll(shortened(text, 16'000), "](", "] ("));
}

OrderedJson sarifRule(const ScoredCheck& check) {
  const std::string title = shortened(check.title.empty() ? check.id : check.title, 1000);
  const std::string help = check.group == "transcript" || check.group == "test"
                               ? title
                               : fmt::format("To learn more: hangjury explain {}", check.id);
  return {{"id", check.id},
          {"shortDescription", sarifText(title)},
          {"fullDescription", sarifText(title)},
          {"help", sarifText(help)}};
}

OrderedJson sarifResult(const Annotation& annotation, const ReportOptions& options) {
  const ScoredCheck& check = *annotation.check;
  const char* level = annotation.isError() ? "error" : "warning";
  OrderedJson result = {{"ruleId", check.id},
                        {"level", check.maxScore > 0 ? level : "note"},
                        {"message", sarifMessage(annotation.text)}};
  if (check.novelty) result["baselineState"] = isKnown(check) ? "unchanged" : "new";
  // GitHub rejects the whole file for one result without a location.
  OrderedJson& place = result["locations"][0]["physicalLocation"];
  place["artifactLocation"]["uri"] =
      relativeAddress(annotation.path.empty() ? options.submissionPath : annotation.path);
  place["region"]["startLine"] = annotation.line;
  return result;
}

OrderedJson sarifInvocation(const Scorecard& card) {
  OrderedJson invocation = {{"executionSuccessful", card.status != Grading::GraderError}};
  const auto notify = [&](const char* level, const std::string& text) {
    invocation["toolExecutionNotifications"].push_back(
        {{"level", level}, {"message", sarifMessage(text)}});
  };
  if (card.status != Grading::Graded) {
    notify(failsOnlyAsKnown(card) ? "warning" : "error", whyNotGraded(card));
  }
  for (const std::string& why : referralsOf(card, true)) notify("warning", why);
  for (const std::string& warning : card.run.warnings) notify("warning", warning);
  for (const std::string& note : remarksOf(card)) notify("note", note);
  return invocation;
}

}  // namespace

std::string sarifReport(const Scorecard& card, const ReportOptions& options) {
  OrderedJson driver = {{"name", "hangjury"}, {"rules", OrderedJson::array()}};
  if (!card.run.graderVersion.empty()) driver["version"] = card.run.graderVersion;
  for (const ScoredCheck& check : card.checks) {
    if (check.status != Status::Skipped) driver["rules"].push_back(sarifRule(check));
  }

  OrderedJson run;
  run["tool"]["driver"] = driver;
  run["invocations"].push_back(sarifInvocation(card));
  run["results"] = OrderedJson::array();
  for (const Annotation& annotation : annotationsOf(card, options)) {
    run["results"].push_back(sarifResult(annotation, options));
  }
  return jsonText({{"$schema",
                    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
                    "sarif-schema-2.1.0.json"},
                   {"version", "2.1.0"},
                   {"runs", OrderedJson::array({run})}});
}

}  // namespace hangjury
