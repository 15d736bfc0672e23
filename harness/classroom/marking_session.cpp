#include "harness/classroom/marking_session.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "harness/classroom/basis.h"
#include "harness/classroom/migration.h"
#include "harness/classroom/sheet_facts.h"
#include "harness/course/points.h"
#include "reference/support/digest.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kLongestMarkText = 4000;
constexpr size_t kLongestActionId = 100;

const ResultsFolder& upToDate(const ResultsFolder& folder) {
  if (!folder.hasFirstFormat()) return folder;
  const Descriptor lock = folder.lock([] {});
  if (folder.hasFirstFormat()) migrate(folder);
  return folder;
}

std::string typedText(const std::string& text) {
  if (text.size() > kLongestMarkText) {
    throw InputError(fmt::format("A comment holds at most {} bytes.", kLongestMarkText));
  }
  return printable(trimmed(text));
}

bool hasLine(const Submission& submission, const Mark& mark) {
  return std::ranges::any_of(submission.sources, [&](const SourceFile& source) {
    return !source.standIn && pointsAt(mark, {source.path, mark.place.line}) &&
           mark.place.line <= std::ssize(splitLines(source.text));
  });
}

/// The second takes the place of the first, rather than stand beside it with no effect.
bool saysAgain(const Decision& second, const Decision& first) {
  const auto wordsOf = [](const Decision& one) {
    return std::tie(one.who, one.student, one.check, one.points, one.comment, one.line);
  };
  return wordsOf(second) == wordsOf(first) && !isConfirmation(second) && second.check != "adjust";
}

/// Deductions count down from full marks, so a number and a deduction never stand together, even if
/// they happen to agree until the next deduction.
bool mixNumberAndDeduction(const Ruling& one, const Ruling& other) {
  return one.mark.check == other.mark.check && one.forWholeClass() == other.forWholeClass() &&
         one.amount && other.amount && one.deductions.empty() != other.deductions.empty();
}

Points pointsIn(const StudentResult& result) {
  const Grade& grade = result.grade;
  if (grade.score) return {*grade.score, true, grade.latePenalty};
  const Scorecard& card = result.graded().card;
  Hundredths sum = toHundredths(withMarks(card, grade.marks).score);
  for (const ManualItem& item : card.manual) {
    const auto mark = std::ranges::find_if(
        grade.marks, [&](const Mark& one) { return one.check == item.id && one.points; });
    if (mark != grade.marks.end()) sum += toHundredths(mark->points.value_or(0));
  }
  return {toPoints(sum)};
}

/// Those students, and whoever has the grade of one of them.
std::set<std::string> withPartners(const Classroom& classroom,
                                   const std::vector<std::string>& students) {
  const bool wholeClass = std::ranges::count(students, kWholeClass) > 0;
  std::set<std::string> ids;
  for (const ClassMember& member : classroom.people().all()) {
    if (wholeClass || std::ranges::count(students, member.id) > 0) ids.insert(member.id);
  }
  for (const Decision& decision : classroom.record().decisions) {
    if (!decision.stands() || lowercased(decision.check) != "partner") continue;
    const ClassMember* member = classroom.people().subjectOf(decision);
    const ClassMember* partner = classroom.people().find(decision.points);
    if (member != nullptr && partner != nullptr && ids.contains(partner->id))
      ids.insert(member->id);
  }
  return ids;
}

}  // namespace

MarkingSession::MarkingSession(const std::filesystem::path& results)
    : folder_(results), classroom_(upToDate(folder_)) {
  if (classroom_.record().students.empty()) {
    throw InputError(results.string() + " holds no results; run `hangjury grade` first");
  }
  refresh();
}

void MarkingSession::refresh() {
  // A run that holds the lock records the spreadsheets itself.
  const bool edited = overridesStamp(folder_.overrides()) != sheetsStamp_;
  const Descriptor lock = edited ? folder_.tryLock() : Descriptor();
  classroom_.catchUp();
  if (lock) readSheets();
}

void MarkingSession::readSheets() {
  // The stamp is taken first, so that a change during the reading is seen next time.
  const std::string stamp = overridesStamp(folder_.overrides());
  if (stamp == sheetsStamp_) return;
  try {
    recordOverrides(classroom_, RowsToRecord::All);
    sheetFault_.clear();
  } catch (const InputError& error) {
    sheetFault_ = error.what();
  }
  sheetsStamp_ = stamp;
}

const ClassMember& MarkingSession::memberNamed(const std::string& id) const {
  const ClassMember* member = classroom_.people().find(id);
  if (member == nullptr) throw InputError(classroom_.people().whyNotFound(id));
  return *member;
}

std::string MarkingSession::versionOf(const ClassMember& member) const {
  std::string facts;
  for (const auto& [assignment, rubric] : classroom_.record().settings.rubrics)
    facts += rubric.sha256;
  if (!member.absent()) {
    const std::string& work = member.attempts.back().gradedWork();
    facts += work + changeStamp(folder_.verdicts() / work);
  }
  return sha256(facts);
}

