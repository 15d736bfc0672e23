#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "harness/reports/feedback.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/renderers.h"
#include "harness/scorecard/names.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

void setXmlAttribute(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = withoutWorkflowCommands(value).c_str();
}

void addJunitOutcome(pugi::xml_node testCase, const char* element, std::string_view type,
                     const std::string& message, const std::string& body) {
  pugi::xml_node outcome = testCase.append_child(element);
  setXmlAttribute(outcome, "type", type);
  setXmlAttribute(outcome, "message", shortened(message, 1000));
  if (!body.empty()) outcome.text() = withoutWorkflowCommands(body).c_str();
}

pugi::xml_node addJunitCase(pugi::xml_node root, const std::string& group,
                            const std::string& name) {
  const std::string suiteName = withoutWorkflowCommands("hangjury." + group);
  pugi::xml_node suite = root.find_child_by_attribute("testsuite", "name", suiteName.c_str());
  if (!suite) setXmlAttribute(suite = root.append_child("testsuite"), "name", suiteName);
  pugi::xml_node testCase = suite.append_child("testcase");
  setXmlAttribute(testCase, "classname", suiteName);
  setXmlAttribute(testCase, "name", name);
  return testCase;
}

/// A known failure, or a check without points, fails no test case, just as it fails no job.
void addJunitCheck(pugi::xml_node root, const ScoredCheck& check) {
  const pugi::xml_node testCase = addJunitCase(root, check.group, check.id);
  if (check.status == Status::Pass) return;
  const std::string& message = check.message.empty() ? check.title : check.message;
  if (check.status == Status::Skipped) {
    addJunitOutcome(testCase, "skipped", "skipped", check.message, "");
  } else if (check.maxScore == 0) {
    addJunitOutcome(testCase, "skipped", spelling(check.status), "No points: " + message,
                    feedbackOn(check));
  } else if (isKnown(check)) {
    addJunitOutcome(testCase, "skipped", spelling(check.status), "Known failure: " + message,
                    feedbackOn(check));
  } else {
    addJunitOutcome(
        testCase, "failure", spelling(check.status), (check.excused ? "Excused: " : "") + message,
        fmt::format("{} ({})\n\n{}", check.title, standingOf({&check}), feedbackOn(check)));
  }
}

void countJunitCases(pugi::xml_node node) {
  const auto count = [&](const char* path) { return node.select_nodes(path).size(); };
  node.append_attribute("tests") = count(".//testcase");
  node.append_attribute("failures") = count(".//failure");
  node.append_attribute("errors") = count(".//error");
  if (node.child("testcase")) node.append_attribute("skipped") = count(".//skipped");
}

}  // namespace

std::string junitReport(const Scorecard& card, const ReportOptions&) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node root = document.append_child("testsuites");
  setXmlAttribute(root, "name", card.submissionId.empty() ? "hangjury" : card.submissionId);

  const bool graderFailed = card.status == Grading::GraderError;
  if (card.status != Grading::Graded) {
    const char* outcome = graderFailed ? "error" : failsOnlyAsKnown(card) ? "skipped" : "failure";
    addJunitOutcome(addJunitCase(root, "submission", "graded"), outcome, spelling(card.status),
                    whyNotGraded(card), whyNotGraded(card));
  }
  if (!graderFailed) {
    for (const ScoredCheck& check : card.checks) addJunitCheck(root, check);
  }
  for (const pugi::xml_node suite : root.children()) countJunitCases(suite);
  countJunitCases(root);
  root.first_child().append_child("system-out").text() =
      withoutWorkflowCommands(overviewOf(card)).c_str();

  std::ostringstream xml;
  document.save(xml, "  ");
  return xml.str();
}

}  // namespace hangjury
