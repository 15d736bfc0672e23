// The report for a terminal, which has to fit one screen. It is first written in full, as blocks
// of lines. Then the cuts in `kCuts` are made, one after another, until it fits. Last,
// any cut for which the later ones have made room is undone.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <utility>
#include <variant>

#include "harness/reports/feedback.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/layout.h"
#include "harness/reports/paint.h"
#include "harness/reports/renderers.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

using Topic = Passage::Topic;
enum class ScreenPart { Kept, Headlines, Stages, Gap, InnerGap, Echo, Others, Notes };
using BlockName = std::variant<ScreenPart, Topic>;

struct ScreenBlock {
  BlockName name;
  std::vector<std::string> lines;
};

struct ScreenCut {
  BlockName name;
  size_t linesLeft;
};

/// An `Echo` is a message or a stack beside a game, which mostly says the same.
constexpr ScreenCut kCuts[] = {
    {Topic::Detail, 9},      {ScreenPart::Echo, 3},      {Topic::Places, 4},
    {ScreenPart::Notes, 3},  {ScreenPart::InnerGap, 0},  {ScreenPart::Echo, 0},
    {Topic::Detail, 5},      {Topic::Message, 4},        {Topic::Game, 7},
    {ScreenPart::Gap, 0},    {Topic::Families, 0},       {ScreenPart::Others, 3},
    {Topic::Effects, 0},     {ScreenPart::Headlines, 2}, {ScreenPart::Notes, 1},
    {ScreenPart::Others, 1}, {ScreenPart::Stages, 0},    {Topic::Game, 4},
    {Topic::Hint, 3},        {Topic::Detail, 3},         {Topic::Message, 2},
    {Topic::Places, 2},      {Topic::Game, 0},           {Topic::Hint, 0},
};

constexpr size_t kVerdictColumns = 4;
constexpr size_t kMostStageRows = 5;

struct StageState {
  std::string_view verdict = "PASS";
  std::string_view style = ink::kGreen;
};

/// A stage fails if it holds a cause, and waits if it only suffers from one.
std::map<Stage, StageState> stageStatesOf(const Scorecard& card, const Outline& outline) {
  std::map<Stage, StageState> stages;
  for (const ScoredCheck* check : listedChecks(card)) {
    if (isMereAdvice(*check)) continue;
    StageState& state = stages[check->stage];
    const bool forgiven = check->status == Status::Fail && check->excused;
    if (check->status != Status::Pass && !forgiven) state = {"WAIT", ink::kYellow};
  }
  for (const Problem& problem : outline.problems) {
    if (problem.kind != Problem::Kind::Failure) continue;
    stages[problem.check().stage] = {"FAIL", ink::kRed};
  }
  return stages;
}

class Screen {
 public:
  Screen(const Scorecard& card, const ReportOptions& options)
      : card_(card), options_(options), columns_(options.columns) {}

  std::string draw() {
    std::vector<std::string> headlines = headlinesOf(card_);
    if (!card_.notBegun.empty()) headlines.push_back(card_.notBegun);
    addSection(ScreenPart::Headlines, wrapped(join(headlines, "\n"), columns_));
    if (card_.status == Grading::Graded || card_.status == Grading::NotBuilt) {
      const Outline outline = outlineOf(card_);
      addSection(ScreenPart::Stages, stageTable(stageStatesOf(card_, outline)));
      addProblems(outline.problems);
    }
    addSection(ScreenPart::Notes, notes());
    addEnding();
    for (const ScreenCut& cut : kCuts) make(cut);
    undoNeedlessCuts();

    std::string text;
    for (const ScreenBlock& block : blocks_) {
      for (const std::string& line : block.lines) text += line + "\n";
    }
    return text;
  }

 private:
  void add(BlockName name, std::string_view text) { blocks_.push_back({name, splitLines(text)}); }

  void addSection(BlockName name, std::string_view text) {
    if (text.empty()) return;
    if (!blocks_.empty()) add(ScreenPart::Gap, "\n");
    add(name, text);
  }

  /// In as few rows as fit the width, to be read down each column. A narrow screen gets a sentence.
  std::string stageTable(const std::map<Stage, StageState>& states) const {
    const std::vector<std::pair<Stage, StageState>> stages(states.begin(), states.end());
    for (size_t rows = 1; rows <= kMostStageRows; ++rows) {
      std::vector<std::string> lines(rows);
      std::vector<size_t> widths(stages.size());
      for (size_t i = 0; i < stages.size(); ++i) {
        widths[i / rows] = std::max(widths[i / rows], titleOf(stages[i].first).size());
      }
      size_t firstRow = 0;
      for (size_t i = 0; i < stages.size(); ++i) {
        const auto& [stage, state] = stages[i];
        const size_t width = i + rows < stages.size() ? widths[i / rows] + 2 : 0;
        lines[i % rows] += painted(std::string(state.verdict), state.style, options_.color) + " " +
                           padded(titleOf(stage), width);
        if (i % rows == 0) firstRow += kVerdictColumns + 1 + std::max(width, widths[i / rows]);
      }
      if (firstRow <= columns_) return join(lines, "\n");
    }
    const auto done = std::ranges::count_if(
        stages, [](const auto& stage) { return stage.second.verdict == "PASS"; });
    const std::string text = fmt::format("{} of {} stages done.", done, stages.size());
    return wrapped(text, columns_);
  }

