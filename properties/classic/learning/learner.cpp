#include "properties/classic/learning/learner.h"

#include <algorithm>

#include "properties/classic/learning/sample.h"
#include "properties/classic/script.h"
#include "reference/classic/letters.h"
#include "reference/classic/round.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

constexpr int kSampleRounds = 3;

/// A program with words of its own may choose among several at random.
constexpr int kSamplesOfOwnWords = 8;

/// One miss, and then the hits.
constexpr std::string_view kWinningLetters = "GHQJX";

/// Unlike a drawing. Chinese and emoji need only one character.
bool hasWords(const std::u32string& text) {
  const auto areLetters = [](char32_t a, char32_t b) { return isLetter(a) && isLetter(b); };
  return std::ranges::adjacent_find(text, areLetters) != text.end() ||
         std::ranges::any_of(text, [](char32_t character) { return character >= U'\u2700'; });
}

bool isAlsoIn(const SampleTurn& turn, const SampleLine& line) {
  return std::ranges::count(turn, line.pattern, &SampleLine::pattern) > 0;
}

std::vector<int> numbersIn(std::u32string text) {
  std::ranges::replace_if(
      text, [](char32_t c) { return c < U'0' || c > U'9'; }, U' ');
  std::vector<int> numbers;
  for (const std::string& digits : splitWords(toUtf8(text))) {
    numbers.push_back(std::stoi(digits.substr(0, 9)));
  }
  return numbers;
}

/// The rest of the string literal that starts with `shown`, unless one holds just that.
std::string wholePhrase(const std::string& shown, const std::string& source) {
  const size_t start = source.find('"' + shown);
  if (start == source.npos || source.find('"' + shown + '"') != source.npos) return shown;
  return source.substr(start + 1, source.find_first_of("\"\\\n", start + 1) - start - 1);
}

class Learner {
 public:
  Learner(TrialGames& games, const std::map<std::string, std::string>& overrides)
      : games_(games),
        won_(playWin()),
        lost_(playLoss()),
        recognizer_(wordingOf(lost_.run().output, overrides)) {}

  Recognizer& recognizer() { return recognizer_; }

  /// The lines that hold values come first, since they are the easiest to tell.
  void learn() {
    const Sample rounds(games_, oneALine(kWinningLetters, kSampleRounds), kSampleRounds);
    learnPuzzle();
    learnMissList();
    learnStatus();
    learnHeading(rounds);
    learnPrompt();
    learnAnnouncements();
    // The last hit is announced beside the verdict, so every way to announce it must be known.
    for (; hasOwnWords() && hitSamples_ < kSamplesOfOwnWords && games_.canRepeat(); ++hitSamples_) {
      won_ = playWin();
      learnAnnouncements();
    }
    learnVerdicts();
    learnGoodbye(rounds);
    learnRefusals(Message::Repeated, {"H", "G"});
    learnRefusals(Message::Invalid, {"7", "#", "LM"});
    // An empty line often breaks a program, so it is typed only where there is something to learn.
    if (recognizer_.hasLearned(Message::Invalid)) learnRefusals(Message::Invalid, {""});
  }

  bool hasOwnWords() const {
    return recognizer_.hasLearned(Message::Hit) && recognizer_.hasLearned(Message::Miss);
  }

  void sampleAgain() {
    won_ = playWin();
    lost_ = playLoss();
  }

  /// The longest status of the lost round, if each of the others is a start of it.
  std::u32string phraseShown() {
    std::u32string longest;
    for (size_t lines = 2; lines <= lost_.roundLength(); ++lines) {
      const std::optional<PrintedMessage> status = find(lost_.after(lines), Message::Status);
      if (!status) continue;
      if (!status->value().starts_with(codePoints(trimmed(toUtf8(longest))))) return {};
      longest = status->value();
    }
    return longest;
  }

 private:
  /// A program that overlooks the first position can still be beaten if that letter comes again.
  Sample playWin() const {
    Sample sample(games_, oneALine(kWinningLetters));
    if (sample.endsRound()) return sample;
    return {games_, oneALine(kWinningLetters), 1, std::u32string(kSampleSecret) + kSampleSecret[0]};
  }

  /// One hit, and then misses.
  Sample playLoss() const { return {games_, oneALine("H" + std::string(kSampleMisses))}; }

  const SampleTurn& opening() const { return lost_.after(0); }
  const SampleTurn& afterHit() const { return lost_.after(1); }
  const SampleTurn& afterMiss(size_t number) const { return lost_.after(1 + number); }

