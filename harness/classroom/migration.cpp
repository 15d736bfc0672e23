#include "harness/classroom/migration.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "harness/classroom/enrolment.h"
#include "harness/classroom/rulings.h"
#include "harness/classroom/sheet_facts.h"
#include "harness/course/built_in.h"
#include "harness/scorecard/scorecard_json.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

using nlohmann::json;

constexpr auto kEarlierRelease = "an earlier release";

json readJson(const fs::path& file) {
  return fs::exists(file) ? json::parse(readFile(file, 256 * kMebibyte)) : json::object();
}

/// Whether the rubric named no file. Its digest for judging was then that of its settings alone.
bool namedNoFile(const RubricRecord& rubric, const std::string& assignment) {
  const std::string& toml = rubric.toml;
  const size_t start = toml.find('\n', toml.find("\noff = ") + 1);
  const size_t texts =
      std::min({toml.find("\n[wording]\n"), toml.find("\n[notes]\n"), toml.size()});
  return rubric.judging == sha256("name = \"\"\nassignment = \"" + assignment + "\"\noff = []" +
                                  toml.substr(start, toml.find("\n[points]\n") - start) +
                                  "\n[points]\n\n[visibility]\n" + toml.substr(texts));
}

Settings settingsIn(const json& old, const ResultsFolder& folder) {
  auto settings = decodeRecord<Settings>(old.dump());
  GradingOptions& grading = settings.grading;
  old.at("only").get_to(grading.only);
  if (const std::string seed = old.at("seed"); !seed.empty()) grading.seed = std::stoull(seed);
  for (const auto& [assignment, rubric] : settings.rubrics) {
    const bool second = rubric.toml.find("\nscoring = 2\n") != std::string::npos;
    grading.rubricDefaults[assignment] = releasedPointsText(second ? "1.1.0" : "1.0.0", assignment);
    if (rubric.name == kDefaultRubric) continue;
    grading.rubric = folder.keep({{"rubric.toml", rubric.toml}}) / "rubric.toml";
    settings.rubricFilesLost = settings.rubrics.size() > 1 || !namedNoFile(rubric, assignment);
  }
  if (const fs::path roster = folder.records() / "roster.csv"; fs::exists(roster)) {
    settings.roster = folder.keep({{"roster.csv", readFile(roster)}}) / "roster.csv";
  }
  return settings;
}

/// The verdict was as first made, and the scorecard as last scored. Today's scoring might not make
/// the one from the other, so the scorecard is what is kept.
void convertVerdict(const Attempt& attempt, const RubricRecord& rubric,
                    const ResultsFolder& folder) {
  try {
    auto verdict = decodeRecord<StoredVerdict>(readFile(folder.verdicts() / attempt.id));
    if (verdict.stamp.work != attempt.gradedWork()) return;
    const fs::path drawn = folder.scorecard(attempt.id);
    const Scorecard card = fs::exists(drawn) ? scorecardFromJson(readFile(drawn)) : verdict.card;
    if (card.rubricSha256 == rubric.sha256 && card.checks.size() == verdict.card.checks.size()) {
      for (size_t i = 0; i < card.checks.size(); ++i) {
        if (card.checks[i].status != verdict.card.checks[i].status)
          verdict.stamp.off.push_back(card.checks[i].id);
      }
      verdict.card = card;
    }
    writeFile(folder.verdicts() / attempt.gradedWork(), encodeRecord(verdict));
  } catch (const InputError&) {
    // Work without a verdict is graded again.
  }
}

