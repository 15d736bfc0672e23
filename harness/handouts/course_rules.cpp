#include "harness/handouts/course_rules.h"

#include <algorithm>
#include <set>

#include "golden/replayer.h"
#include "golden/transcript.h"
#include "harness/course/built_in.h"
#include "harness/course/points.h"
#include "harness/course/rubric_file.h"
#include "harness/languages/java/jdk.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/scoring.h"
#include "reference/support/disk.h"
#include "reference/support/encoding.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

std::vector<Transcript> ownTranscripts(const Rubric& rubric) {
  return courseTranscripts(rubric.transcripts, rubric.dictionaries, rubric.rules());
}

bool isShownWhole(const Rubric& rubric, const Transcript& transcript) {
  return visibilityOf(rubric, transcriptCheck(transcript.name)) == Visibility::All;
}

/// Copies a course's files under their own names, which checks are named after.
class CourseCopy {
 public:
  CourseCopy(const Rubric& rubric, std::vector<Transcript> transcripts)
      : transcripts_(std::move(transcripts)), namesItsDictionaries_(!rubric.dictionaries.empty()) {}

  /// Whether a file or folder holds any of the transcripts, or a word list that one was made with.
  bool usesAnyOf(const fs::path& place) const {
    return std::ranges::any_of(filesAt(place), [&](const fs::path& file) { return isUsed(file); });
  }

  bool isWordListInUse(const fs::path& file) const {
    const Dictionary words = parseDictionary(readTextFile(file));
    return std::ranges::any_of(transcripts_, [&](const Transcript& transcript) {
      return *transcript.game.setup.dictionary == *words;
    });
  }

  /// Takes a file or a folder of logs, and returns its new path.
  fs::path take(const fs::path& place) {
    fs::path target = freePathFor(place);
    if (!fs::is_directory(place)) {
      files_.push_back({target, readFile(place)});
      return target;
    }
    for (const fs::path& file : filesAt(place)) {
      if (isUsed(file)) files_.push_back({target / file.filename(), readFile(file)});
    }
    return target;
  }

  const Handout& files() const { return files_; }

 private:
  fs::path freePathFor(const fs::path& place) {
    const fs::path name = place.filename();
    fs::path target = fs::path("course") / name;
    for (int copy = 2; !taken_.insert(target).second; ++copy) {
      target = fs::path("course-" + std::to_string(copy)) / name;
    }
    return target;
  }

  bool isLog(const fs::path& file) const {
    const std::string stem = printableLine(file.stem().string());
    return std::ranges::count(transcripts_, stem, &Log::name) > 0 &&
           looksLikeLog(decodeText(readFile(file)).text);
  }

  bool isUsed(const fs::path& file) const {
    if (isLog(file)) return true;
    return !namesItsDictionaries_ && lowercased(file.extension().string()) == ".txt" &&
           isWordListInUse(file);
  }

  std::vector<Transcript> transcripts_;
  bool namesItsDictionaries_;
  std::set<fs::path> taken_;
  Handout files_;
};

Handout rulesWith(const Rubric& rubric, CourseCopy copy) {
  Rubric carried = rubric;
  for (fs::path& place : carried.transcripts) place = copy.take(place);
  for (fs::path& place : carried.dictionaries) place = copy.take(place);
  for (fs::path& place : carried.commandFiles) place = copy.take(place);
  if (rubric.largeDictionary) carried.largeDictionaryFile = copy.take(rubric.largeDictionaryFile);
  Handout handout = copy.files();
  for (auto [named, folder] :
       {std::pair(&carried.tests.sources, "course-tests"),
        std::pair(&carried.tests.data, "course-test-data"),
        std::pair(carried.solution ? &*carried.solution : nullptr, "course-solution")}) {
    if (named == nullptr) continue;
    for (fs::path& place : named->places) place = folder / place.filename();
    for (const auto& [path, text] : named->files)
      handout.push_back({fs::path(folder) / path, text});
  }
  if (!std::ranges::all_of(rubric.suppliedFrom, isBuiltInRubric)) {
    carried.suppliedFrom = {"course-sources"};
    for (const auto& [path, text] : rubric.api.supplied) {
      handout.push_back({carried.suppliedFrom[0] + "/" + path, text});
    }
  }
  handout.push_back({kCarriedRubric, rubricToml(carried)});
  return handout;
}

}  // namespace

