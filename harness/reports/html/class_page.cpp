#include "harness/reports/html/class_page.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "harness/course/points.h"
#include "harness/reports/foreign_text.h"
#include "harness/reports/html/finding_views.h"
#include "harness/reports/html/similar_groups.h"
#include "harness/reports/html/slide_example.h"
#include "harness/reports/html/staff_words.h"
#include "harness/reports/layout.h"
#include "harness/scorecard/names.h"
#include "reference/support/digest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kMistakesUnfolded = 2;
constexpr size_t kCommonMistakes = 10;
constexpr size_t kPairsOfAGroup = 5;
constexpr size_t kLinesUnfolded = 8;
constexpr size_t kHistogramBars = 11;

std::string studentCount(size_t count) {
  return withThousands(count) + (count == 1 ? " student" : " students");
}

std::string toOneDecimal(double number) { return pointsText(std::round(number * 10) / 10); }

View passRateView(const CheckTally& check) {
  const size_t all = check.passed + check.failed + check.blocked;
  const auto length = [&](size_t part) {
    return barLength(static_cast<double>(part), static_cast<double>(all));
  };
  // Rounded down, so that 100% means everybody.
  return {{"id", check.id},
          {"title", check.title},
          {"rate", fmt::format("{}%", 100 * check.passed / all)},
          {"passLength", length(check.passed)},
          {"failLength", length(check.failed)},
          {"counts",
           fmt::format("{} pass, {} fail, {} could not be tested", withThousands(check.passed),
                       withThousands(check.failed), withThousands(check.blocked))}};
}

/// There is a bar for each ten percent, and an eleventh for full marks.
size_t histogramBarOf(double percent) {
  return static_cast<size_t>(std::clamp(percent, 0.0, 100.0) / 10);
}

/// Until the marking by hand is done, the figures are of the grader's scores, which everybody has.
std::optional<double> shownPercent(const ClassTally& tally, const StudentLine& student) {
  return tally.reviews.contains(Concern::Unmarked) ? student.checksPercent() : student.percent();
}

/// A mistake's name in the page's address. It is the same in every later report.
std::string setOf(const MistakeTally& group) {
  return "mistake-" + sha256(group.mistake).substr(0, 8);
}

/// The headline figures and the histogram, of the students who have a score.
View scoreFigures(const ClassTally& tally) {
  std::vector<double> percents;
  std::array<size_t, kHistogramBars> counts{};
  for (const StudentLine& student : tally.students) {
    if (const std::optional<double> percent = shownPercent(tally, student)) {
      percents.push_back(*percent);
      ++counts.at(histogramBarOf(*percent));
    }
  }
  if (percents.empty()) return {};
  std::ranges::sort(percents);
  const size_t size = percents.size();
  const double sum = std::accumulate(percents.begin(), percents.end(), 0.0);

  Views bars;
  const auto tallest = static_cast<double>(std::ranges::max(counts));
  for (size_t bar = 0; bar < kHistogramBars; ++bar) {
    const bool full = bar + 1 == kHistogramBars;
    const auto count = static_cast<double>(counts.at(bar));
    // The tallest bar leaves room for its count, and one student among thousands still shows.
    const double height = count == 0 ? 0 : std::max(1.0, 86 * count / tallest);
    bars.push_back({{"bar", std::to_string(bar)},
                    {"from", std::to_string(10 * bar)},
                    {"range", full ? "100%" : fmt::format("{}\u2013{}%", 10 * bar, 10 * bar + 9)},
                    {"full", full},
                    {"count", count == 0 ? "" : withThousands(counts.at(bar))},
                    {"top", barLength(100 - height, 100)}});
  }
  return {{"scored", withThousands(size)},
          {"checksOnly", tally.reviews.contains(Concern::Unmarked)},
          {"median", toOneDecimal((percents[(size - 1) / 2] + percents[size / 2]) / 2)},
          {"mean", toOneDecimal(sum / static_cast<double>(size))},
          {"fullMarks", withThousands(counts.back())},
          {"bars", std::move(bars)}};
}

