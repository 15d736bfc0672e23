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

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Reflection, path, text, unreadable, unreadableRival)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourceFile, path, name, text, executable, included, standIn)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Submission, id, status, message, assignment,
                                                language, sources, className, reflection, notes,
                                                repaired, sha256, buildHints, otherCourse,
                                                otherFiles, unreadDocuments, publicApi)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Placement, source, downloadedAs, inArchive)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Work, submission, placements, otherTexts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Person, name, siteId, studentNumber, login, email)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SetAside, path, reason, studentId)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RubricRecord, toml, name, sha256, judging, settings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(GradingOptions, rubric, rubricDefaults, seed,
                                                thorough, only, transcripts, dictionaries, command)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Settings, grading, assignment, language,
                                                rubricFilesLost, rubrics, roster, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Download, title, layout, setAside, withdrawn,
                                                outdated)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Attempt, id, number, person, members, assignment,
                                                layout, added, byHand, carried, late, submitted,
                                                uploadNumber, earlierTime, files, arrived, code,
                                                reflection, work, unreadFile, fix, fixedWork)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Basis, attempt, code, reflection, status, failing,
                                                maximum)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Decision, id, student, check, points, comment, line,
                                                who, source, where, studentId, origin, basis,
                                                confirms)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Entry, when, who, settings, download, attempts,
                                                decisions, withdrawn, restored, rowsLeft, action,
                                                undoes, reported, grades, changes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stamp, work, judging, settings, off)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ComparedText, label, kind, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SimilarPair, percent, kind, first, second)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Comparison, builtInStarters, courseStarters, others, digest,
                                   pairs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SlurmPlan, shares)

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