Handout carriedRules(const Rubric& rubric) {
  return rulesWith(rubric, CourseCopy(rubric, ownTranscripts(rubric)));
}

Handout rulesForStudents(const Rubric& rubric) {
  Rubric told = rubric;
  if (told.solution) told.solution.emplace();
  told.ownRule.hint.clear();
  if (told.ownRule.isSet() && !showsOwnRule(rubric)) told.ownRule.title = kOwnRuleTitle;
  std::vector<Transcript> all = ownTranscripts(rubric);
  std::vector<Transcript> shown;
  for (Transcript& transcript : all) {
    if (isShownWhole(rubric, transcript)) {
      shown.push_back(std::move(transcript));
      continue;
    }
    const std::string id = transcriptCheck(transcript.name).id;
    told.checkPoints.erase(id);
    told.fixedPoints.erase(id);
    told.off.erase(id);
    told.visibility.erase(id);
  }
  const bool leavesSomeOut = shown.size() < all.size();
  const CourseCopy copy(rubric, std::move(shown));
  if (leavesSomeOut) {
    std::erase_if(told.transcripts, [&](const fs::path& place) { return !copy.usesAnyOf(place); });
    std::erase_if(told.dictionaries,
                  [&](const fs::path& file) { return !copy.isWordListInUse(file); });
  }
  return rulesWith(told, copy);
}

bool showsOwnRule(const Rubric& rubric) {
  return rubric.ownRule.isSet() &&
         visibilityOf(rubric, {kOwnRuleCheck, "behavior"}) != Visibility::Hidden;
}

Dictionary courseDictionary(const Rubric& rubric) {
  if (rubric.largeDictionary || rubric.api.isConsoleProgram) return rubric.largeDictionary;
  const std::vector<Transcript> transcripts = ownTranscripts(rubric);
  for (const Transcript& transcript : transcripts) {
    if (isShownWhole(rubric, transcript)) return transcript.game.setup.dictionary;
  }
  if (!transcripts.empty()) return nullptr;
  for (const fs::path& place : rubric.dictionaries) {
    for (const fs::path& file : filesAt(place)) {
      if (!looksLikeLog(readTextFile(file))) return parseDictionary(readTextFile(file));
    }
  }
  return nullptr;
}

std::string jdkToInstall(const Rubric& rubric) {
  return std::to_string(std::max(rubric.javaRelease, kOldestJava));
}

std::vector<ScoredCheck> checksWithPoints(const GradingSetup& setup, const std::string& language) {
  const Language& written = languageNamed(language);
  Scorecard card;
  for (const CheckInfo& check : setup.checks) {
    const bool applies = setup.applies(check, written);
    card.checks.push_back({findingFor(check, applies ? Status::Pass : Status::Skipped)});
  }
  applyRubric(card, setup.rubric);
  std::erase_if(card.checks, [](const ScoredCheck& check) { return check.maxScore == 0; });
  return card.checks;
}

std::vector<GroupPoints> pointsByGroup(const GradingSetup& setup, const std::string& language) {
  const std::vector<ScoredCheck> checks = checksWithPoints(setup, language);
  std::vector<GroupPoints> groups;
  for (const std::string_view group : kCheckGroups) {
    Hundredths total = 0;
    for (const ScoredCheck& check : checks) {
      if (check.group == group) total += toHundredths(check.maxScore);
    }
    if (total > 0) groups.push_back({std::string(group), toPoints(total)});
  }
  return groups;
}

std::string noteOnCourseTests(const GradingSetup& setup, const std::string& language) {
  const std::vector<GroupPoints> groups = pointsByGroup(setup, language);
  const auto tests = std::ranges::find(groups, kTestGroup, &GroupPoints::group);
  if (tests == groups.end()) return "";
  return "The course has further tests of its own, which only grading runs.\nThey are worth " +
         pointsText(tests->points) + " points on top of the checks that you can run.\n";
}

}  // namespace hangjury
