#include "harness/serve/marking_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/course/points.h"
#include "harness/reports/class/student_files.h"
#include "harness/reports/html/class_tally.h"
#include "harness/reports/html/listing.h"
#include "harness/reports/html/staff_words.h"
#include "harness/reports/standing.h"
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

/// The entries are JSON already, and a class has thousands.
std::string withEntries(const json& object, const std::vector<std::string>& entries) {
  return fmt::format(R"({{"entries":[{}],{})", join(entries, ","), jsonText(object).substr(1));
}

json rowJson(const Decision& row) {
  return {{"key", row.id},
          {"who", row.who},
          {"check", row.check.empty() ? "total" : lowercased(row.check)},
          {"points", row.points},
          {"comment", row.comment},
          {"line", row.line}};
}

json rowsJson(const std::vector<Decision>& decisions) {
  json rows = json::array();
  for (const Decision& decision : decisions) rows.push_back(rowJson(decision));
  return rows;
}

/// The first line of the student's own that the finding names, as a mark names it; else empty.
std::string ownLineOf(const Finding& finding, const Submission& submission) {
  for (const Location& place : finding.locations) {
    const auto source = std::ranges::find(submission.sources, place.file, &SourceFile::path);
    if (source != submission.sources.end() && !source->standIn && place.line > 0 &&
        place.line <= std::ssize(splitLines(source->text))) {
      return fmt::format("{}:{}", place.file, place.line);
    }
  }
  return "";
}

/// Those by which the class report groups students, each with the check that reports it.
json mistakesJson(const StudentResult& result, const Scorecard& marked) {
  json list = json::array();
  for (const MistakeTally& one : mistakesIn(marked, {})) {
    list.push_back({{"words", one.mistake},
                    {"check", one.example.id},
                    {"line", ownLineOf(one.example, result.work.submission)}});
  }
  return list;
}

/// The student's own scorecard after the marks. It has no checks if a partner's work counts.
Scorecard markedCardOf(const StudentResult& result) {
  return result.partner ? Scorecard{.language = result.card.language}
                        : withMarks(result.card, result.grade.marks);
}

json itemsJson(const std::vector<ManualItem>& manual) {
  json items = json::array();
  for (const ManualItem& item : manual) {
    json deductions = json::array();
    for (const auto& [name, points, comment] : item.deductions) {
      deductions.push_back({{"name", name}, {"points", points}, {"comment", comment}});
    }
    items.push_back({{"id", lowercased(item.id)},
                     {"title", item.title},
                     {"maximum", item.points},
                     {"deductions", deductions}});
  }
  return items;
}

std::string otherChecksInWords(const Problem& problem) {
  CheckList costless;
  CheckList untested;
  CheckList failed;
  for (const ScoredCheck* check : problem.explains) {
    (check->excused                     ? costless
     : check->status == Status::Blocked ? untested
                                        : failed)
        .push_back(check);
  }
  std::vector<std::string> sentences;
  if (problem.checks.size() > 1)
    sentences.push_back("The same goes for " +
                        idsOf({problem.checks.begin() + 1, problem.checks.end()}) + ".");
  if (!failed.empty())
    sentences.push_back(fmt::format("It also fails {} ({}).", idsOf(failed), pointsOf(failed)));
  if (!costless.empty())
    sentences.push_back(fmt::format("It also explains {}, at no further cost.", idsOf(costless)));
  if (!untested.empty()) {
    sentences.push_back(
        fmt::format("Because of it {} could not be tested ({}), which dismissing does not change.",
                    idsOf(untested), pointsOf(untested)));
  }
  return join(sentences, " ");
}

/// A failure that follows from another is only named, under its cause.
json findingsJson(const Scorecard& marked) {
  json findings = json::object();
  for (const Problem& problem : outlineOf(marked).problems) {
    const ScoredCheck& check = problem.check();
    const bool untested = problem.kind == Problem::Kind::Blocked;
    findings[check.id] = {
        {"title", (untested ? "Could not be tested: " : "") + check.title},
        {"score", check.score},
        {"message", check.message},
        {"detail", check.counterexample ? check.counterexample->snippet : check.detail},
        {"others", otherChecksInWords(problem)}};
  }
  return findings;
}

/// The buttons that can settle a review, by their names in the page's script.
std::vector<std::string> waysToDecide(const Review& review, const StudentResult& result) {
  if (review.concern == Concern::Unconfirmed) return {"confirm", "remove"};
  if (!review.decision.empty()) return {"remove"};
  if (result.partner) return {};
  if (result.student.absent() && review.concern == Concern::NotFound) return {"total", "partner"};
  switch (review.concern) {
    case Concern::GraderError:
      return {"total"};
    case Concern::NotFound:
    case Concern::Ambiguous:
    case Concern::Refused:
      return {"total", "accept", "partner"};
    case Concern::NotBuilt:
    case Concern::Referred:
    case Concern::Repaired:
      return {"accept", "total"};
    case Concern::Reflection:
      return {"reflection", "accept"};
    case Concern::Late:
      if (!result.grade.lateness || !result.grade.lateness->known) return {"submitted"};
      return {"extension", "submitted", "accept"};
    default:
      return {};
  }
}

