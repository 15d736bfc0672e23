#include "harness/languages/protocol.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "harness/languages/wire.h"
#include "reference/support/numbers.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

constexpr size_t kMostRemarks = 40;
constexpr size_t kMostFrames = 8;
constexpr size_t kMostPrinted = 1000;

/// A line's fields, with the checks that make a mistake in it a ProtocolError.
class Fields {
 public:
  explicit Fields(std::string_view line) : line_(line) {
    for (size_t start = 0; start <= line.size() && count_ < head_.size();) {
      const size_t end = std::find(line.begin() + start, line.end(), ' ') - line.begin();
      head_[count_++] = line.substr(start, end - start);
      start = end + 1;
    }
  }

  bool is(std::string_view verb) const { return head_[0] == verb; }

  /// Whether the line has this verb; if so it must have `count` more fields.
  bool is(std::string_view verb, size_t count) const {
    if (!is(verb)) return false;
    if (count_ == count + 1) return true;
    refuse(fmt::format("\"{}\" takes {} after it, with any space in one written %20", verb,
                       count == 1 ? "1 field" : fmt::format("{} fields", count)));
  }

  std::string bytes(size_t index) const { return unescaped(head_[index]); }

  std::string text(size_t index, size_t limit = 600) const {
    return shortened(printableLine(bytes(index).substr(0, 2 * limit)), limit);
  }

  Words from(size_t index) const {
    return index < count_ ? splitFields(line_.substr(head_[index].data() - line_.data())) : Words();
  }

  int number(size_t index) const {
    const std::optional<int> number = parseNumber<int>(bytes(index));
    if (!number) refuse("expected a whole number that fits in 32 bits");
    return *number;
  }

  size_t choice(size_t index, std::initializer_list<std::string_view> choices) const {
    return among(index, choices);
  }

  size_t among(size_t index, std::span<const std::string_view> choices) const {
    const auto found = std::ranges::find(choices, head_[index]);
    if (found == choices.end()) {
      refuse(fmt::format("expected one of: {}", fmt::join(choices, ", ")));
    }
    return found - choices.begin();
  }

  Method method(size_t index) const { return static_cast<Method>(among(index, kMethodKeys)); }

  [[noreturn]] void refuse(std::string_view why) const { throw ProtocolError(line_, why); }

 private:
  std::string_view line_;
  /// Still escaped. One more than the longest fixed line has, so that an extra field shows.
  std::array<std::string_view, 5> head_;
  size_t count_ = 0;
};

void readInability(const Fields& fields, Greeting& greeting) {
  bool* const abilities[] = {&greeting.abilities.identity, &greeting.abilities.order,
                             &greeting.abilities.dictionary, &greeting.canReset,
                             &greeting.abilities.textIdentity};
  const size_t which = fields.choice(
      1, {"identity", "order", "dictionary", "reset", "text-identity", "letter-identity"});
  if (which < std::size(abilities)) {
    *abilities[which] = false;
  } else {
    greeting.abilities.sharesLetters = true;
  }
  greeting.abilities.textIdentity &= greeting.abilities.identity;
  greeting.abilities.quickReset = greeting.canReset;
}

/// Takes in a line that comes before an answer, and returns whether it was one.
bool readRemark(const Fields& fields, Outcome& outcome) {
  if (fields.is("printed", 1)) {
    outcome.printed += fields.bytes(1).substr(0, kMostPrinted - outcome.printed.size());
  } else if (fields.is("did", 1)) {
    bool* const flags[] = {&outcome.readInput, &outcome.brokeStreams, &outcome.leftThreads};
    *flags[fields.choice(1, {"read-input", "break-streams", "leave-threads"})] = true;
  } else if (fields.is("frame", 3)) {
    Frame frame{fields.text(1, 200), fields.number(2), fields.text(3, 200)};
    if (outcome.frames.size() < kMostFrames) outcome.frames.push_back(std::move(frame));
  } else if (fields.is("instance-of", 1)) {
    if (outcome.thrownTypes.size() < kMostRemarks) outcome.thrownTypes.push_back(fields.text(1));
  } else {
    return false;
  }
  return true;
}

std::string_view valueVerb(Result expected) {
  switch (expected) {
    case Result::Text:
      return "text";
    case Result::Number:
      return "number";
    case Result::Items:
      return "items";
    default:
      return "done";
  }
}