  void addProblems(const std::vector<Problem>& problems) {
    if (problems.empty()) return;
    addInFull(problems.front());
    std::string others;
    for (const Problem& problem : std::span(problems).subspan(1)) {
      others += inColor(clipped(labelOf(problem) + headingOf(problem).title, columns_), problem);
      others += "\n";
    }
    otherCount_ = problems.size() - 1;
    addSection(ScreenPart::Others, others);
  }

  /// "FAIL  tie-break  0/6  "
  static std::string labelOf(const Problem& problem) {
    const Heading heading = headingOf(problem);
    return fmt::format("{}  {}  {}  ",
                       problem.kind == Problem::Kind::Blocked ? "WAIT" : heading.verdict,
                       heading.name, heading.points);
  }

  std::string inColor(std::string text, const Problem& problem) const {
    const size_t verdict = text.find(' ');
    return painted(std::move(text), inkOf(problem), options_.color, verdict);
  }

  void addInFull(const Problem& problem) {
    constexpr size_t kIndent = 2;
    const ScoredCheck& check = problem.check();
    addSection(ScreenPart::Kept,
               inColor(hanging(labelOf(problem), headingOf(problem).title, columns_), problem));
    const bool hasSnippet = check.counterexample && !check.counterexample->snippet.empty();
    for (const Passage& passage : passagesOf(problem)) {
      if (passage.text == card_.message) continue;
      const bool echoes =
          hasSnippet && (passage.topic == Topic::Message || passage.topic == Topic::Detail);
      const size_t width = columns_ - kIndent;
      const bool isProse = passage.kind == Passage::Kind::Prose;
      add(ScreenPart::InnerGap, "\n");
      add(echoes ? BlockName(ScreenPart::Echo) : BlockName(passage.topic),
          indented(folded(isProse ? wrapped(passage.text, width) : passage.text, width), kIndent));
    }
    lesson_ = check.diagnosis.empty() ? check.id : check.diagnosis;
  }

  std::string notes() const {
    std::string lines;
    for (const std::string& text : remarksOf(card_)) lines += hanging("Note: ", text, columns_);
    return folded(lines, columns_);
  }

  void addEnding() {
    const std::string score = painted(scoreLine(card_), ink::kBold, options_.color);
    addSection(ScreenPart::Kept, options_.changes.empty() ? score : options_.changes);
    if (lesson_.empty()) return;
    const std::string more = "More: hangjury check --all";
    const std::string both = more + ", or hangjury explain " + lesson_;
    add(ScreenPart::Kept, columnsOf(both) <= columns_ ? both : more);
  }

  size_t linesTooMany() const {
    size_t lines = 0;
    for (const ScreenBlock& block : blocks_) lines += block.lines.size();
    return lines - std::min(lines, options_.rows);
  }

  /// Cuts no more than is needed, the last block of that name first.
  void make(const ScreenCut& cut) {
    // Blank lines go all together, or the screen would look uneven.
    const bool allOrNone = cut.name == BlockName(ScreenPart::InnerGap) && linesTooMany() > 0;
    for (auto block = blocks_.rbegin(); block != blocks_.rend(); ++block) {
      std::vector<std::string>& lines = block->lines;
      const size_t excess = linesTooMany();
      if (block->name != cut.name || lines.size() <= cut.linesLeft) continue;
      if (excess == 0 && !allOrNone) return;
      if (!allOrNone) uncut_.emplace_back(&*block, lines);
      if (cut.linesLeft == 0) {
        lines.clear();
      } else {
        shorten(*block, std::max(cut.linesLeft, lines.size() - std::min(excess, lines.size())));
      }
    }
  }

  void undoNeedlessCuts() {
    for (auto latest = uncut_.rbegin(); latest != uncut_.rend(); ++latest) {
      auto& [block, lines] = *latest;
      std::swap(block->lines, lines);
      if (linesTooMany() > 0) std::swap(block->lines, lines);
    }
  }

  /// A game loses its middle, since its end shows the failure. Anything else loses its end.
  void shorten(ScreenBlock& block, size_t size) const {
    std::vector<std::string>& lines = block.lines;
    const size_t tail = block.name == BlockName(Topic::Game) ? size / 2 : 0;
    lines.erase(lines.begin() + static_cast<long>(size - tail),
                lines.end() - static_cast<long>(tail));
    std::string& last = lines[size - tail - 1];
    if (block.name == BlockName(ScreenPart::Others)) {
      last = fmt::format("... and {} more", otherCount_ - size + 1);
    } else {
      last = tail > 0 ? "  ..." : clipped(last + " ...", columns_);
    }
  }

  const Scorecard& card_;
  const ReportOptions& options_;
  size_t columns_;
  size_t otherCount_ = 0;
  std::vector<ScreenBlock> blocks_;
  std::vector<std::pair<ScreenBlock*, std::vector<std::string>>> uncut_;  ///< Before each cut.
  std::string lesson_;  ///< What to ask `explain` about.
};

}  // namespace

std::string screenReport(const Scorecard& card, const ReportOptions& options) {
  return withoutWorkflowCommands(Screen(card, options).draw());
}

}  // namespace hangjury