Grade gradeIfAccepted(const Classroom& classroom, const StudentResult& result) {
  if (result.grade.reviews.empty()) return result.grade;
  Decision acceptance{.student = result.student.id, .check = "accept"};
  classroom.giveBasis(acceptance);
  StudentFacts facts = classroom.factsOf(result.student);
  facts.decisions.push_back(&acceptance);
  return gradeOf(facts);
}

std::string penaltyInWords(const Grade& grade) {
  const double percent = grade.lateness ? grade.lateness->percent : 0;
  return percent > 0 ? fmt::format("a late penalty of {}%", pointsText(percent)) : "";
}

/// The words on the button that accepts the grader's score. They name the `grade` that it gives.
std::string acceptanceInWords(const StudentResult& result, const Grade& grade) {
  const std::string penalty = penaltyInWords(grade);
  if (grade.score) {
    return fmt::format("Accept, for a grade of {}/{}{}", pointsText(*grade.score),
                       pointsText(classMaximum(result.card)),
                       penalty.empty() ? "" : " after " + penalty);
  }
  return fmt::format("Accept the grader's {}/{}{}",
                     pointsText(withMarks(result.card, grade.marks).score),
                     pointsText(result.card.maxScore), penalty.empty() ? "" : ", with " + penalty);
}

/// What must be decided comes first. The manual items speak for themselves.
json reviewsJson(const StudentResult& result, const Grade& ifAccepted) {
  json list = json::array();
  const auto add = [&](const Review& review, std::string_view title, bool onlyWaits = false) {
    const std::vector<std::string> ways = waysToDecide(review, result);
    list.push_back({{"title", title},
                    {"held", review.held},
                    {"reason", reasonInWords(review, result.student.absent())},
                    {"decision", review.decision},
                    {"ways", onlyWaits ? json::array() : json(ways)},
                    {"forInstructor", ways.empty() && !result.partner}});
  };
  for (const bool held : {true, false}) {
    for (const Review& review : result.grade.reviews) {
      if (review.held == held && review.concern != Concern::Unmarked)
        add(review, wordsFor(review.concern).title);
    }
  }
  for (const Review& warning : result.grade.warnings) {
    const bool waits =
        std::ranges::count(ifAccepted.warnings, warning.decision, &Review::decision) == 0;
    add(warning, waits ? "A mark that does not count yet" : "A mark that changes nothing", waits);
  }
  return list;
}

/// What an assistant should know of how the work came to be graded.
std::vector<std::string> remarksOnWork(const StudentResult& result) {
  std::vector<std::string> remarks;
  for (const Mend& mend : result.card.mends) {
    remarks.push_back(fmt::format("The grader corrected a slip at {}:{} before testing. {}",
                                  mend.file, mend.line, mend.message));
  }
  if (!result.fixDifference.empty())
    remarks.push_back("Staff changed the work before it was graded:\n" + result.fixDifference);
  return remarks;
}

json sourcesJson(const StudentResult& result, const Scorecard& marked) {
  const std::vector<PageSource> sources = pageSourcesOf(result.work.submission);
  Listing listing(sources, marked.language);
  for (const ScoredCheck& check : marked.checks) {
    if (check.status == Status::Fail) listing.annotate(check, check.id);
  }
  for (const Mark& mark : result.grade.marks) {
    if (!mark.dismisses && !result.partner) listing.annotate(mark, "");
  }
  return jsonOfViews(listing.views());
}

json otherFilesJson(const MarkingSession& session, const ClassMember& member) {
  json files = json::array();
  if (member.absent()) return files;
  const Work own = session.classroom().folder().readOwnWork(member.attempts.back());
  for (const auto& [path, kept] : own.otherTexts)
    files.push_back({{"path", path}, {"readable", !kept.empty()}});
  return files;
}

std::string pointsInWords(const Points& points) {
  return points.isGrade ? pointsText(points.number)
                        : fmt::format("no grade ({} before any adjustment or penalty)",
                                      pointsText(points.number));
}

json changesJson(const std::vector<GradeChange>& changes) {
  json list = json::array();
  for (const GradeChange& change : changes) {
    list.push_back({{"student", change.student},
                    {"from", pointsInWords(change.from)},
                    {"to", pointsInWords(change.to)},
                    {"latePenalty", change.to.latePenalty},
                    {"lowers", change.lowers()}});
  }
  return list;
}

}  // namespace

