#include "harness/scorecard/scorecard_json.h"

#include <fmt/format.h>

#include <utility>

#include "harness/scorecard/earlier_scorecards.h"
#include "harness/scorecard/json_text.h"
#include "harness/scorecard/names.h"
#include "reference/support/disk.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

constexpr int kScorecardSchema = 1;
constexpr size_t kLargestScorecard = 16 * kMebibyte;
constexpr int kDeepestScorecard = 32;

/// What a reader does about a field that is absent or null.
enum class IfAbsent { KeepDefault, Refuse };

// Each `listFields` names a type's fields once, for both the writer and the reader.

void listFields(Location& location, auto& field) {
  field("file", location.file, IfAbsent::Refuse);
  field("line", location.line);
  field("source", location.source);
  field("message", location.message);
  field("precision", location.precision);
  field("confirmed", location.confirmed);
}

void listFields(FamilyRow& row, auto& field) {
  field("pattern", row.pattern);
  field("words", row.words);
  field("size", row.size);
  field("expected", row.expected);
  field("actual", row.actual);
}

void listFields(Counterexample& game, auto& field) {
  field("dictionary", game.dictionary);
  field("dictionary_size", game.dictionarySize);
  field("length", game.length);
  field("max", game.max);
  field("guesses", game.guesses);
  field("call", game.call);
  field("expected", game.expected);
  field("actual", game.actual);
  field("snippet", game.snippet);
  field("families", game.families);
}

void listFields(Facts& facts, auto& field) {
  field("symptom", facts.symptom);
  field("role", facts.role);
  field("end", facts.end);
  field("exception", facts.exception);
  field("exception_message", facts.exceptionMessage);
  field("step", facts.step);
  field("collection", facts.collection);
  field("difficulty", facts.difficulty);
  field("problems", facts.problems);
  field("places_left_out", facts.placesLeftOut);
}

void listFields(ScoredCheck& check, auto& field) {
  field("id", check.id, IfAbsent::Refuse);
  field("group", check.group, IfAbsent::Refuse);
  field("title", check.title);
  field("status", check.status, IfAbsent::Refuse);
  field("status_when_on", check.statusWhenOn);
  field("baseline", check.novelty);
  field("score", check.score, IfAbsent::Refuse);
  field("max_score", check.maxScore, IfAbsent::Refuse);
  field("excused", check.excused);
  field("visibility", check.visibility);
  field("cases", check.cases);
  field("message", check.message);
  field("detail", check.detail);
  field("diagnosis", check.diagnosis);
  field("mistake", check.mistake);
  field("hint", check.hint);
  field("caused_by", check.causedBy);
  field("side_effect", check.sideEffect);
  field("locations", check.locations);
  field("counterexample", check.counterexample);
  field("stage", check.stage);
  field("facts", check.facts);
}

void listFields(Referral& referral, auto& field) {
  field("held", referral.held);
  field("reason", referral.reason);
}

void listFields(Mend& mend, auto& field) {
  field("check", mend.check);
  field("file", mend.file);
  field("line", mend.line);
  field("removed", mend.removed);
  field("inserted", mend.inserted);
  field("message", mend.message);
}

void listFields(Deduction& deduction, auto& field) {
  field("name", deduction.name);
  field("points", deduction.points);
  field("comment", deduction.comment);
}

void listFields(ManualItem& item, auto& field) {
  field("id", item.id);
  field("title", item.title);
  field("points", item.points);
  field("deductions", item.deductions);
}

void listFields(PublicVersion& version, auto& field) {
  field("api_of", version.apiOf);
  field("keeps_rule", version.keepsRule);
}

void listFields(RunFacts& run, auto& field) {
  field("version", run.graderVersion);
  field("seconds", run.seconds);
  field("layers", run.layers);
  field("warnings", run.warnings);
  field("tools", run.tools);
}

/// Members of a scorecard that its JSON gathers in objects of their own.
struct RubricFields {
  Scorecard& card;
};
struct SubmissionFields {
  Scorecard& card;
};

void listFields(RubricFields& rubric, auto& field) {
  field("name", rubric.card.rubricName);
  field("sha256", rubric.card.rubricSha256);
}

void listFields(SubmissionFields& submission, auto& field) {
  field("id", submission.card.submissionId);
  field("language", submission.card.language);
  field("sha256", submission.card.submissionSha256);
  field("files", submission.card.files);
  field("repaired", submission.card.repaired);
  field("unread_documents", submission.card.unreadDocuments);
}

void listFields(Scorecard& card, auto& field) {
  int schema = kScorecardSchema;
  field("schema", schema, IfAbsent::Refuse);
  if (schema != kScorecardSchema) {
    throw InputError(fmt::format("the scorecard has schema {}, and this hangjury reads schema {}.",
                                 schema, kScorecardSchema));
  }
  RubricFields rubric{card};
  SubmissionFields submission{card};
  field("assignment", card.assignment, IfAbsent::Refuse);
  field("seed", card.seed);
  field("games", card.games);
  field("games_cut_short", card.gamesCutShort);
  field("rubric", rubric);
  field("submission", submission);
  field("status", card.status, IfAbsent::Refuse);
  field("message", card.message);
  field("not_begun", card.notBegun);
  field("score", card.score, IfAbsent::Refuse);
  field("max_score", card.maxScore, IfAbsent::Refuse);
  field("not_final", card.notFinal);
  field("checks", card.checks, IfAbsent::Refuse);
  field("reflection", card.reflection);
  field("notes", card.notes);
  field("referrals", card.referrals);
  field("mends", card.mends);
  field("manual", card.manual);
  field("hidden_until", card.hiddenUntil);
  field("public_version", card.publicVersion);
  field("run", card.run);
}

