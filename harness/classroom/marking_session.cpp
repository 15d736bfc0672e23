#include "harness/classroom/marking_session.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "harness/classroom/decisions.h"
#include "harness/classroom/override_files.h"
#include "harness/classroom/people.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kLongestMarkText = 4000;
constexpr auto kNewMark = "This mark";

ClassRecord requireClass(const ResultsFolder& folder) {
  std::optional<ClassRecord> record = folder.readClass();
  if (record) return std::move(*record);
  throw InputError(folder.root().string() + " holds no results; run `hangjury grade` first");
}

/// The row as it will be read from its file.
Override newRow(const std::string& who, const std::string& student, const Override& typed) {
  const auto cell = [](const std::string& text) {
    if (text.size() > kLongestMarkText) {
      throw InputError(fmt::format("A comment holds at most {} bytes.", kLongestMarkText));
    }
    return printable(typedCell({.cells = {text}}, 0));
  };
  Override row{who,
               kNewMark,
               student,
               lowercased(cell(typed.check)),
               cell(typed.points),
               cell(typed.comment),
               printableLine(cell(typed.line))};
  if (row.decidesNothing()) throw InputError("Give points or a comment.");
  return row;
}

}  // namespace

/// All that stays the same until `grade` or `report` changes the folder.
struct MarkingSession::Class {
  explicit Class(const ResultsFolder& folder)
      : record(requireClass(folder)),
        roster(folder.keptRoster()),
        people(record, roster),
        scorer(folder, record) {
    for (const Enrolled& student : record.students) ids.push_back(student.id);
    if (!roster) return;
    for (const size_t entry : matchRoster(record, *roster).handedInNothing) {
      const Person& person = roster->entries[entry].person;
      const size_t index = record.students.size() + entry;
      for (const std::string& id :
           {person.login, person.email, person.studentNumber, person.siteId, person.name}) {
        if (people.find(id) != index) continue;
        absent[index] = {.id = id, .person = person, .handedIn = kNothingHandedIn};
        ids.push_back(id);
        break;
      }
    }
  }

  const Enrolled& at(size_t index) const {
    return index < record.students.size() ? record.students[index] : absent.at(index);
  }

  ClassRecord record;
  std::optional<Roster> roster;
  PeopleIndex people;
  SingleScorer scorer;
  std::vector<std::string> ids;
  std::map<size_t, Enrolled> absent;
};

std::string classStampOf(const ResultsFolder& folder) {
  return changeStamp(folder.classRecord()) + changeStamp(folder.verdicts()) +
         changeStamp(folder.roster()) + changeStamp(folder.times());
}

MarkingSession::MarkingSession(const std::filesystem::path& results) : folder_(results) {
  refresh();
}

MarkingSession::~MarkingSession() = default;

void MarkingSession::refresh() {
  // Each stamp is taken before its file is read, so that a change in between is seen next time.
  if (const std::string stamp = classStampOf(folder_); stamp != classStamp_) {
    class_ = std::make_unique<Class>(folder_);
    classStamp_ = stamp;
    files_.clear();
  }
  if (const std::string stamp = changeStamp(folder_.ledger()); stamp != ledgerStamp_) {
    ledger_ = folder_.readLedger();
    ledgerStamp_ = stamp;
  }
  const std::set<std::filesystem::path> present = overrideFilesIn(folder_.overrides());
  std::erase_if(files_, [&](const auto& file) { return !present.contains(file.first); });
  for (const std::filesystem::path& path : present) {
    ReadFile file{changeStamp(path)};
    if (files_[path].stamp == file.stamp) continue;
    for (const Override& row : parseOverrideFile(path, readFile(path)).rows) {
      if (row.decidesNothing()) continue;
      if (const auto index = class_->people.find(row.student)) file.rows.emplace(*index, row);
    }
    files_[path] = std::move(file);
  }
}

const std::string& MarkingSession::title() const { return class_->record.title; }

const std::vector<std::string>& MarkingSession::ids() const { return class_->ids; }

size_t MarkingSession::indexOf(const std::string& id) const {
  const std::optional<size_t> index = class_->people.find(id);
  if (!index) throw InputError(class_->people.whyNotFound(id));
  return *index;
}

std::vector<Override> MarkingSession::rowsOf(const std::string& id) const {
  const size_t index = indexOf(id);
  std::vector<Override> rows;
  for (const auto& [path, file] : files_) {
    for (auto [at, end] = file.rows.equal_range(index); at != end; ++at) {
      Override& row = rows.emplace_back(at->second);
      const std::string key = row.key();
      row.outdated = row.check != kExtension && ledger_.firstSeen.contains(key) &&
                     ledger_.firstSeen.at(key) != class_->at(index).handedIn;
      if (ledger_.maxima.contains(key)) row.writtenOutOf = ledger_.maxima.at(key);
    }
  }
  return rows;
}

std::string MarkingSession::versionOf(const std::string& id) const {
  std::string facts = class_->at(indexOf(id)).work;
  for (const auto& [assignment, rubric] : class_->record.rubrics) facts += rubric.sha256;
  for (const Override& row : rowsOf(id)) facts += row.key() + row.who + (row.outdated ? "!" : "");
  return sha256(facts);
}

StudentResult MarkingSession::resultOf(const std::string& id) {
  const size_t index = indexOf(id);
  return class_->scorer.score(index, class_->at(index), rowsOf(id));
}

void MarkingSession::refuseUnusable(const std::string& id, const std::vector<Override>& rows) {
  const size_t index = indexOf(id);
  const StudentResult result = class_->scorer.score(index, class_->at(index), rows);
  for (const Review& review : result.grade.reviews) {
    if (review.held && review.reason.starts_with(kNewMark)) {
      throw InputError(id + review.reason.substr(std::string_view(kNewMark).size()));
    }
  }
}

/// A mark that is given again is about the present work and maximum, whatever it once was about.
void MarkingSession::forgetInLedger(const std::vector<std::string>& keys) {
  size_t forgotten = 0;
  ledgerStamp_.clear();
  for (const std::string& key : keys) {
    forgotten += ledger_.firstSeen.erase(key) + ledger_.maxima.erase(key);
  }
  if (forgotten > 0) folder_.write(ledger_);
  ledgerStamp_ = changeStamp(folder_.ledger());
}

Saving MarkingSession::save(const std::string& who, const std::vector<MarkEdit>& edits) {
  const Descriptor lock = folder_.tryLock();
  if (!lock) return Saving::FolderBusy;
  refresh();
  OverrideChanges changes(folder_.overrides());
  std::vector<std::string> newKeys;
  std::set<size_t> edited;
  for (const MarkEdit& edit : edits) {
    if (!edited.insert(indexOf(edit.student)).second) throw InputError("A student is named twice.");
    if (edit.version != versionOf(edit.student)) return Saving::Conflict;
    std::vector<Override> rows;
    for (const Override& row : rowsOf(edit.student)) {
      if (std::ranges::count(edit.remove, row.key()) > 0) {
        changes.remove(row);
      } else {
        rows.push_back(row);
      }
    }
    for (const Override& typed : edit.add) {
      changes.add(rows.emplace_back(newRow(who, edit.student, typed)));
      newKeys.push_back(rows.back().key());
    }
    if (!edit.add.empty()) refuseUnusable(edit.student, rows);
  }
  changes.write(who);
  // A file's stamp may fail to show a second change within one tick of the clock.
  std::erase_if(files_, [&](const auto& file) { return file.first.stem() == who; });
  forgetInLedger(newKeys);
  return Saving::Saved;
}

}  // namespace hangjury