/// Of an attempt that was replaced, only a digest and the files in `attempts/` were kept.
void addAttempts(const json& student, const ResultsFolder& folder, Entry& entry) {
  auto attempt = decodeRecord<Attempt>(student.dump());
  for (const std::string digest : student.value("attempts", json::array())) {
    entry.attempts.push_back({.id = attempt.id,
                              .number = attempt.number++,
                              .assignment = attempt.assignment,
                              .arrived = digest,
                              .code = digest,
                              .reflection = digest});
  }
  attempt.layout = attempt.added ? std::string(kPlainLayout) : entry.download.value().layout;
  attempt.arrived = student.at("handedIn");
  if (const std::string own = student.value("unfixedWork", ""); !own.empty()) {
    attempt.fixedWork = std::exchange(attempt.work, own);
  }
  const Submission own = folder.readOwnWork(attempt).submission;
  if (own.reflection && !own.reflection->unreadableRival.empty()) {
    for (const fs::path& file : filesAt(folder.root() / "reflections")) {
      if (file.stem() == attempt.id)
        attempt.unreadFile = keepUnreadFile(folder, *own.reflection, readFile(file));
    }
  }
  describeWork(attempt, own);
  convertVerdict(attempt, entry.settings.value().rubrics.at(attempt.assignment), folder);
  entry.attempts.push_back(std::move(attempt));
}

/// The ledger noted the work and the maximum beside which it first saw each row.
void restoreBasis(Decision& row, const json& ledger, const People& people) {
  const std::string key =
      sha256(join({lowercased(row.student), lowercased(row.check), plainPoints(row.points),
                   join(splitWords(row.comment), " ") + (row.line.empty() ? "" : "\n" + row.line)},
                  "\n"));
  if (const json::json_pointer at("/maxima/" + key); ledger.contains(at))
    row.basis.maximum = ledger.at(at).get<double>();
  const std::string seen = ledger.value(json::json_pointer("/firstSeen/" + key), "");
  const ClassMember* member = people.find(row.student);
  if (seen.empty() || member == nullptr || member->absent() ||
      seen == member->attempts.back().arrived)
    return;
  row.basis = {.code = seen, .reflection = seen};
}

Entry lastReport(const json& ledger, const People& people) {
  const std::map<std::string, std::string> grades = ledger.value("grades", json::object());
  Entry report{.who = kEarlierRelease, .reported = true};
  for (const ClassMember& member : people.all()) {
    const Person& person = member.person;
    const std::string key =
        member.absent()
            ? join(splitWords(join({person.name, person.login, person.siteId}, " ")), " ")
            : member.id;
    if (!grades.contains(key) || (member.absent() && grades.at(key) == "not-found")) continue;
    report.grades[member.id] = grades.at(key);
  }
  return report;
}

std::vector<Entry> entriesOf(const json& old, const ResultsFolder& folder) {
  Entry first{.who = kEarlierRelease,
              .settings = settingsIn(old, folder),
              .download = decodeRecord<Download>(old.dump())};
  for (const json& student : old.at("students")) addAttempts(student, folder, first);
  for (const std::string& id : first.download.value().withdrawn)
    first.attempts.push_back({.id = id});

  Classroom classroom(folder);
  classroom.stopWriting();
  classroom.add(std::move(first));
  if (const fs::path times = folder.records() / "times.csv"; fs::exists(times)) {
    recordTimes(classroom, parseTimes(readFile(times), "the times file"));
  }
  const json ledger = readJson(folder.records() / "ledger.json");
  classroom.add(lastReport(ledger, classroom.people()));
  recordOverrides(classroom, RowsToRecord::All);
  std::vector<Entry> entries = classroom.unwritten();
  for (Entry& entry : entries) {
    // Only once the rows have their bases can it be told what these confirm.
    std::erase_if(entry.decisions, isConfirmation);
    for (Decision& row : entry.decisions) {
      if (row.source == Source::Sheet) restoreBasis(row, ledger, classroom.people());
    }
  }
  return entries;
}

}  // namespace

void migrate(const ResultsFolder& folder) {
  try {
    const json old = readJson(folder.records() / "class.json");
    folder.convert(old.empty() ? std::vector<Entry>() : entriesOf(old, folder));
  } catch (const json::exception& error) {
    throw InputError(folder.records().string() + " is damaged: " + error.what());
  }
}

}  // namespace hangjury
