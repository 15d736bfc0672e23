#include "properties/classic/test_student.h"

#include <algorithm>
#include <istream>
#include <ostream>
#include <random>

#include "reference/classic/in_process.h"
#include "reference/support/strings.h"

namespace hangjury::classic {
namespace {

class StudentGame {
 public:
  StudentGame(const TestStudent& student, std::istream& in, std::ostream& out)
      : student_(student), in_(in), out_(out), random_(student.played.size()) {}

  void play(std::vector<std::string> lines, int rounds) {
    if (is("stub")) return;
    if (is("splits-lines")) lines = splitWords(join(lines, " "));
    if (is("ignores-the-dictionary")) lines = {"TINSEL", "MISTLE", "RUDOLPH"};
    if (is("adds-own-words")) lines.emplace_back("TINSEL");
    if (is("one-round-too-many")) ++rounds;
    std::string line;
    if (is("asks-to-start")) std::getline(in_, line);
    for (int round = 1; round <= rounds; ++round) {
      if (student_.menu) chooseCategory();
      if (unused_.empty() && round > 1 && is("runs-out-of-words")) break;
      if (round == 1 || !is("always-the-same-word")) secret_ = draw(lines, round);
      if (!is("secret-not-uppercased")) secret_ = capitals(secret_);
      say(Message::Round, {std::to_string(is("rounds-from-zero") ? round - 1 : round),
                           std::to_string(is("one-round-too-many") ? rounds - 1 : rounds)});
      playRound();
    }
    say(Message::Goodbye);
    if (is("exits")) throw std::runtime_error("status 0");
  }

 private:
  bool is(std::string_view quirk) const { return student_.quirk == quirk; }

  static std::string capitals(std::string text) {
    for (char& c : text) c = static_cast<char>(std::toupper(c));
    return text;
  }

  void chooseCategory() {
    for (std::string line; line != "sport";) {
      out_ << "Animals or sport? ";
      if (!std::getline(in_, line)) throw std::runtime_error("no input");
    }
  }

  size_t below(size_t bound) {
    if (bound == 0) throw std::runtime_error("bound must be positive");
    return random_() % bound;
  }

  std::string draw(const std::vector<std::string>& lines, int round) {
    if (is("never-the-last-line")) return lines[below(lines.size() - 1)];
    if (is("never-the-first-line")) return lines[1 + below(lines.size() - 1)];
    if (is("draws-out-of-range")) return lines.at(below(lines.size() + 1));
    if (is("draws-in-order")) return lines[(round - 1) % lines.size()];
    if (is("draws-from-the-start")) return lines[below(std::min<size_t>(10, lines.size()))];
    if (!is("reshuffles") && !is("runs-out-of-words")) return lines[below(lines.size())];
    if (unused_.empty()) unused_ = lines;
    std::swap(unused_.back(), unused_[below(unused_.size())]);
    std::string drawn = unused_.back();
    unused_.pop_back();
    return drawn;
  }

  void playRound() {
    guessed_.clear();
    misses_.clear();
    if (!is("state-carried-over")) cost_ = 0;
    shown_ = secret_;
    for (char& c : shown_) c = std::isalpha(c) || is("hides-non-letters") ? '_' : c;
    const int limit = is("loses-at-nine") ? 9 : is("loses-late") ? 11 : 10;
    for (std::string line; cost_ < limit;) {
      show();
      if (!std::getline(in_, line)) throw std::runtime_error("no input");
      answer(is("guess-not-uppercased") ? line : capitals(line));
      const bool stuck = is("phrase-never-won") && secret_.find(' ') != secret_.npos;
      const bool early = is("wins-early") && std::ranges::count(shown_, '_') == 1;
      if (!early && (stuck || shown_.find('_') != shown_.npos)) continue;
      if (is("shows-last-puzzle")) show();
      say(Message::Won, {secret_});
      if (!is("plays-on")) return;
    }
    say(Message::Lost, {is("tells-the-puzzle") ? shown_ : secret_});
  }