  /// The messages that a line is known to hold. A verdict with more after its answer is none yet.
  std::vector<PrintedMessage> knownOn(const SampleLine& line) {
    std::vector<PrintedMessage> messages = recognizer_.messagesOn(line.line);
    std::erase_if(messages, [&](const PrintedMessage& said) {
      const bool verdict = said.message == Message::Won || said.message == Message::Lost;
      const bool hasMore = uppercased(patternOf(said.value())).find_first_not_of(kSampleSecret) !=
                           std::u32string::npos;
      return !said.fit.exact || (verdict && line.tellsSecret && hasMore);
    });
    return messages;
  }

  std::optional<PrintedMessage> find(const SampleTurn& turn, Message message) {
    for (auto line = turn.rbegin(); line != turn.rend(); ++line) {
      for (const PrintedMessage& said : knownOn(*line)) {
        if (said.message == message) return said;
      }
    }
    return std::nullopt;
  }

  bool holdsAny(const SampleTurn& turn, const std::vector<Message>& messages) {
    return std::ranges::any_of(messages, [&](Message one) { return find(turn, one).has_value(); });
  }

  /// The unknown line of `turn` that is likeliest to be the message, of those not in `others`.
  const SampleLine* lineFor(Message message, const SampleTurn& turn,
                            const std::vector<const SampleTurn*>& others) {
    const auto likelihood = [&](const SampleLine& line) {
      const std::vector<PrintedMessage> rough = recognizer_.messagesOn(line.line);
      const auto isLoud = [](Color color) { return color == Color::Red || color == Color::Green; };
      return std::tuple(line.tellsSecret,
                        std::ranges::count(rough, message, &PrintedMessage::message),
                        std::ranges::any_of(line.line.colors, isLoud));
    };
    const SampleLine* best = nullptr;
    for (const SampleLine& line : turn) {
      const auto has = [&](const SampleTurn* other) { return isAlsoIn(*other, line); };
      if (!hasWords(line.pattern) || std::ranges::any_of(others, has)) continue;
      if (!knownOn(line).empty()) continue;
      if (best == nullptr || likelihood(line) > likelihood(*best)) best = &line;
    }
    return best;
  }

  /// Learns a line that has its value at that stretch of `text`, unless it is known already.
  void learnAround(Message message, const SampleLine& line, const std::u32string& text,
                   Stretch stretch) {
    const std::u32string value = text.substr(stretch.start, stretch.end - stretch.start);
    for (const PrintedMessage& said : knownOn(line)) {
      if (said.message == message && patternOf(said.value()) == value) return;
    }
    recognizer_.learn(
        {message, patternOf(text.substr(0, stretch.start) + kFirstValue + text.substr(stretch.end)),
         message == Message::Status ? value : U""});
  }

  void learnPuzzle() {
    for (const SampleLine& line : opening()) {
      if (const std::optional<Stretch> puzzle = puzzleIn(line.line.text)) {
        return learnAround(Message::Puzzle, line, line.line.text, *puzzle);
      }
    }
  }

  // A program may list all its guesses too, in a longer line.
  void learnMissList() {
    const SampleLine* list = nullptr;
    Stretch shortest{0, std::u32string::npos};
    for (const SampleLine& line : afterMiss(3)) {
      const std::optional<Stretch> found = missListIn(line.line.text);
      if (!found || found->end - found->start >= shortest.end - shortest.start) continue;
      list = &line;
      shortest = *found;
    }
    if (list == nullptr) return;
    learnAround(Message::WrongGuesses, *list, list->line.text, shortest);
    learnEmptyList(patternOf(list->line.text.substr(0, shortest.start)));
  }

  /// It has the list's label, or else it lasts until the first miss.
  void learnEmptyList(const std::u32string& label) {
    const std::u32string none = codePoints(recognizer_.wording().say(Message::None));
    const SampleLine* empty = nullptr;
    for (const SampleLine& line : opening()) {
      const std::optional<PrintedMessage> list = find({line}, Message::WrongGuesses);
      if (list && patternOf(list->value()) == none) return;
      if (isAlsoIn(afterMiss(3), line)) continue;
      const bool lasts = isAlsoIn(afterHit(), line) && hasWords(line.pattern);
      if ((!label.empty() && line.pattern.starts_with(label)) || (lasts && empty == nullptr)) {
        empty = &line;
      }
    }
    if (empty != nullptr) recognizer_.learn({Message::WrongGuesses, empty->pattern, none});
  }

