#include "properties/dialect.h"

#include <fmt/format.h>

#include <array>

#include "reference/support/embedded.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles dialectFiles();

namespace {

constexpr size_t kShownItems = 8;
constexpr size_t kShownText = 300;

std::string shown(std::string_view foreign) {
  return shortened(printableLine(foreign.substr(0, 2 * kShownText)), kShownText);
}

std::string listed(const Words& items) {
  Words first;
  for (size_t i = 0; i < items.size() && i < kShownItems; ++i) {
    first.push_back(shortened(shown(items[i]), 80));
  }
  if (items.size() > kShownItems) first.push_back(fmt::format("... {} in all", items.size()));
  return "[" + join(first, ", ") + "]";
}

}  // namespace

Dialect::Dialect(std::string_view language) {
  for (const std::string& name : {std::string("plain.txt"), fmt::format("{}.txt", language)}) {
    for (const EmbeddedFile& file : dialectFiles()) {
      if (file.name != name) continue;
      for (const std::string& line : splitLines(file.bytes)) {
        const size_t equals = line.find(" = ");
        if (line.starts_with('#') || equals == std::string::npos) continue;
        respell(line.substr(0, equals), line.substr(equals + 3));
      }
    }
  }
}

void Dialect::respell(const std::string& key, std::string text) {
  templates_[key] = replaceAll(text, "{newline}", "\n");
}

std::string Dialect::fill(const std::string& key, Values values) const {
  std::string text = templates_.at(key);
  for (const auto& [name, value] : values)
    text = replaceAll(text, fmt::format("{{{}}}", name), value);
  return text;
}

std::string Dialect::dictionary(const Setup& setup, bool brief) const {
  Words words;
  for (const std::string& word : *setup.dictionary) {
    if (brief && words.size() == kShownItems) {
      words.push_back(fmt::format("... {} words", setup.dictionary->size()));
      break;
    }
    words.push_back(fill("word", {{"word", word}}));
  }
  // A language that lacks a kind of collection is given a list.
  const std::string key = keyOf(setup.collection);
  return fill(has(key) ? key : "list", {{"words", join(words, ", ")}});
}

std::string Dialect::call(const Call& call, const Setup& setup) const {
  if (call.method == Method::ReadDictionary) return "the caller's dictionary";
  if (call.method != Method::Construct) {
    return fill(keyOf(call.method),
                {{"letter", std::string(1, call.letter)}, {"name", "dictionary"}});
  }
  Setup simple = setup;
  if (simple.collection == Collection::List || simple.collection == Collection::ReusedList)
    simple.collection = Collection::ReadOnlyList;
  return fill("construct", {{"dictionary", dictionary(simple, true)},
                            {"length", std::to_string(setup.length)},
                            {"max", std::to_string(setup.max)}});
}

std::string Dialect::value(const Outcome& outcome) const {
  switch (outcome.result) {
    case Result::NotMade:
      return "nothing";
    case Result::Done:
      return "no exception";
    case Result::Number:
      return std::to_string(outcome.number);
    case Result::Text:
      return '"' + shown(outcome.text) + '"';
    case Result::Items:
      return listed(outcome.items);
    case Result::Threw:
      if (!outcome.text.empty()) return shown(outcome.text);
      return fill(outcome.thrown == Thrown::BadArgument ? "bad-argument" : "bad-state");
    case Result::Hung:
      return "no answer in time";
    case Result::Died:
      return "the end of the program";
    case Result::Unusable:
      break;
  }
  return shown(outcome.text);
}

std::string Dialect::deed(const Outcome& outcome) const {
  const std::string prefix = outcome.readInput ? "read standard input, then " : "";
  if (outcome.endedTheRun()) return prefix + shown(outcome.text);
  if (outcome.result == Result::Done) return prefix + "threw no exception";
  if (outcome.result == Result::NotMade) return "could not be called";
  return prefix + (outcome.result == Result::Threw ? "threw " : "returned ") + value(outcome);
}

}  // namespace hangjury
