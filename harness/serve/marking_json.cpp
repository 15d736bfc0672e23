#include "harness/serve/marking_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/reports/class/student_files.h"
#include "harness/reports/html/class_tally.h"
#include "harness/reports/html/listing.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

using nlohmann::json;

std::string jsonText(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

/// An empty list comes out as an empty text, since a view does not tell them apart.
json jsonOfViews(const Views& views) {
  json list = json::array();
  for (const View& view : views) {
    json& object = list.emplace_back(json::object());
    for (const ViewField& field : view) {
      object[std::string(field.name)] =
          field.items.empty() ? json(field.text) : jsonOfViews(field.items);
    }
  }
  return list;
}

/// Those by which the class report groups students, each with the check that reports it.
json mistakesOf(const StudentResult& result) {
  ClassTally tally;
  tally.add({.grade = result.grade}, result.card);
  json list = json::array();
  for (const MistakeTally& one : tally.mistakes) {
    list.push_back({{"words", one.mistake}, {"check", one.example.id}});
  }
  return list;
}

json entryOf(const MarkingSession& session, const StudentResult& result) {
  const std::string& id = result.student.id;
  json rows = json::array();
  for (const Decision* decision : session.classroom().decisionsOn(result.student)) {
    const Decision& row = *decision;
    if (row.student == kWholeClass || row.source == Source::TimesFile) continue;
    rows.push_back({{"key", row.id},
                    {"who", row.who},
                    {"check", row.check},
                    {"points", row.points},
                    {"comment", row.comment},
                    {"line", row.line}});
  }
  return {
      {"id", id},
      {"name", printableLine(result.student.person.name.empty() ? id : result.student.person.name)},
      {"section", printableLine(result.student.section)},
      {"absent", result.student.absent()},
      {"score", result.grade.score ? json(*result.grade.score) : json()},
      {"maximum", classMaximum(result.graded().card)},
      {"version", session.versionOf(result.student)},
      {"rows", rows},
      {"mistakes", mistakesOf(result)}};
}

json manualItemsOf(const StudentResult& result) {
  json items = json::array();
  for (const ManualItem& item : result.card.manual) {
    json deductions = json::array();
    for (const auto& [name, points, comment] : item.deductions) {
      deductions.push_back({{"name", name}, {"points", points}, {"comment", comment}});
    }
    json earned;
    for (const Mark& mark : result.grade.marks) {
      if (mark.check == item.id && mark.points) earned = *mark.points;
    }
    items.push_back({{"id", item.id},
                     {"title", item.title},
                     {"score", earned},
                     {"maximum", item.points},
                     {"deductions", deductions}});
  }
  return items;
}

/// A failure that follows from another is only named, under its cause.
json findingsOf(const Scorecard& marked) {
  json findings = json::array();
  for (const ScoredCheck& check : marked.checks) {
    if (check.status != Status::Fail || !check.causedBy.empty()) continue;
    std::vector<std::string> explains;
    for (const ScoredCheck& other : marked.checks) {
      if (std::ranges::count(other.causedBy, check.id) > 0) explains.push_back(other.id);
    }
    findings.push_back(
        {{"id", check.id},
         {"group", check.group},
         {"title", check.title},
         {"score", check.score},
         {"maximum", check.maxScore},
         {"message", check.message},
         {"detail", check.counterexample ? check.counterexample->snippet : check.detail},
         {"explains", explains}});
  }
  return findings;
}

json sourcesOf(const StudentResult& result, const Scorecard& marked) {
  const std::vector<PageSource> sources = pageSourcesOf(result.work.submission);
  Listing listing(sources, marked.language);
  for (const ScoredCheck& check : marked.checks) {
    if (check.status == Status::Fail) listing.annotate(check, check.id);
  }
  for (const Mark& mark : result.grade.marks) {
    if (!mark.dismisses) listing.annotate(mark, "");
  }
  return jsonOfViews(listing.views());
}

}  // namespace

std::string queueEntryJson(const MarkingSession& session, const ClassMember& member) {
  return jsonText(entryOf(session, session.classroom().resultOf(member)));
}

std::string studentJson(const MarkingSession& session, const ClassMember& member) {
  const StudentResult result = session.classroom().resultOf(member);
  const Scorecard marked = withMarks(result.card, result.grade.marks);
  json lines = json::array();
  for (const auto& [label, amount] : result.grade.lines) {
    lines.push_back({{"label", label}, {"amount", amount}});
  }
  std::vector<std::string> notices;
  if (!session.sheetFault().empty()) notices.push_back(session.sheetFault());
  for (const Review& warning : result.grade.warnings) notices.push_back(warning.reason);
  for (const Review& review : result.grade.reviews) {
    if (review.concern != Concern::Unmarked) notices.push_back(printable(review.reason));
  }
  const std::optional<Reflection>& reflection = result.work.submission.reflection;
  return jsonText({{"entry", entryOf(session, result)},
                   {"lines", lines},
                   {"notices", notices},
                   {"items", manualItemsOf(result)},
                   {"findings", findingsOf(marked)},
                   {"sources", sourcesOf(result, marked)},
                   {"reflection", reflection ? printable(reflection->text) : ""},
                   {"reflectionLink", reflectionLink(member)}});
}

std::string queueJson(const std::string& title, const std::string& who, bool hasGradebook,
                      const std::vector<std::string>& entries) {
  return fmt::format(R"({{"title":{},"who":{},"hasGradebook":{},"entries":[{}]}})", jsonText(title),
                     jsonText(who), hasGradebook, join(entries, ","));
}

Action parseAction(const std::string& text) {
  const auto refuseNesting = [](int depth, json::parse_event_t, json&) {
    if (depth > 6) throw InputError("The request is nested too deeply.");
    return true;
  };
  try {
    const json sent = json::parse(text, refuseNesting);
    Action action{.id = sent.at("id"), .undo = sent.value("undo", false)};
    for (const json& edit : sent.value("edits", std::vector<json>())) {
      const std::string student = edit.at("student");
      if (student != kWholeClass) action.seen[student] = edit.at("version");
      for (const std::string key : edit.value("remove", std::vector<json>()))
        action.withdraw.push_back(key);
      for (const json& row : edit.value("add", std::vector<json>())) {
        action.give.push_back({.student = student,
                               .check = row.value("check", ""),
                               .points = row.value("points", ""),
                               .comment = row.value("comment", ""),
                               .line = row.value("line", "")});
      }
    }
    return action;
  } catch (const json::exception& error) {
    throw InputError(fmt::format("The request is no action: {}", printableLine(error.what())));
  }
}

}  // namespace hangjury
