#include "harness/classroom/records.h"

#include <nlohmann/json.hpp>

#include "harness/scorecard/scorecard_json.h"
#include "reference/support/input_error.h"

namespace hangjury {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Reflection, path, text, unreadable, unreadableRival)

static void to_json(nlohmann::json& json, const std::optional<Reflection>& reflection) {
  if (reflection) json = *reflection;
}

static void from_json(const nlohmann::json& json, std::optional<Reflection>& reflection) {
  if (!json.is_null()) reflection = json.get<Reflection>();
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourceFile, path, name, text, executable, included, standIn)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Submission, id, status, message, assignment,
                                                language, sources, className, reflection, notes,
                                                repaired, sha256, buildHints, otherCourse,
                                                otherFiles)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Placement, source, downloadedAs, inArchive)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Work, submission, placements)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Person, name, siteId, studentNumber, login, email)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Enrolled, id, person, members, late, assignment,
                                                work, handedIn, submitted, added, attempts, fix,
                                                fixMadeFor, unfixedWork)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SetAside, path, reason, studentId)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RubricRecord, toml, name, sha256, judging, settings,
                                                defaults)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ClassRecord, title, layout, students, withdrawn, setAside,
                                   rubrics, seed, only, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stamp, work, judging, settings, off)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Ledger, grades, firstSeen, maxima)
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
template std::string encodeRecord(const ClassRecord&);
template std::string encodeRecord(const Ledger&);
template std::string encodeRecord(const SlurmPlan&);
template std::string encodeRecord(const Comparison&);
template Comparison decodeRecord(std::string_view);
template Work decodeRecord(std::string_view);
template ClassRecord decodeRecord(std::string_view);
template Ledger decodeRecord(std::string_view);
template SlurmPlan decodeRecord(std::string_view);

}  // namespace hangjury