  void show() {
    std::vector<std::string> symbols;
    for (const char c : shown_) symbols.emplace_back(1, c);
    say(Message::Puzzle, {join(symbols, is("puzzle-not-spaced") ? "" : " ") +
                          (is("puzzle-trailing-space") ? " " : "")});
    if (is("misses-out-of-order")) std::ranges::sort(misses_);
    say(Message::WrongGuesses,
        {misses_.empty() ? student_.wording.say(Message::None) : join(misses_, ", ")});
    out_ << student_.wording.say(Message::Prompt) << ' ';
  }

  void answer(std::string line) {
    if (is("takes-first-character")) line = line.substr(0, 1);
    if (is("breaks-on-empty-line") && line.empty()) throw std::out_of_range("index 0 of 0");
    if (line.size() != 1 || !(std::isalpha(line[0]) || is("accepts-non-letters")) ||
        (is("refuses-z") && line == "Z")) {
      cost_ += is("invalid-costs") ? 1 : 0;
      return say(Message::Invalid);
    }
    if (guessed_.find(line) != guessed_.npos) {
      cost_ += is("repeat-costs") ? 1 : 0;
      return say(Message::Repeated);
    }
    const bool hit = secret_.find(line, is("misses-first-position") ? 1 : 0) != secret_.npos;
    if (!is(hit ? "repeated-hit-accepted" : "repeated-miss-accepted")) guessed_ += line;
    if (hit) {
      for (size_t at = secret_.find(line); at != secret_.npos; at = secret_.find(line, at + 1)) {
        shown_[at] = line[0];
        if (is("first-occurrence-only")) break;
      }
      cost_ += is("hits-cost-too") ? 1 : 0;
      return say(Message::Hit, {is("shows-lower-case") ? lowercased(line) : line}, "\x1b[32m");
    }
    misses_.push_back("\x1b[34m" + line + "\x1b[0m");
    say(Message::Miss, {line}, "\x1b[31m");
    if (++cost_ == 10 && is("breaks-at-tenth-miss")) throw std::out_of_range("end 11 of 10");
    say(Message::Status, {student_.wording.phraseAfter(cost_ - (is("phrase-one-behind") ? 1 : 0))});
  }

  void say(Message message, const std::vector<std::string>& values = {}, std::string color = "") {
    out_ << color << student_.wording.say(message, values) << (color.empty() ? "\n" : "\x1b[0m\n");
  }

  const TestStudent& student_;
  std::istream& in_;
  std::ostream& out_;
  std::mt19937 random_;
  std::vector<std::string> unused_;
  std::string secret_;
  std::string shown_;
  std::string guessed_;
  std::vector<std::string> misses_;
  int cost_ = 0;
};

}  // namespace

ConsoleRun TestStudent::play(const ConsoleInput& scenario) {
  if (!scenario.dictionary) {
    return played.emplace_back(quirk == "exception-swallowed" ? ConsoleRun{}
                                                              : Reference().play(scenario));
  }
  ConsoleRun trace = traceOf(scenario, [&](std::istream& in, std::ostream& out) {
    StudentGame(*this, in, out).play(*scenario.dictionary, scenario.rounds);
  });
  for (std::string& piece : trace.output) {
    for (const auto& [from, to] : rewrites) piece = replaceAll(piece, from, to);
  }
  if (trace.ending == Ending::Threw) {
    trace.ending = breakdown;
    trace.frames = {{"ChristmasHangman.java", 41}};
  }
  return played.emplace_back(trace);
}

std::vector<std::string> idsWith(Status status, const Judgement& judgement) {
  std::vector<std::string> ids;
  for (const Finding& finding : judgement.findings) {
    if (finding.status == status) ids.push_back(finding.id);
  }
  return ids;
}

const Finding& findingCalled(std::string_view id, const Judgement& judgement) {
  const auto& all = judgement.findings;
  return all.at(std::ranges::find(all, id, &Finding::id) - all.begin());
}

}  // namespace hangjury::classic
