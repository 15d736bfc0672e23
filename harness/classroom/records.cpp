#include "harness/classroom/records.h"

#include <nlohmann/json.hpp>

#include "harness/scorecard/scorecard_json.h"
#include "reference/support/input_error.h"

template <typename Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& json, const std::optional<Value>& value) {
    if (value) json = *value;
  }
  static void from_json(const json& json, std::optional<Value>& value) {
    if (!json.is_null()) value = json.get<Value>();
  }
};

namespace hangjury {

/// Stores the members under their names. The binding does not compile unless all are listed, so
/// that a new member cannot be lost between two runs.
#define HANGJURY_RECORD(Type, ...)                                   \
  NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Type, __VA_ARGS__) \
  inline void requireEveryMember(const Type& record) {               \
    [[maybe_unused]] const auto& [__VA_ARGS__] = record;             \
  }

HANGJURY_RECORD(Reflection, path, text, unreadable, unreadableRival)
HANGJURY_RECORD(SourceFile, path, name, text, executable, included, standIn)
HANGJURY_RECORD(Submission, id, status, message, assignment, language, sources, className,
                reflection, notes, repaired, sha256, buildHints, otherCourse, otherFiles,
                unreadDocuments, publicApi)
HANGJURY_RECORD(Placement, source, downloadedAs, inArchive)
HANGJURY_RECORD(Work, submission, placements, otherTexts)
HANGJURY_RECORD(Person, name, siteId, studentNumber, login, email)
HANGJURY_RECORD(SetAside, path, reason, studentId)
HANGJURY_RECORD(RubricRecord, toml, name, sha256, judging, settings)
HANGJURY_RECORD(GradingOptions, rubric, rubricDefaults, seed, thorough, only, transcripts,
                dictionaries, command, mayLackSolution)
HANGJURY_RECORD(Settings, grading, assignment, language, rubricFilesLost, rubrics, roster, column)
HANGJURY_RECORD(Download, title, layout, setAside, withdrawn, outdated, inDoubt)
HANGJURY_RECORD(Attempt, id, number, person, members, assignment, layout, added, byHand, carried,
                late, submitted, uploadNumber, filesDated, earlierTime, files, arrived, code,
                reflection, work, unreadFile, fix, fixedWork)
HANGJURY_RECORD(Basis, attempt, code, reflection, status, failing, maximum)
// Its other members are what later facts say of it.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Decision, id, student, check, points, comment, line,
                                                who, source, where, studentId, origin, basis,
                                                confirms)
HANGJURY_RECORD(Entry, when, who, settings, download, attempts, decisions, withdrawn, restored,
                rowsLeft, action, undoes, reported, grades, changes)
HANGJURY_RECORD(Stamp, work, judging, settings, off)
HANGJURY_RECORD(ComparedText, label, kind, text)
HANGJURY_RECORD(SimilarPair, percent, kind, first, second)
HANGJURY_RECORD(Comparison, builtInStarters, courseStarters, others, digest, pairs)
HANGJURY_RECORD(SlurmPlan, shares)

template <typename Record>
std::string encodeRecord(const Record& record) {
  return nlohmann::json(record).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) +
         "\n";
}

template <typename Record>
Record decodeRecord(std::string_view text) {
  try {
    return nlohmann::json::parse(text).get<Record>();
  } catch (const nlohmann::json::exception& error) {
    throw InputError(error.what());
  }
}

// One file for both, so that a stamp can never vouch for another run's scorecard.
template <>
std::string encodeRecord(const StoredVerdict& record) {
  return encodeRecord(record.stamp) + toJson(record.card);
}

template <>
StoredVerdict decodeRecord(std::string_view text) {
  const size_t end = std::min(text.find('\n'), text.size());
  return {decodeRecord<Stamp>(text.substr(0, end)), scorecardFromJson(text.substr(end))};
}

template std::string encodeRecord(const Submission&);
template std::string encodeRecord(const Work&);
template std::string encodeRecord(const Settings&);
template std::string encodeRecord(const Download&);
template std::string encodeRecord(const Attempt&);
template std::string encodeRecord(const Entry&);
template std::string encodeRecord(const SlurmPlan&);
template std::string encodeRecord(const Comparison&);
template Comparison decodeRecord(std::string_view);
template Work decodeRecord(std::string_view);
template Settings decodeRecord(std::string_view);
template Download decodeRecord(std::string_view);
template Attempt decodeRecord(std::string_view);
template Entry decodeRecord(std::string_view);
template SlurmPlan decodeRecord(std::string_view);

}  // namespace hangjury
