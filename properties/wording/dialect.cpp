#include "properties/wording/dialect.h"

#include <fmt/format.h>

#include "reference/support/embedded.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles dialectFiles();

namespace {

constexpr size_t kShownItems = 8;
constexpr size_t kShownText = 300;

std::string shown(std::string_view foreign) {
  return shortened(printableValue(foreign.substr(0, 2 * kShownText)), kShownText);
}

std::string listed(const Words& items) {
  Words first;
  for (size_t i = 0; i < items.size() && i < kShownItems; ++i) {
    first.push_back(shortened(shown(items[i]), 80));
  }
  if (items.size() > kShownItems) first.push_back(fmt::format("... {} in all", items.size()));
  return join(first, ", ");
}

std::string fileName(const Setup& setup, int manager) {
  if (setup.collection == Collection::MissingFile) return "no-such-file.txt";
  return manager == 0 ? "few-words.txt" : "other-words.txt";
}

std::string constructorKey(int index) {
  return index == 0 ? "construct" : fmt::format("construct-{}", index);
}

}  // namespace

Dialect::Dialect(std::string_view language, Rules rules) : rules_(std::move(rules)) {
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
  const Api& api = rules_.api;
  templates_["class"] = api.package.empty() ? api.className : api.package + "." + api.className;
  int constructors = 0;
  for (const Member& member : api.members) {
    if (member.role == "construct") {
      templates_[constructorKey(constructors++)] = callTemplate(member);
    } else if (!member.role.empty()) {
      templates_[member.role] = callTemplate(member);
      templates_[member.role + "-name"] = nameOf(member);
    }
    if (!member.exceptions.empty() && has("refused-checked"))
      templates_["refused"] = templates_["refused-checked"];
  }
}

std::string Dialect::nameOf(const Member& member) const {
  return has("names") && fill("names") == "snake" ? snakeCased(member.name) : member.name;
}

std::string Dialect::callTemplate(const Member& member) const {
  std::vector<std::string> arguments;
  for (const Parameter& parameter : member.parameters) {
    if (!parameter.constant.empty()) {
      arguments.push_back(has(parameter.constant) ? templates_.at(parameter.constant)
                                                  : parameter.constant);
    } else if (parameter.name == "guess") {
      arguments.push_back(templates_.at("letter"));
    } else {
      arguments.push_back((parameter.name == "difficulty" ? parameter.type + ".{" : "{") +
                          parameter.name + "}");
    }
  }
  return fmt::format(
      "{}({})", member.role == "construct" ? templates_.at("new") : "{" + member.role + "-name}",
      join(arguments, ", "));
}

void Dialect::respell(const std::string& key, std::string text) {
  templates_[key] = replaceAll(text, "{newline}", "\n");
}

std::string Dialect::fill(const std::string& key, Values values) const {
  std::string text = templates_.at(key);
  for (const std::string& name : {std::string("class"), key + "-name"}) {
    if (has(name)) text = replaceAll(text, "{" + name + "}", templates_.at(name));
  }
  for (const auto& [name, value] : values)
    text = replaceAll(text, fmt::format("{{{}}}", name), value);
  return text;
}

std::string Dialect::wordsOf(const Setup& setup, bool brief) const {
  Words words;
  for (const std::string& word : *setup.dictionary) {
    if (brief && words.size() == kShownItems) {
      words.push_back(fmt::format("... {} words", setup.dictionary->size()));
      break;
    }
    words.push_back(fill("word", {{"word", replaceAll(word, "\t", "\\t")}}));
  }
  return join(words, ", ");
}

std::string Dialect::dictionary(const Setup& setup, bool brief) const {
  if (setup.collection == Collection::MissingFile) return "a file that does not exist";
  if (readsFile()) return "a file with [" + wordsOf(setup, brief) + "]";
  // A language that lacks a kind of collection is given a list.
  const std::string key = keyOf(setup.collection);
  return fill(has(key) ? key : "list", {{"words", wordsOf(setup, brief)}});
}

std::string Dialect::dictionaryFile(const Setup& setup, int manager) const {
  return fill(rules_.dictionaryForm() == DictionaryForm::File ? "file" : "path",
              {{"file", fileName(setup, manager)}});
}

std::string Dialect::writeDictionary(const Setup& setup, int manager) const {
  if (!readsFile() || setup.collection == Collection::MissingFile) return "";
  return fill("write-dictionary",
              {{"file", fileName(setup, manager)}, {"words", wordsOf(setup, false)}});
}

std::string Dialect::call(const Call& call, const Setup& setup, std::string dictionary) const {
  if (call.method == Method::ReadDictionary) return "the caller's dictionary";
  if (call.method == Method::Also) {
    const Member& member = rules_.api.members.at(call.member);
    const std::string argument = member.parameters.empty() ? ""
                                 : member.parameters[0].type == "int"
                                     ? std::to_string(call.length)
                                     : fill("letter", {{"letter", std::string(1, call.letter)}});
    return fmt::format("{}({})", nameOf(member), argument);
  }
  if (call.method != Method::Construct && call.method != Method::Start) {
    return fill(keyOf(call.method), {{"letter", std::string(1, call.letter)},
                                     {"length", std::to_string(call.length)},
                                     {"name", "dictionary"}});
  }
  if (dictionary.empty()) {
    Setup simple = setup;
    if (simple.collection == Collection::List || simple.collection == Collection::ReusedList) {
      simple.collection = Collection::ReadOnlyList;
    }
    dictionary = this->dictionary(simple, true);
  }
  const std::vector<Difficulty>& levels = rules_.contract.difficulties;
  return fill(call.method == Method::Start ? "start" : constructorKey(setup.constructor),
              {{"dictionary", dictionary},
               {"length", std::to_string(setup.length)},
               {"max", std::to_string(setup.max)},
               {"difficulty", levels.empty() ? "" : levels.at(setup.difficulty).name}});
}

std::string Dialect::value(const Outcome& outcome, Method method) const {
  switch (outcome.result) {
    case Result::NotMade:
      return "nothing";
    case Result::Done:
      return "no exception";
    case Result::Number:
      if (method == Method::AlreadyGuessed) return fill(outcome.number == 0 ? "false" : "true");
      return std::to_string(outcome.number);
    case Result::Text:
      return '"' + shown(outcome.text) + '"';
    case Result::Items:
      if (method == Method::Also && outcome.items.size() == 1) return listed(outcome.items);
      if (method == Method::Record && rules_.guessResult() == GuessResult::Families)
        return "{" + listed(outcome.items) + "}";
      return "[" + listed(outcome.items) + "]";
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

std::string Dialect::deed(const Outcome& outcome, Method method) const {
  const std::string prefix = outcome.readInput ? "read standard input, then " : "";
  if (outcome.endedTheRun()) return prefix + shown(outcome.text);
  if (outcome.result == Result::Done) return prefix + "threw no exception";
  if (outcome.result == Result::NotMade) return "could not be called";
  return prefix + (outcome.result == Result::Threw ? "threw " : "returned ") +
         value(outcome, method);
}

}  // namespace hangjury