  void learnStatus() {
    constexpr size_t kLateMiss = 7;
    for (const SampleLine& last : afterMiss(std::min(kLateMiss, lost_.roundLength() - 1))) {
      for (const SampleLine& middle : afterMiss(3)) {
        for (const SampleLine& first : afterMiss(1)) {
          const std::u32string text = patternOf(last.line.text);
          const std::optional<Stretch> phrase =
              growingPhraseIn(patternOf(first.line.text), patternOf(middle.line.text), text);
          if (phrase) return learnAround(Message::Status, last, text, *phrase);
        }
      }
    }
  }

  /// The heading is the line of the opening whose numbers are most like a first round's.
  void learnHeading(const Sample& rounds) {
    if (find(rounds.after(0), Message::Round)) return;
    const SampleLine* heading = nullptr;
    int best = 1;
    for (const SampleLine& line : rounds.after(0)) {
      const std::vector<int> numbers = numbersIn(line.line.text);
      const auto has = [&](int number) { return std::ranges::count(numbers, number) > 0 ? 1 : 0; };
      const auto countsOn = [&](const SampleLine& next) {
        return next.pattern == line.pattern && numbersIn(next.line.text) != numbers;
      };
      const bool everyTurn = isAlsoIn(rounds.after(1), line);
      if (has(0) + has(1) == 0 || !knownOn(line).empty()) continue;
      if (everyTurn && has(kSampleRounds) == 0) continue;
      const int score = 2 * has(kSampleRounds) + has(1) +
                        (std::ranges::any_of(rounds.endOfRound(), countsOn) ? 2 : 0);
      if (score > best) std::tie(heading, best) = std::pair(&line, score);
    }
    if (heading != nullptr) recognizer_.learn({Message::Round, headingPattern(*heading)});
  }

  static std::u32string headingPattern(const SampleLine& heading) {
    const std::vector<int> numbers = numbersIn(heading.line.text);
    const size_t round =
        std::ranges::find_if(numbers, [](int number) { return number <= 1; }) - numbers.begin();
    size_t total = std::ranges::find(numbers, kSampleRounds) - numbers.begin();
    if (total == numbers.size()) total = round + 1;
    std::u32string pattern = heading.pattern;
    for (size_t i = 0, at = 0; i < numbers.size(); ++i, ++at) {
      at = pattern.find(kAnyNumber, at);
      if (i == round || i == total) pattern.at(at) = i == round ? kFirstValue : kSecondValue;
    }
    // What follows a dash or a bracket, such as the category, may change from round to round.
    const size_t rest = pattern.find_first_of(U"-([|,:\u2013", pattern.find(kSecondValue));
    return rest == pattern.npos ? pattern : pattern.substr(0, rest + 1) + kAnyText;
  }

  void learnPrompt() {
    if (opening().empty() || !isAlsoIn(afterHit(), opening().back())) return;
    const SampleLine& last = opening().back();
    if (knownOn(last).empty()) recognizer_.learn({Message::Prompt, last.pattern});
  }

  void learnAnnouncements() {
    const auto learnFrom = [&](const SampleTurn& turn, Message message, const SampleTurn& other) {
      if (holdsAny(turn, {Message::Hit, Message::Miss})) return;
      if (const SampleLine* line = lineFor(message, turn, {&opening(), &other})) {
        recognizer_.learn({message, line->pattern});
      }
    };
    for (size_t miss = 1; miss + 1 < lost_.roundLength(); ++miss) {
      learnFrom(afterMiss(miss), Message::Miss, afterHit());
    }
    for (size_t lines = 2; lines < won_.roundLength(); ++lines) {
      learnFrom(won_.after(lines), Message::Hit, afterMiss(1));
    }
  }

  // Both verdicts may be followed by the same line for the answer.
  void learnVerdicts() {
    const auto learnFrom = [&](const SampleTurn& turn, Message message, const SampleTurn& other) {
      if (holdsAny(turn, {Message::Won, Message::Lost})) return;
      if (const SampleLine* line =
              lineFor(message, turn, {&opening(), &afterHit(), &afterMiss(1), &other})) {
        recognizer_.learn({message, line->pattern});
      }
    };
    learnFrom(won_.endOfRound(), Message::Won, lost_.endOfRound());
    learnFrom(lost_.endOfRound(), Message::Lost, won_.endOfRound());
    for (const SampleLine& line : lost_.endOfRound()) {
      if (!line.tellsSecret || !isAlsoIn(won_.endOfRound(), line)) continue;
      const bool hasVerdict = holdsAny(lost_.endOfRound(), {Message::Won, Message::Lost});
      if (hasVerdict) recognizer_.learnAnswerLine(line.pattern);
      if (!hasVerdict && hasWords(line.pattern)) recognizer_.learn({Message::Lost, line.pattern});
    }
  }