Views passRateViews(const ClassTally& tally) {
  Views groups;
  for (const std::string_view group : kCheckGroups) {
    Views checks;
    for (const CheckTally& check : tally.checks) {
      if (check.group == group) checks.push_back(passRateView(check));
    }
    if (checks.empty()) continue;
    groups.push_back({{"group", group}, {"checks", std::move(checks)}});
  }
  return groups;
}

View personView(const StudentLine& student, bool showId = false) {
  return {{"name", student.name},
          {"id", student.id},
          {"showId", showId || student.hasNamesake},
          {"link", relativeAddress(student.link)}};
}

/// Filled one at a time, like every list that grows with the class: a view takes many times the
/// memory of its HTML.
std::string peopleItems(const ClassTally& tally, const StudentList& students) {
  std::string items;
  for (const size_t student : students) {
    items += fillPart("person_item", personView(tally.students[student]));
  }
  return items;
}

/// One offending line, where no game shows the mistake. A file's name may be its author's.
Views sampleLineViews(const Finding& example) {
  if (example.counterexample || example.group == "transcript" || example.locations.empty()) {
    return {};
  }
  const Location& place = example.locations.front();
  return {View{{"source", shortened(printable(trimmed(place.source)), 200)},
               {"remark", proseViews(place.message)}}};
}

/// Whether the detail is console output. Stacks and compiler errors are one student's affair.
bool showsConsole(const Finding& example) {
  return example.group == "transcript" ||
         (example.counterexample && !example.counterexample->length);
}

Views mistakeViews(const ClassTally& tally) {
  std::vector<size_t> order(tally.mistakes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t index) {
    const MistakeTally& group = tally.mistakes[index];
    return std::pair(group.students.size(), !group.example.diagnosis.empty());
  });
  Views views;
  size_t unfolded = 0;
  std::vector<std::string> names;
  std::ranges::transform(tally.students, std::back_inserter(names), &StudentLine::name);
  for (const size_t index : order) {
    const MistakeTally& group = tally.mistakes[index];
    const Finding example = withoutClassmates(group.example, names);
    const size_t count = group.students.size();
    const bool diagnosed = !example.diagnosis.empty();
    const bool hasNamedKin = std::ranges::any_of(tally.mistakes, [&](const MistakeTally& other) {
      return other.example.id == example.id && !other.example.diagnosis.empty();
    });
    const std::string words =
        group.mistake + (!diagnosed && hasNamedKin ? " in some other way" : "");
    views.push_back({{"set", setOf(group)},
                     {"hidden", group.hidden},
                     {"open", example.counterexample && ++unfolded <= kMistakesUnfolded},
                     {"who", studentCount(count)},
                     {"mistake", proseViews(words)},
                     {"plainMistake", replaceAll(words, "`", "")},
                     {"share", barLength(static_cast<double>(count),
                                         static_cast<double>(tally.students.size()))},
                     {"check", example.group == "transcript" ? example.group : example.id},
                     {"rule", proseViews(example.title)},
                     {"game", gameViews(example, group.language)},
                     {"sample", sampleLineViews(example)},
                     {"detail", showsConsole(example) ? detailViews(example) : Views()},
                     {"hint", proseViews(diagnosed ? example.hint : "")},
                     {"people", peopleItems(tally, group.students)}});
  }
  return views;
}

