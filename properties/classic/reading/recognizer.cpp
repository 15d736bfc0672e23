#include "properties/classic/reading/recognizer.h"

#include <algorithm>
#include <set>

#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

constexpr size_t kLinesRemembered = 20000;

// Looking for slips is slow, so a program that floods its output must spell its messages right.
constexpr size_t kExtraLinesSearched = 5000;

/// Messages of which a turn has only one, such as the four replies, share a role.
Message roleOf(Message message) {
  if (message == Message::Lost) return Message::Won;
  const bool reply =
      message == Message::Invalid || message == Message::Repeated || message == Message::Miss;
  return reply ? Message::Hit : message;
}

/// Lower is likelier. `Wrong guesses: 2/10` is a counter, however well its label fits.
int doubtAbout(const PrintedMessage& said) {
  const bool holdsLetters =
      said.message == Message::WrongGuesses || said.message == Message::Status;
  const bool counter =
      holdsLetters && said.value().find_first_of(U"0123456789") != said.value().npos;
  const bool blankless =
      said.message == Message::Puzzle && said.value().find(U'_') == said.value().npos;
  return (said.fit.exact ? 0 : 1 + said.fit.distance) +
         (counter || blankless ? 4 * kLetterSlip : 0);
}

void dropLookalikes(std::vector<PrintedMessage>& piece) {
  std::map<Message, int> least;
  for (const PrintedMessage& said : piece) {
    int& doubt = least.try_emplace(roleOf(said.message), doubtAbout(said)).first->second;
    doubt = std::min(doubt, doubtAbout(said));
  }
  std::erase_if(piece, [&](const PrintedMessage& said) {
    const bool surePuzzle = said.message == Message::Puzzle && said.fit.exact;
    return !surePuzzle && doubtAbout(said) > least[roleOf(said.message)];
  });
}

std::u32string afterLabel(const std::u32string& text) {
  const size_t colon = text.find(U':');
  if (colon == text.npos) return text;
  return text.substr(std::min(text.find_first_not_of(U' ', colon + 1), text.size()));
}

/// Whether a line under an unknown label holds a puzzle, and not a rule or a drawing.
bool looksLikePuzzle(const ScreenLine& line) {
  const std::u32string value = afterLabel(line.text);
  return value.find(U'_') != value.npos && value.find_first_of(U"|/\\") == value.npos &&
         (value.size() < line.text.size() || value.find(U"__") == value.npos);
}

ScreenLine partOf(const ScreenLine& line, size_t start, size_t end) {
  return {line.text.substr(start, end - start),
          {line.colors.begin() + start, line.colors.begin() + end},
          start == 0 && line.inheritsColor};
}

}  // namespace

std::string PrintedMessage::text() const { return std::string(trimmed(toUtf8(line.text))); }

std::string PrintedMessage::textWith(const std::string& other) const {
  const size_t at = value().empty() ? line.text.npos : line.text.rfind(value());
  if (at == line.text.npos) return "";
  return toUtf8(line.text.substr(0, at)) + other + toUtf8(line.text.substr(at + value().size()));
}

Recognizer::Recognizer(Wording wording) : course_(wording), wording_(std::move(wording)) {
  using enum Message;
  for (const Message message : {Round, Puzzle, WrongGuesses, Prompt, Invalid, Repeated, Hit, Miss,
                                Status, Won, Lost, Goodbye}) {
    shapes_.emplace_back(wording_, message);
  }
  // A course's `Word: {puzzle}` must not claim its `Word: solved, {answer}`.
  std::ranges::stable_sort(shapes_, std::greater{},
                           [](const MessageShape& shape) { return shape.opening().size(); });
}

void Recognizer::learn(OwnMessage own) {
  own_.push_back(std::move(own));
  std::ranges::stable_sort(own_, std::greater{}, [](const OwnMessage& one) {
    return std::pair(one.pattern.find(kFirstValue) == one.pattern.npos, one.pattern.size());
  });
  remembered_.clear();
}

bool Recognizer::hasLearned(Message message) const {
  return std::ranges::count(own_, message, &OwnMessage::message) > 0;
}

void Recognizer::allowPhrase(const std::string& phrase) {
  course_.setPhrase(phrase);
  wording_.setPhrase(phrase);
}

std::optional<PrintedMessage> Recognizer::closestTo(const std::u32string& text) const {
  for (const OwnMessage& own : own_) {
    if (const auto fit = own.fit(text)) return PrintedMessage{own.message, *fit, {}, true};
  }
  for (const MessageShape& shape : shapes_) {
    if (const auto fit = shape.fitExactly(text)) return PrintedMessage{shape.message(), *fit};
  }
  if (extraLines_ > kExtraLinesSearched) return std::nullopt;
  std::optional<PrintedMessage> best;
  for (const MessageShape& shape : shapes_) {
    if (hasLearned(shape.message())) continue;
    const auto fit = shape.fitRoughly(text);
    if (fit && (!best || fit->distance < best->fit.distance))
      best = PrintedMessage{shape.message(), *fit};
  }
  if (best && best->value().find(U':') != text.npos) {
    // The label is longer than it should be, and its end was taken for part of the value.
    std::u32string value = afterLabel(best->value());
    best->fit.distance += kLetterSlip;
    best->fit.values[0] = std::move(value);
  }
  return best;
}

