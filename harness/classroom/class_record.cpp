#include "harness/classroom/class_record.h"

#include <fmt/format.h>

#include <algorithm>

#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Takes the facts of one entry into a record, and tells of each in an event.
class EntryReader {
 public:
  EntryReader(ClassRecord& record, const Entry& entry) : record_(record), entry_(entry) {}

  void read() {
    if (entry_.settings) readSettings(*entry_.settings);
    for (const Attempt& attempt : entry_.attempts) readAttempt(attempt);
    for (const Attempt& attempt : entry_.attempts) {
      if (!attempt.added) record_.dated = std::max(record_.dated, attempt.filesDated);
    }
    if (entry_.download) readDownload(*entry_.download);
    if (entry_.download || !entry_.attempts.empty()) listStudents();
    mark(entry_.rowsLeft, &Decision::rowLeft, true, "no longer in its file");
    mark(entry_.withdrawn, &Decision::withdrawn, true, "withdrawn");
    mark(entry_.restored, &Decision::withdrawn, false, "restored");
    for (const Decision& decision : entry_.decisions) readDecision(decision);
    if (!entry_.action.empty()) readAction();
    if (entry_.reported) readReport();
  }

 private:
  void tell(std::string_view student, std::string text) {
    record_.events.push_back({entry_.when, entry_.who, std::string(student), std::move(text)});
  }

  void tellOf(const Decision& decision, const std::string& who, const std::string& words) {
    const bool movesGrades =
        !decision.points.empty() || isAmong(lowercased(decision.check), {"accept", "confirm"});
    record_.events.push_back({entry_.when, who, decision.studentId, decisionText(decision) + words,
                              decision.comment, movesGrades});
  }

  void readSettings(const Settings& settings) {
    for (const auto& [assignment, rubric] : settings.rubrics) {
      const RubricRecord& before = record_.settings.rubrics[assignment];
      RubricRecord& run = record_.rubricsRun[assignment];
      const bool runsAnew = rubric.settings != before.settings;
      if (rubric.sha256 != before.sha256) {
        tell(kWholeClass, fmt::format("the rubric \"{}\" was given", rubric.name));
      } else if (runsAnew && rubric.sha256 != run.sha256 && rubric.judging != run.judging) {
        tell(kWholeClass, fmt::format("the work was judged by the rubric \"{}\"", rubric.name));
      } else if (runsAnew) {
        tell(kWholeClass, "the options or the version of hangjury changed");
      }
      if (runsAnew) run = rubric;
    }
    if (settings.roster != record_.settings.roster) tell(kWholeClass, "the roster was given");
    record_.settings = settings;
  }

  void readAttempt(const Attempt& attempt) {
    std::vector<Attempt>& all = record_.attempts[attempt.id];
    const char* what = attempt.added ? "was added" : "was downloaded";
    if (attempt.number <= all.size()) {
      what = attempt.fix == all.back().fix ? "was taken in again"
             : attempt.fix.empty()         ? "lost its fix"
                                           : "was fixed by staff";
      all.pop_back();
    } else {
      record_.datedBefore[attempt.id] = record_.dated;
    }
    all.push_back(attempt);
    if (attempt.members.size() > 1) record_.everTeams.insert(attempt.id);
    tell(attempt.id, fmt::format("attempt {} {}", attempt.number, what));
  }

  void readDownload(const Download& download) {
    const auto tellOfNew = [&](const auto& ids, const auto& others, const char* text) {
      for (const std::string& id : ids) {
        if (!std::ranges::binary_search(others, id)) tell(id, text);
      }
    };
    tellOfNew(download.withdrawn, record_.download.withdrawn, "no longer in the download");
    tellOfNew(record_.download.withdrawn, download.withdrawn, "in the download again");
    tellOfNew(download.inDoubt, record_.download.inDoubt, "other work is in the download");
    tellOfNew(record_.download.inDoubt, download.inDoubt, "the download is no longer in doubt");
    record_.download = download;
  }

  void listStudents() {
    record_.students.clear();
    for (const auto& [id, attempts] : record_.attempts) {
      if (std::ranges::binary_search(record_.download.withdrawn, id)) continue;
      record_.students.push_back(attempts.back());
    }
  }

  void mark(const std::vector<std::string>& ids, bool Decision::*flag, bool value,
            std::string_view words) {
    for (const std::string& id : ids) {
      Decision& decision = *record_.decisionById.at(id);
      decision.*flag = value;
      tellOf(decision, entry_.who, fmt::format(", by {}, is {}", decision.who, words));
    }
  }

  /// A row that comes back to its file does not overrule the person who withdrew it.
  void readDecision(const Decision& decision) {
    Decision*& known = record_.decisionById[decision.id];
    if (known == nullptr) known = &record_.decisions.emplace_back();
    const bool withdrawn = known->withdrawn;
    *known = decision;
    known->withdrawn = withdrawn;
    tellOf(decision, decision.who, " in " + decision.where);
  }

  void readAction() {
    record_.actions[entry_.action] = entry_;
    std::vector<std::string>& undoable = record_.undoable[entry_.who];
    if (entry_.undoes.empty()) undoable.push_back(entry_.action);
    std::erase(undoable, entry_.undoes);
  }

  void readReport() {
    for (const auto& [student, grade] : entry_.grades) {
      record_.grades[student] = grade;
      tell(student, "reported as " + grade);
    }
    if (!entry_.changes.empty()) record_.lastChanges = entry_.changes;
    record_.eventsReported = record_.events.size();
  }

  ClassRecord& record_;
  const Entry& entry_;
};

}  // namespace

void ClassRecord::add(const Entry& entry) { EntryReader(*this, entry).read(); }

std::string decisionText(const Decision& decision) {
  std::string text = decision.check.empty() ? "a comment" : decision.check;
  if (!decision.points.empty()) text += " " + decision.points;
  if (!decision.line.empty()) text += " at line " + decision.line;
  if (decision.student == kWholeClass) text += " for the whole class";
  return text;
}

}  // namespace hangjury