/// A decision for the whole class is tried on its first student.
Decision MarkingSession::checked(const Decision& typed, const std::string& who) const {
  const bool wholeClass = typed.student == kWholeClass;
  const ClassMember& member =
      wholeClass ? classroom_.people().all().front() : memberNamed(typed.student);
  Decision decision{.student = wholeClass ? typed.student : member.id,
                    .check = typedText(typed.check),
                    .points = typedText(typed.points),
                    .comment = typedText(typed.comment),
                    .line = printableLine(typedText(typed.line)),
                    .who = who,
                    .source = Source::Browser,
                    .where = "the browser"};
  if (decidesNothing(decision)) throw InputError("Give points or a comment.");
  const Scorecard card = classroom_.factsOf(member).card;
  const Ruling ruling = rulingOf(decision, card);
  const auto refuse = [&](const std::string& why) {
    throw InputError(decision.student + ": " + why);
  };
  if (!ruling.fault.empty() || !ruling.doubt.empty()) refuse(ruling.fault + ruling.doubt);
  if (ruling.mark.place.line > 0 &&
      (wholeClass || member.absent() ||
       !hasLine(folder_.readWork(member.attempts.back()).submission, ruling.mark))) {
    refuse("there is no line " + decision.line + " in their work.");
  }
  if (ruling.kind == RulingKind::Partner) {
    const ClassMember& partner = memberNamed(decision.points);
    if (partner.absent() || &partner == &member)
      refuse("the partner must be somebody else, who handed in work.");
    decision.points = partner.id;
  }
  decision.check = ruling.mark.check;
  classroom_.giveBasis(decision);
  return decision;
}

/// Those that count now, and that the decision contradicts.
std::vector<const Decision*> MarkingSession::rivalsOf(
    const Decision& decision, const std::vector<std::string>& leftOut) const {
  const ClassMember* member = decision.student == kWholeClass
                                  ? &classroom_.people().all().front()
                                  : classroom_.people().subjectOf(decision);
  if (member == nullptr) return {};
  const StudentFacts facts = classroom_.factsOf(*member);
  const Ruling own = rulingOf(decision, facts.card);
  Grade unused;
  std::vector<const Decision*> rivals;
  for (const Ruling& other : currentRulings(facts, unused)) {
    if ((contradict(own, other) || mixNumberAndDeduction(own, other)) &&
        std::ranges::count(leftOut, other.decision->id) == 0)
      rivals.push_back(other.decision);
  }
  return rivals;
}

ActionResult MarkingSession::save(const std::string& who, const Action& action) {
  if (action.id.empty() || action.id.size() > kLongestActionId ||
      action.id != printableLine(action.id)) {
    throw InputError(fmt::format("An action needs an id of at most {} bytes.", kLongestActionId));
  }
  const Descriptor lock = folder_.tryLock();
  if (!lock) return {Saving::FolderBusy};
  classroom_.catchUp();
  readSheets();
  if (const auto done = classroom_.record().actions.find(action.id);
      done != classroom_.record().actions.end()) {
    if (done->second.who != who) throw InputError("That id is of somebody else's action.");
    return resultOf(done->second);
  }
  return action.undo ? undo(who, action) : give(who, action);
}

ActionResult MarkingSession::give(const std::string& who, const Action& action) {
  for (const auto& [id, version] : action.seen) {
    const ClassMember& member = memberNamed(id);
    if (version != versionOf(member)) return {Saving::Outdated, {member.id}};
  }
  Entry entry{.who = who, .action = action.id};
  for (const std::string& id : action.withdraw) {
    const auto known = classroom_.record().decisionById.find(id);
    if (known == classroom_.record().decisionById.end()) throw InputError("There is no such mark.");
    if (known->second->stands() && std::ranges::count(entry.withdrawn, id) == 0)
      entry.withdrawn.push_back(id);
  }
  if (action.give.empty()) restoreListedTimes(entry);
  ActionResult conflict{Saving::Conflict};
  std::map<std::string, const Decision*> replaced;
  for (const Decision& typed : action.give) {
    const Decision& decision = entry.decisions.emplace_back(checked(typed, who));
    if (const ClassMember* member = classroom_.people().subjectOf(decision)) {
      for (const Decision* earlier : classroom_.decisionsOn(*member)) {
        if (saysAgain(decision, *earlier)) replaced[earlier->id] = earlier;
      }
    }
    for (const Decision* rival : rivalsOf(decision, {})) {
      const bool isColleagues = rival->who != who && rival->source != Source::TimesFile;
      if (isColleagues && std::ranges::count(entry.withdrawn, rival->id) == 0) {
        conflict.students.push_back(decision.student);
        conflict.rivals.push_back(*rival);
      } else {
        replaced[rival->id] = rival;
      }
    }
  }
  if (!conflict.rivals.empty()) return conflict;
  for (const auto& [id, rival] : replaced) {
    if (std::ranges::count(entry.withdrawn, id) == 0) entry.withdrawn.push_back(id);
    if (rival->comment.empty() ||
        std::ranges::count(action.give, rival->comment, &Decision::comment) > 0)
      continue;
    Decision& comment = entry.decisions.emplace_back(*rival);
    comment.points.clear();
    if (isAmong(lowercased(comment.check), {"partner", "submitted", "extension"}))
      comment.check = kTotal;
    comment.source = Source::Browser;
    classroom_.giveBasis(comment);
  }
  for (size_t i = 0; i < entry.decisions.size(); ++i)
    entry.decisions[i].id = fmt::format("{}#{}", action.id, i + 1);
  return add(entry, action.mayLower ||
                        std::ranges::count(action.give, kWholeClass, &Decision::student) == 0);
}