  /// It ends the game and not a round, and it is no tally if any other line will do.
  void learnGoodbye(const Sample& rounds) {
    const Sample& game = won_.endsRound() ? won_ : lost_;
    if (game.run().ending == Ending::WantsInput || find(game.endOfRound(), Message::Goodbye))
      return;
    const bool playsOn = rounds.roundLength() < rounds.run().linesRead();
    const SampleLine* goodbye = nullptr;
    for (const SampleLine& line : game.endOfRound()) {
      if (line.tellsSecret || !knownOn(line).empty()) {
        goodbye = nullptr;
      } else if (hasWords(line.pattern) && !(playsOn && isAlsoIn(rounds.endOfRound(), line))) {
        const bool counts = line.pattern.find(kAnyNumber) != line.pattern.npos;
        if (goodbye == nullptr || !counts) goodbye = &line;
      }
    }
    if (goodbye != nullptr) recognizer_.learn({Message::Goodbye, goodbye->pattern});
  }

  /// Whether `turn` has the hit or miss of `guessed`, with something else in place of its letter.
  bool answersAlike(const SampleTurn& turn, const SampleTurn& guessed) {
    for (const SampleLine& announcement : guessed) {
      if (!holdsAny({announcement}, {Message::Hit, Message::Miss})) continue;
      OwnMessage loose{Message::Invalid, announcement.pattern};
      std::ranges::replace(loose.pattern, kFirstValue, kAnyText);
      const auto fits = [&](const SampleLine& line) {
        return loose.fit(line.line.text).has_value();
      };
      if (std::ranges::any_of(turn, fits)) return true;
    }
    return false;
  }

  /// `lines` are typed after one hit and one miss.
  void learnRefusals(Message message, const std::vector<std::string>& lines) {
    using enum Message;
    std::vector<std::string> typed{"H", "G"};
    typed.insert(typed.end(), lines.begin(), lines.end());
    const Sample sample(games_, typed);
    for (size_t i = 2; i < typed.size() && i + 1 < sample.roundLength(); ++i) {
      const SampleTurn& turn = sample.after(i + 1);
      if (holdsAny(turn, {Hit, Miss, Invalid, Repeated})) continue;
      if (answersAlike(turn, sample.after(1)) || answersAlike(turn, sample.after(2))) continue;
      const SampleLine* line =
          lineFor(message, turn, {&opening(), &sample.after(1), &sample.after(2)});
      if (line == nullptr) continue;
      std::u32string pattern = line->pattern;
      const std::u32string echo =
          letterIn(typed[i]) != 0 ? std::u32string{kFirstValue} : patternOf(codePoints(typed[i]));
      const size_t at = echo.empty() ? pattern.npos : uppercased(pattern).find(echo);
      if (at != pattern.npos) pattern.replace(at, echo.size(), 1, kAnyText);
      recognizer_.learn({message, pattern});
    }
  }

  TrialGames& games_;
  Sample won_;
  Sample lost_;
  Recognizer recognizer_;
  int hitSamples_ = 0;
};

}  // namespace

Recognizer learnMessages(TrialGames& games, const std::map<std::string, std::string>& overrides,
                         const std::string& source) {
  Learner learner(games, overrides);
  Recognizer& recognizer = learner.recognizer();
  learner.learn();
  const bool ownWords = learner.hasOwnWords();
  for (int samples = 1; ownWords && samples < kSamplesOfOwnWords && games.canRepeat(); ++samples) {
    learner.sampleAgain();
    learner.learn();
  }

  // The course's text spells the English phrase beside its Slovak messages.
  const std::string english = Wording(SpokenLanguage::English, overrides).say(Message::Phrase);
  const std::u32string shown = learner.phraseShown();
  const std::string start(trimmed(toUtf8(shown)));
  if (recognizer.wording().say(Message::Phrase).starts_with(start)) return recognizer;
  if (english.starts_with(start)) {
    recognizer.allowPhrase(english);
  } else {
    recognizer.learnPhrase(shown.size() == kMissesToLose ? wholePhrase(toUtf8(shown), source)
                                                         : start);
  }
  return recognizer;
}

}  // namespace hangjury::classic