/// The fields of a `construct` or `start` request.
void appendSetup(const Setup& setup, Method method, const Rules& rules, const Greeting& greeting,
                 std::string& request) {
  const bool isKnown =
      setup.collection <= Collection::Queue || greeting.furtherKinds.contains(setup.collection);
  fmt::format_to(std::back_inserter(request), " {} {} {}",
                 keyOf(isKnown ? setup.collection : Collection::List), setup.length, setup.max);
  const Member& member = *rules.member(method);
  if (member.parameter("difficulty") != nullptr) {
    appendField(request, "difficulty=" + rules.contract.difficulties.at(setup.difficulty).name);
  }
  if (method == Method::Construct && setup.constructor != 0) {
    appendField(request, fmt::format("constructor={}", setup.constructor));
  }
  if (member.parameter("dictionary") != nullptr) appendFields(request, *setup.dictionary);
}

void readValue(const Fields& fields, Outcome& outcome) {
  if (fields.is("done", 0)) {
    outcome.result = Result::Done;
  } else if (fields.is("number", 1)) {
    outcome.result = Result::Number;
    outcome.number = fields.number(1);
  } else {
    outcome.sameObject = fields.choice(1, {"new", "same"}) == 1;
    outcome.result = fields.is("text", 2) ? Result::Text : Result::Items;
    if (outcome.result == Result::Text) {
      outcome.text = fields.bytes(2);
    } else {
      outcome.items = fields.from(2);
    }
  }
}

}  // namespace

ProtocolError::ProtocolError(std::string_view line, std::string_view why)
    : std::runtime_error(fmt::format("the adapter sent \"{}\": {}",
                                     shortened(printableLine(line.substr(0, 200)), 100), why)) {}

bool readGreetingLine(std::string_view line, Greeting& greeting) {
  const Fields fields(line);
  if (!std::exchange(greeting.begun, true)) {
    if (line != "hangjury 1") fields.refuse("the first line must be \"hangjury 1\"");
  } else if (fields.is("problem", 2)) {
    if (greeting.problems.size() < kMostRemarks)
      greeting.problems.push_back({fields.text(1), fields.text(2)});
  } else if (fields.is("missing", 1)) {
    greeting.missing.insert(fields.method(1));
  } else if (fields.is("cannot", 1)) {
    readInability(fields, greeting);
  } else if (fields.is("can", 1)) {
    greeting.furtherKinds.insert(static_cast<Collection>(fields.among(1, kCollectionKeys)));
  } else if (fields.is("spell", 2)) {
    if (greeting.spellings.size() < kMostRemarks)
      greeting.spellings[fields.text(1)] = fields.text(2, 200);
  } else if (fields.is("declares", 3)) {
    greeting.declarations[fields.method(1)] = {fields.text(2, 200), fields.number(3)};
  } else if (!fields.is("ready", 0)) {
    fields.refuse("expected problem, missing, can, cannot, spell, declares or ready");
  }
  return fields.is("ready");
}

void writeScenario(const Scenario& scenario, const Rules& rules, bool careful,
                   const Greeting& greeting, std::string& requests) {
  const bool fresh = scenario.fresh && greeting.canReset;
  requests.append(careful ? "game careful" : "game quick").append(fresh ? " fresh" : " reuse");
  for (const int edit : scenario.edits) appendField(requests, std::to_string(edit));
  requests += '\n';
  for (const Call& call : scenario.calls) {
    requests.append(keyOf(call.method)).append(call.manager == 0 ? " 0" : " 1");
    if (call.method == Method::Record || call.method == Method::AlreadyGuessed) {
      appendField(requests, {&call.letter, 1});
    } else if (call.method == Method::WordsOfLength) {
      appendField(requests, std::to_string(call.length));
    } else if (call.method == Method::Also) {
      appendFields(requests, {rules.api.members.at(call.member).name, std::string(1, call.letter),
                              std::to_string(call.length)});
    } else if (call.method == Method::Construct || call.method == Method::Start) {
      appendSetup(scenario.managers[call.manager], call.method, rules, greeting, requests);
    }
    requests += '\n';
  }
}

bool readReplyLine(std::string_view line, Result expected, Outcome& outcome) {
  const Fields fields(line);
  if (fields.is(valueVerb(expected))) {
    readValue(fields, outcome);
  } else if (fields.is("threw", 2)) {
    outcome.result = Result::Threw;
    outcome.thrown = static_cast<Thrown>(
        fields.choice(1, {"bad-argument", "bad-state", "other", "memory", "stack"}));
    outcome.text = fields.bytes(2);
  } else if (fields.is("unusable", 1)) {
    outcome.result = Result::Unusable;
    outcome.text = fields.bytes(1);
  } else if (readRemark(fields, outcome)) {
    return false;
  } else if (!fields.is("skipped", 0)) {
    fields.refuse(fmt::format("expected {}, threw, unusable or skipped", valueVerb(expected)));
  }
  return true;
}

}  // namespace hangjury