/// Without its correction, a time from the list of times counts again.
void MarkingSession::restoreListedTimes(Entry& removal) const {
  const ClassRecord& record = classroom_.record();
  for (const std::string& id : removal.withdrawn) {
    const Decision& removed = *record.decisionById.at(id);
    if (lowercased(removed.check) != "submitted") continue;
    const auto listed =
        std::find_if(record.decisions.rbegin(), record.decisions.rend(), [&](const Decision& one) {
          return one.source == Source::TimesFile && one.studentId == removed.studentId;
        });
    if (listed != record.decisions.rend() && listed->withdrawn &&
        rivalsOf(*listed, removal.withdrawn).empty()) {
      removal.restored.push_back(listed->id);
    }
  }
}

/// What the action replaced comes back, unless somebody has given other points for it since.
ActionResult MarkingSession::undo(const std::string& who, const Action& action) {
  const ClassRecord& record = classroom_.record();
  if (!record.undoable.contains(who) || record.undoable.at(who).empty())
    return {Saving::NothingToUndo};
  const std::vector<std::string>& undoable = record.undoable.at(who);
  const std::string& target = action.target.empty() ? undoable.back() : action.target;
  if (std::ranges::count(undoable, target) == 0) return {Saving::NothingToUndo};
  const Entry& last = record.actions.at(target);
  Entry entry{.who = who, .action = action.id, .undoes = last.action};
  for (const Decision& given : last.decisions) {
    if (record.decisionById.at(given.id)->stands()) entry.withdrawn.push_back(given.id);
  }
  std::ranges::copy(last.restored, std::back_inserter(entry.withdrawn));
  for (const std::string& id : last.withdrawn) {
    const Decision& replaced = *record.decisionById.at(id);
    if (replaced.withdrawn && rivalsOf(replaced, entry.withdrawn).empty())
      entry.restored.push_back(id);
  }
  return add(entry, /*mayLower=*/true);
}

/// Every entry goes through here, so that none changes a grade without saying so.
ActionResult MarkingSession::add(const Entry& entry, bool mayLower) {
  ActionResult result = resultOf(entry);
  const auto pointsOf = [](const Classroom& classroom, const std::string& id) {
    return pointsIn(classroom.resultOf(*classroom.people().find(id)));
  };
  std::vector<GradeChange> changes;
  for (const std::string& id : withPartners(classroom_, result.students))
    changes.push_back({id, pointsOf(classroom_, id)});
  std::optional<Classroom> trial;
  if (!mayLower) trial.emplace(folder_).stopWriting();
  Classroom& after = trial ? *trial : classroom_;
  after.add(entry);
  for (GradeChange& change : changes) change.to = pointsOf(after, change.student);
  std::erase_if(changes, [](const GradeChange& change) { return change.from == change.to; });
  if (trial && std::ranges::any_of(changes, &GradeChange::lowers))
    return {.saving = Saving::WouldLower, .changes = changes};
  if (trial) classroom_.add(entry);
  result.changes = changes_[entry.action] = changes;
  return result;
}

ActionResult MarkingSession::resultOf(const Entry& entry) const {
  const ClassRecord& record = classroom_.record();
  ActionResult result;
  if (changes_.contains(entry.action)) result.changes = changes_.at(entry.action);
  for (const std::string& id : entry.withdrawn)
    result.withdrawn.push_back(*record.decisionById.at(id));
  for (const std::string& id : entry.restored)
    result.restored.push_back(*record.decisionById.at(id));
  const Entry& about = entry.undoes.empty() ? entry : record.actions.at(entry.undoes);
  std::set<std::string> students;
  const auto add = [&](const Decision& decision) {
    const ClassMember* member = classroom_.people().subjectOf(decision);
    if (member != nullptr || decision.student == kWholeClass)
      students.insert(member != nullptr ? member->id : decision.student);
  };
  std::ranges::for_each(about.decisions, add);
  for (const std::string& id : about.withdrawn) add(*record.decisionById.at(id));
  result.students.assign(students.begin(), students.end());
  return result;
}

}  // namespace hangjury