std::string tableRows(const ClassTally& tally) {
  std::string rows;
  for (const StudentLine& student : tally.students) {
    const std::optional<double> percent = shownPercent(tally, student);
    std::vector<std::string> sets;
    std::vector<std::string> labels;
    if (percent) sets.push_back(fmt::format("bar-{}", histogramBarOf(*percent)));
    for (const size_t mistake : student.mistakes) {
      sets.push_back(setOf(tally.mistakes[mistake]));
      labels.push_back(tally.mistakes[mistake].label);
    }
    View row = personView(student, student.id != student.name);
    row.insert(row.end(),
               {{"sets", join(sets, " ")},
                {"status", student.absent ? "handed in nothing"
                                          : replaceAll(spelling(student.status), "-", " ")},
                {"section", student.section},
                {"keywords", student.keywords},
                {"checksScore", student.checksScore && tally.reviews.contains(Concern::Unmarked)
                                    ? pointsText(*student.checksScore)
                                    : ""},
                {"checksMaximum", pointsText(student.checksMaximum)},
                {"mended", student.mended},
                {"fixed", student.fixed},
                {"ungraded", student.status != Grading::Graded},
                {"late", student.late},
                {"decidedBy", student.decidedBy},
                {"standing", student.standing},
                {"score", student.score ? pointsText(*student.score) : ""},
                {"maxScore", pointsText(student.maxScore)},
                {"percent", percent ? fmt::format("{:.4f}", *percent) : ""},
                {"mistakeCount", std::to_string(labels.size())},
                {"labels", join(labels, ", ")}});
    rows += fillPart("row", std::move(row));
  }
  return rows;
}

View reviewsView(const ClassTally& tally, const std::vector<StudentReview>& reviews,
                 ConcernWords words, bool settled) {
  std::string cases;
  for (const StudentReview& review : reviews) {
    const StudentLine& student = tally.students[review.student];
    View one = personView(student, student.id != student.name);
    one.insert(one.end(), {{"reason", proseViews(review.reason)},
                           {"standing", settled         ? "decided"
                                        : review.held   ? "no grade yet"
                                        : student.score ? "has a grade"
                                                        : "also"},
                           {"tone", settled       ? "good"
                                    : review.held ? "bad"
                                                  : ""},
                           {"reflection", relativeAddress(student.reflectionLink)}});
    cases += fillPart("referral", std::move(one));
  }
  return {{"title", words.title},
          {"advice", words.advice},
          {"tone", settled ? "good" : "warn"},
          {"count", withThousands(reviews.size())},
          {"open", reviews.size() <= kLinesUnfolded},
          {"cases", cases}};
}

Views concernViews(const ClassTally& tally) {
  Views views;
  for (const auto& [concern, reviews] : tally.reviews) {
    views.push_back(reviewsView(tally, reviews, wordsFor(concern), /*settled=*/false));
  }
  if (!tally.settled.empty())
    views.push_back(reviewsView(tally, tally.settled, {"Decided"}, /*settled=*/true));
  return views;
}

View pairView(const SimilarPair& pair) {
  return {{"percent", std::to_string(pair.percent)},
          {"kind", pair.kind},
          {"first", pair.first},
          {"second", pair.second}};
}

Views groupViews(const ClassTally& tally, const std::vector<SimilarPair>& ranking) {
  std::map<std::string, size_t> places;
  std::set<std::string> ids;
  for (size_t place = 0; place < tally.students.size(); ++place) {
    places.emplace(tally.students[place].id, place);
    ids.insert(tally.students[place].id);
  }
  const auto nameOf = [&](const std::string& label) {
    const std::string name = ids.contains(label) ? tally.students[places.at(label)].name : "";
    return name.empty() ? label : name;
  };
  const auto linkedPair = [&](size_t rank) {
    const SimilarPair& pair = ranking[rank];
    View view = pairView({pair.percent, pair.kind, nameOf(pair.first), nameOf(pair.second)});
    view.emplace_back("link", pairLink(rank));
    return view;
  };
  Views views;
  for (const SimilarGroup& group : groupsOf(ranking, ids)) {
    StudentList members;
    for (const std::string& id : group.members) members.push_back(places.at(id));
    Views pairs;
    for (const size_t rank : group.pairs) {
      if (rank != group.source && pairs.size() < kPairsOfAGroup) pairs.push_back(linkedPair(rank));
    }
    views.push_back({{"who", studentCount(members.size())},
                     {"kind", ranking[group.pairs.front()].kind},
                     {"people", peopleItems(tally, members)},
                     {"source", group.source ? Views{linkedPair(*group.source)} : Views()},
                     {"pairs", std::move(pairs)}});
  }
  return views;
}