using TextsByName = std::map<std::string, std::string>;

struct FieldWriter {
  OrderedJson object = OrderedJson::object();

  void operator()(const char* key, auto& member, IfAbsent = {}) { object[key] = write(member); }

  template <typename T>
  static OrderedJson write(T& value) {
    if constexpr (std::is_same_v<T, double>) {
      return jsonNumber(value);
    } else if constexpr (std::is_enum_v<T>) {
      return spelling(value);
    } else if constexpr (std::is_aggregate_v<T>) {
      if constexpr (std::is_same_v<T, Facts> || std::is_same_v<T, PublicVersion>) {
        if (value == T()) return {};  // Most often there are none.
      }
      FieldWriter writer;
      listFields(value, writer);
      return std::move(writer.object);
    } else {
      return value;
    }
  }

  template <typename T>
  static OrderedJson write(std::optional<T>& value) {
    return value ? write(*value) : OrderedJson();
  }

  template <typename T>
  static OrderedJson write(std::vector<T>& values) {
    OrderedJson array = OrderedJson::array();
    for (T& value : values) array.push_back(write(value));
    return array;
  }
};

/// Order does not matter to a reader, and keeping it would copy every object as it grows.
using ReadJson = nlohmann::json;

struct FieldReader {
  const ReadJson& json;
  std::string path;

  void operator()(const char* key, auto& member, IfAbsent ifAbsent = {}) const {
    const std::string inner = path.empty() ? key : path + "." + key;
    const auto found = json.find(key);
    if (found != json.end() && !found->is_null()) {
      FieldReader{*found, inner}.read(member);
    } else if (ifAbsent == IfAbsent::Refuse) {
      throw InputError(fmt::format("not a scorecard: `{}` is missing.", inner));
    }
  }

  void require(bool holds, std::string_view wanted) const {
    if (!holds) refuse(wanted);
  }

  [[noreturn]] void refuse(std::string_view wanted) const {
    throw InputError(fmt::format("not a scorecard: {} must be {}.",
                                 path.empty() ? "it" : "`" + path + "`", wanted));
  }

  void read(std::string& text) const {
    require(json.is_string(), "text");
    text = json.get<std::string>();
  }

  void read(bool& flag) const {
    require(json.is_boolean(), "true or false");
    flag = json.get<bool>();
  }

  void read(double& number) const {
    require(json.is_number() && json >= 0 && json <= 1e9, "a number from 0 to 1000000000");
    number = json.get<double>();
  }

  void read(Location& location) const {
    location.precision = Precision::Method;  // One that does not say claims the least.
    read<Location>(location);
  }

  void read(TextsByName& texts) const {
    require(json.is_object(), "an object");
    for (const auto& item : json.items()) FieldReader{item.value(), path}.read(texts[item.key()]);
  }

  template <typename T>
  void read(std::optional<T>& value) const {
    read(value.emplace());
  }

  template <typename T>
  void read(std::vector<T>& values) const {
    require(json.is_array(), "an array");
    for (size_t i = 0; i < json.size(); ++i) {
      FieldReader{json[i], fmt::format("{}[{}]", path, i)}.read(values.emplace_back());
    }
  }

  template <typename T>
  void read(T& value) const {
    if constexpr (std::is_enum_v<T>) {
      const auto known = spelt<T>(json.is_string() ? json.get<std::string>() : "");
      if (!known) refuse("one of " + join(spellings(value), ", "));
      value = *known;
    } else if constexpr (std::is_integral_v<T>) {
      require(json.is_number_unsigned()
                  ? std::in_range<T>(json.get<uint64_t>())
                  : json.is_number_integer() && std::in_range<T>(json.get<int64_t>()),
              "a whole number in range");
      value = json.get<T>();
    } else {
      require(json.is_object(), "an object");
      listFields(value, *this);
    }
  }
};

ReadJson parsedScorecard(std::string_view bytes) {
  if (bytes.size() > kLargestScorecard) throw InputError("not a scorecard: it is over 16 MiB.");
  const auto limitDepth = [](int depth, ReadJson::parse_event_t, ReadJson&) {
    if (depth > kDeepestScorecard) throw InputError("not a scorecard: it is nested too deeply.");
    return true;
  };
  try {
    return ReadJson::parse(decodeText(bytes).text, limitDepth);
  } catch (const ReadJson::exception& error) {
    const std::string_view reason = error.what();
    throw InputError("not a scorecard: it is not valid JSON: " +
                     shortened(printableLine(reason.substr(reason.find(' ') + 1)), 200));
  }
}

}  // namespace

std::string toJson(const Scorecard& card) {
  Scorecard listed = card;
  return jsonText(FieldWriter::write(listed));
}

Scorecard scorecardFromJson(std::string_view bytes) {
  Scorecard card;
  const ReadJson json = parsedScorecard(bytes);
  FieldReader{json, ""}.read(card);
  if (!card.checks.empty() && !json["checks"][0].contains("facts")) recoverFacts(card);
  return card;
}

}  // namespace hangjury
