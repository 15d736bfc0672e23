#include "reference/classic/wording.h"

#include <fmt/format.h>

#include <algorithm>

#include "reference/classic/data.h"
#include "reference/classic/letters.h"
#include "reference/classic/round.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

constexpr size_t kLongestMessage = 200;

/// One line of a built-in wording.
struct WordingEntry {
  std::string key;
  std::string text;
  std::vector<std::string> placeholders;  ///< With their braces.
};

/// Cuts `text` into fixed stretches and `{placeholders}`.
std::vector<std::string> stretchesOf(std::string_view text) {
  std::vector<std::string> stretches;
  while (!text.empty()) {
    const size_t close = text.find('}');
    const size_t open = close == text.npos ? text.npos : text.rfind('{', close);
    const size_t size = open == 0 ? close + 1 : open;
    stretches.emplace_back(text.substr(0, size));
    text.remove_prefix(stretches.back().size());
  }
  return stretches;
}

bool isPlaceholder(std::string_view stretch) {
  return stretch.starts_with('{') && stretch.ends_with('}');
}

std::vector<WordingEntry> builtInEntries(SpokenLanguage language) {
  std::vector<WordingEntry> entries;
  const std::string file = fmt::format("wording/{}.txt", languageCode(language));
  for (const std::string& line : splitLines(embedded(classicData(), file))) {
    const size_t equals = line.find(" = ");
    WordingEntry entry{line.substr(0, equals), line.substr(equals + 3)};
    std::ranges::copy_if(stretchesOf(entry.text), std::back_inserter(entry.placeholders),
                         isPlaceholder);
    entries.push_back(entry);
  }
  return entries;
}

std::vector<MessagePart> partsOf(const WordingEntry& entry) {
  const auto refuse = [&](std::string_view why) {
    return InputError(fmt::format("the wording of '{}' {}", entry.key, why));
  };
  if (entry.text.size() > kLongestMessage) {
    throw refuse(fmt::format("is over the limit of {} bytes", kLongestMessage));
  }
  if (entry.text.find('\n') != std::string::npos) throw refuse("must be a single line");

  std::vector<MessagePart> parts;
  bool hasWords = false;
  for (const std::string& stretch : stretchesOf(entry.text)) {
    const auto known = std::ranges::find(entry.placeholders, stretch);
    if (known != entry.placeholders.end()) {
      parts.push_back({.value = static_cast<int>(known - entry.placeholders.begin())});
    } else if (isPlaceholder(stretch)) {
      throw refuse(
          fmt::format("has the unknown placeholder {}; it takes {}", printableLine(stretch),
                      entry.placeholders.empty() ? "none" : join(entry.placeholders, ", ")));
    } else {
      parts.push_back({.text = stretch});
      hasWords = hasWords || std::ranges::any_of(codePoints(stretch), isLetter);
    }
  }
  const bool isValue = entry.key == "none" || entry.key == "phrase";
  if (parts.empty() || !(hasWords || isValue)) throw refuse("needs a word to be recognised by");
  return parts;
}

void replaceText(WordingEntry& entry, std::string_view text) {
  entry.text = toUtf8(composed(trimmed(text)));
  const bool valueLeftOut = entry.placeholders.size() == 1 && text.find('{') == text.npos;
  const bool needsValue = entry.key == "puzzle" || entry.key == "wrong-guesses" ||
                          entry.key == "status" || entry.key == "category";
  if (valueLeftOut && (needsValue || entry.text.ends_with(':') || text.ends_with(' '))) {
    entry.text += " " + entry.placeholders.front();
  }
}

}  // namespace

SpokenLanguage languageCalled(std::string_view code) {
  for (const SpokenLanguage language : {SpokenLanguage::English, SpokenLanguage::Slovak}) {
    if (lowercased(code) == languageCode(language)) return language;
  }
  throw InputError(fmt::format("unknown language '{}': choose en or sk", printableLine(code)));
}

std::string_view languageCode(SpokenLanguage language) {
  return language == SpokenLanguage::Slovak ? "sk" : "en";
}

Wording::Wording(SpokenLanguage language, const std::map<std::string, std::string>& overrides)
    : language_(language) {
  std::vector<WordingEntry> entries = builtInEntries(language);
  for (const auto& [key, text] : overrides) {
    const auto entry = std::ranges::find(entries, replaceAll(key, "_", "-"), &WordingEntry::key);
    if (entry == entries.end()) {
      std::vector<std::string> keys;
      std::ranges::transform(entries, std::back_inserter(keys), &WordingEntry::key);
      throw InputError(fmt::format("the wording has no message '{}'; did you mean '{}'?",
                                   printableLine(key), nearest(key, keys)));
    }
    replaceText(*entry, text);
    replaced_.insert(static_cast<Message>(entry - entries.begin()));
  }
  for (size_t i = 0; i < entries.size(); ++i) {
    const std::vector<MessagePart> parts = partsOf(entries[i]);
    for (const auto& [earlier, itsParts] : messages_) {
      if (itsParts != parts) continue;
      throw InputError(fmt::format("the wordings of '{}' and '{}' must differ, to be told apart",
                                   entries[static_cast<size_t>(earlier)].key, entries[i].key));
    }
    messages_[static_cast<Message>(i)] = parts;
  }
}

std::string Wording::say(Message message, const std::vector<std::string>& values) const {
  std::string line;
  for (const MessagePart& part : parts(message)) {
    line += part.value < 0 ? part.text : values.at(part.value);
  }
  return line;
}

std::string Wording::phraseAfter(int misses) const {
  const std::string phrase = say(Message::Phrase);
  return misses >= kMissesToLose ? phrase : toUtf8(codePoints(phrase).substr(0, misses));
}

}  // namespace hangjury::classic