/// Lines that are alike in being shared or not stand together.
Views passageViews(const PairSide& side) {
  Views passages;
  std::string text;
  const std::vector<std::string> lines = splitLines(side.text);
  for (int number = 1; number <= std::ssize(lines); ++number) {
    text += lines[number - 1] + "\n";
    const bool shared = side.sharedLines.contains(number);
    if (number < std::ssize(lines) && side.sharedLines.contains(number + 1) == shared) continue;
    passages.push_back({{"shared", shared}, {"text", std::exchange(text, "")}});
  }
  return passages;
}

/// The sets of students with the same sources, the largest first.
Views identicalViews(const ClassTally& tally, bool notBegun) {
  std::vector<const StudentList*> sets;
  for (const auto& [digest, same] : tally.sources) {
    if (same.students.size() > 1 && same.notBegun == notBegun) sets.push_back(&same.students);
  }
  std::ranges::sort(sets, [](const StudentList* a, const StudentList* b) {
    return std::pair(b->size(), a->front()) < std::pair(a->size(), b->front());
  });
  Views views;
  for (const StudentList* set : sets) {
    views.push_back({{"who", studentCount(set->size())}, {"people", peopleItems(tally, *set)}});
  }
  return views;
}

Views titledListViews(const std::vector<TitledList>& lists) {
  Views views;
  for (const TitledList& list : lists) {
    if (list.lines.empty()) continue;
    Views lines;
    for (const std::string& line : list.lines) lines.push_back({{"line", proseViews(line)}});
    views.push_back({{"title", list.title},
                     {"count", withThousands(list.lines.size())},
                     {"open", list.lines.size() <= kLinesUnfolded},
                     {"lines", std::move(lines)}});
  }
  return views;
}

}  // namespace

std::string pairLink(size_t rank) { return fmt::format("similar/{}.html", rank + 1); }

std::string renderPairPage(const SimilarPair& pair, const std::array<PairSide, 2>& sides) {
  View page = pairView(pair);
  page.emplace_back("pageTitle", pair.first + " and " + pair.second);
  page.emplace_back("sides",
                    Views{View{{"label", pair.first}, {"passages", passageViews(sides[0])}},
                          View{{"label", pair.second}, {"passages", passageViews(sides[1])}}});
  return fillPage("pair", std::move(page));
}

std::string renderClassPage(const ClassTally& tally, const ClassFacts& facts) {
  View page = scoreFigures(tally);
  const std::string title = facts.title.empty() ? "Class report" : facts.title;
  const size_t waiting = std::ranges::count(tally.students, true, &StudentLine::needsPerson);
  page.insert(
      page.end(),
      {{"pageTitle", title},
       {"assignment", assignmentTitle(tally.assignment)},
       {"layout", facts.layout},
       {"rubric", facts.rubricName},
       {"submissions",
        withThousands(std::ranges::count(tally.students, false, &StudentLine::absent))},
       {"compared", facts.compared},
       {"pairCount", counted(facts.similar.size(), "pair")},
       {"waiting", waiting == 0 ? "" : withThousands(waiting)},
       {"lateCount", withThousands(std::ranges::count(tally.students, true, &StudentLine::late))},
       {"unscored",
        withThousands(std::ranges::count_if(
            tally.students, [](const StudentLine& one) { return !one.score && one.needsPerson; }))},
       {"rates", passRateViews(tally)},
       {"concerns", concernViews(tally)},
       {"groups", groupViews(tally, facts.similar)},
       {"identical", identicalViews(tally, /*notBegun=*/false)},
       {"starters", identicalViews(tally, /*notBegun=*/true)},
       {"lists", titledListViews(facts.lists)},
       {"actualLabel", "kept"}});
  Views mistakes = mistakeViews(tally);
  if (mistakes.size() > kCommonMistakes + 2) {
    page.emplace_back("rarerCount", counted(mistakes.size() - kCommonMistakes, "rarer mistake"));
    page.emplace_back("rarer", Views(mistakes.begin() + kCommonMistakes, mistakes.end()));
    mistakes.resize(kCommonMistakes);
  }
  page.emplace_back("mistakes", std::move(mistakes));
  page.emplace_back("rows", tableRows(tally));
  return fillPage("class", std::move(page));
}

}  // namespace hangjury