std::optional<PrintedMessage> Recognizer::recognize(const ScreenLine& line) {
  if (remembered_.size() > kLinesRemembered) remembered_.clear();
  const auto [entry, isNew] = remembered_.try_emplace(line.text);
  if (isNew) entry->second = closestTo(line.text);
  if (isNew && !entry->second) ++extraLines_;
  std::optional<PrintedMessage> said = entry->second;
  if (said) said->line = line;
  return said;
}

// A forgotten line feed joins two messages. That is a slip in the first of them.
std::vector<PrintedMessage> Recognizer::messagesOn(const ScreenLine& line) {
  size_t cut = line.text.npos;
  for (const MessageShape& shape : shapes_) {
    if (shape.opening().size() >= 5) cut = std::min(cut, line.text.find(shape.opening(), 1));
  }
  if (cut != line.text.npos) {
    std::optional<PrintedMessage> first = recognize(partOf(line, 0, cut));
    if (first && first->fit.exact) {
      std::vector<PrintedMessage> messages = messagesOn(partOf(line, cut, line.text.size()));
      first->runsOn = first->message != Message::Prompt;
      if (!messages.empty()) {
        messages.insert(messages.begin(), *first);
        return messages;
      }
    }
  }
  const std::optional<PrintedMessage> said = recognize(line);
  return said ? std::vector{*said} : std::vector<PrintedMessage>{};
}

/// Gives the verdict at `place` the answer from a line beside it, and says which line that is.
std::optional<size_t> Recognizer::findAnswer(PrintedMessage& verdict,
                                             const std::vector<ScreenLine>& lines,
                                             size_t place) const {
  if (!answerLine_ || roleOf(verdict.message) != Message::Won || !verdict.value().empty())
    return {};
  for (const size_t near : {place + 1, place + 2, place + 3, place - 1, place - 2}) {
    if (const auto fit = near < lines.size() ? answerLine_->fit(lines[near].text) : std::nullopt) {
      verdict.fit.values = fit->values;
      return near;
    }
  }
  return std::nullopt;
}

std::vector<PrintedMessage> Recognizer::messagesAmong(const std::vector<ScreenLine>& lines) {
  std::vector<PrintedMessage> piece;
  std::optional<size_t> answer;
  for (size_t place = 0; place < lines.size(); ++place) {
    if (place == answer) continue;
    const ScreenLine& line = lines[place];
    std::vector<PrintedMessage> messages = messagesOn(line);
    if (!messages.empty() && !answer) answer = findAnswer(messages.back(), lines, place);
    if (messages.empty() && looksLikePuzzle(line)) {
      const Alignment fit{.distance = 3 * kLetterSlip, .values = {afterLabel(line.text)}};
      messages.push_back({Message::Puzzle, fit, line});
    }
    std::ranges::move(messages, std::back_inserter(piece));
  }
  dropLookalikes(piece);
  return piece;
}

std::vector<std::vector<PrintedMessage>> Recognizer::messagesIn(
    const std::vector<std::string>& output) {
  std::vector<std::vector<PrintedMessage>> pieces;
  std::set<Message> printedExactly;
  for (const std::vector<ScreenLine>& lines : screenOf(output)) {
    for (const PrintedMessage& said : pieces.emplace_back(messagesAmong(lines))) {
      if (said.fit.exact) printedExactly.insert(said.message);
    }
  }
  // A program that can spell a message means something else by a line that is only a bit like it.
  for (std::vector<PrintedMessage>& piece : pieces) {
    std::erase_if(piece, [&](const PrintedMessage& said) {
      return said.fit.distance > kLetterSlip && printedExactly.contains(said.message);
    });
  }
  return pieces;
}

Wording wordingOf(const std::vector<std::string>& output,
                  const std::map<std::string, std::string>& overrides) {
  const auto fitOf = [&](const Wording& wording) {
    int fit = 0;
    for (const std::vector<PrintedMessage>& piece : Recognizer(wording).messagesIn(output)) {
      for (const PrintedMessage& said : piece) fit += said.fit.distance <= kLetterSlip ? 3 : 1;
    }
    return fit;
  };
  const Wording english(SpokenLanguage::English, overrides);
  const Wording slovak(SpokenLanguage::Slovak, overrides);
  return fitOf(slovak) > fitOf(english) ? slovak : english;
}

}  // namespace hangjury::classic