std::string entryJson(const MarkingSession& session, const ClassMember& member,
                      const StudentResult* result) {
  json rows = json::array();
  for (const Decision* decision : session.classroom().decisionsOn(member)) {
    json& row = rows.emplace_back(rowJson(*decision));
    row["student"] = decision->student == kWholeClass ? decision->student : member.id;
    row["idle"] = result != nullptr &&
                  std::ranges::count(result->grade.warnings, decision->id, &Review::decision) > 0;
  }
  json entry = {{"id", member.id},
                {"name", printableLine(member.nameOrId())},
                {"section", printableLine(member.section)},
                {"absent", member.absent()},
                {"assignment", member.absent() ? "" : member.attempts.back().assignment},
                {"version", session.versionOf(member)},
                {"rows", rows}};
  if (result == nullptr) return jsonText(entry);

  const Grade& grade = result->grade;
  const Scorecard marked = markedCardOf(*result);
  json findings = json::array();
  for (const Problem& problem : outlineOf(marked).problems)
    findings.push_back({{"id", problem.check().id}, {"maximum", problem.check().maxScore}});
  json earned = json::object();
  for (const Mark& mark : grade.marks) {
    if (mark.points) earned[lowercased(mark.check)] = *mark.points;
  }
  entry["grade"] = {{"score", grade.score ? json(*grade.score) : json()},
                    {"maximum", classMaximum(result->graded().card)},
                    {"standing", standingInWords(grade)},
                    {"partner", result->partner ? result->partner->student.id : ""},
                    {"earned", earned},
                    {"findings", findings},
                    {"mistakes", mistakesJson(*result, marked)}};
  return jsonText(entry);
}

std::string studentJson(const MarkingSession& session, const StudentResult& result,
                        const std::string& entry) {
  const Scorecard marked = markedCardOf(result);
  json lines = json::array();
  for (const auto& [label, amount] : result.grade.lines) {
    lines.push_back({{"label", label}, {"amount", amount}});
  }
  json maxima = json::object();
  for (const ScoredCheck& check : result.card.checks) {
    if (check.status == Status::Skipped) continue;
    for (const std::string& name : {check.id, check.group})
      maxima[name] = maximumOf(name, result.card).value_or(0);
  }
  const std::optional<Reflection>& reflection = result.work.submission.reflection;
  const std::optional<Lateness>& lateness = result.grade.lateness;
  const Grade ifAccepted = gradeIfAccepted(session.classroom(), result);
  return jsonText(
      {{"entry", json::parse(entry)},
       {"lines", lines},
       {"acceptance", acceptanceInWords(result, ifAccepted)},
       {"penalty", penaltyInWords(result.grade)},
       {"maxima", maxima},
       {"handedIn", lateness && lateness->submitted ? readableText(*lateness->submitted) : ""},
       {"reviews", reviewsJson(result, ifAccepted)},
       {"remarks", remarksOnWork(result)},
       {"findings", findingsJson(marked)},
       {"sources", sourcesJson(result, marked)},
       {"otherFiles", otherFilesJson(session, result.student)},
       {"reflection", reflection ? printable(reflection->text) : ""},
       {"reflectionLink", reflectionLink(result.student)},
       {"feedbackLink", feedbackLink(result)}});
}

std::string queueJson(const MarkingSession& session, const std::string& who, int64_t revision,
                      const std::vector<std::string>& entries) {
  const Classroom& classroom = session.classroom();
  const ClassRecord& record = classroom.record();
  json order = json::array();
  for (const ClassMember& member : classroom.people().all()) order.push_back(member.id);
  json items = json::object();
  for (const auto& [assignment, kept] : record.settings.rubrics)
    items[assignment] = itemsJson(classroom.rubricOf(assignment).term.manual);
  return withEntries({{"title", classTitle(record.settings, record.download)},
                      {"who", who},
                      {"hasGradebook", classroom.roster().has_value()},
                      {"sheetsUnreadable", !session.sheetFault().empty()},
                      {"revision", revision},
                      {"order", order},
                      {"items", items}},
                     entries);
}

std::string answerJson(const ActionResult& result, const std::vector<std::string>& entries) {
  return withEntries({{"students", result.students},
                      {"outdated", result.saving == Saving::Outdated},
                      {"wouldLower", result.saving == Saving::WouldLower},
                      {"changes", result.changes ? changesJson(*result.changes) : json()},
                      {"rivals", rowsJson(result.rivals)},
                      {"withdrawn", rowsJson(result.withdrawn)},
                      {"restored", rowsJson(result.restored)}},
                     entries);
}

Action parseAction(const std::string& text) {
  const auto refuseNesting = [](int depth, json::parse_event_t, json&) {
    if (depth > 4) throw InputError("The request is nested too deeply.");
    return true;
  };
  try {
    const json sent = json::parse(text, refuseNesting);
    Action action{.id = sent.at("id"),
                  .withdraw = sent.value("withdraw", std::vector<std::string>()),
                  .seen = sent.value("seen", std::map<std::string, std::string>()),
                  .undo = sent.value("undo", false),
                  .target = sent.value("target", ""),
                  .mayLower = sent.value("mayLower", false)};
    for (const json& row : sent.value("give", std::vector<json>())) {
      action.give.push_back({.student = row.at("student"),
                             .check = row.value("check", ""),
                             .points = row.value("points", ""),
                             .comment = row.value("comment", ""),
                             .line = row.value("line", "")});
    }
    if (!action.undo && action.give.empty() && action.withdraw.empty())
      throw InputError("The action neither gives nor withdraws a mark.");
    return action;
  } catch (const json::exception& error) {
    throw InputError(fmt::format("The request is no action: {}", printableLine(error.what())));
  }
}

}  // namespace hangjury
