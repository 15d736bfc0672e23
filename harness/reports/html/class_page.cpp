#include "harness/reports/html/class_page.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>

#include "harness/reports/foreign_text.h"
#include "harness/reports/html/class_charts.h"
#include "harness/reports/html/exhibit.h"
#include "harness/reports/html/grammar.h"
#include "harness/reports/layout.h"
#include "harness/scorecard/names.h"
#include "harness/scorecard/points.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kMistakesUnfolded = 2;
constexpr size_t kCommonMistakes = 10;
constexpr size_t kLinesUnfolded = 8;

std::string studentCount(size_t count) {
  return withThousands(count) + (count == 1 ? " student" : " students");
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
               {"remark", place.message}}};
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
  for (const size_t index : order) {
    const MistakeTally& group = tally.mistakes[index];
    const Finding& example = group.example;
    const size_t count = group.students.size();
    const bool diagnosed = !example.diagnosis.empty();
    const bool hasNamedKin = std::ranges::any_of(tally.mistakes, [&](const MistakeTally& other) {
      return other.example.id == example.id && !other.example.diagnosis.empty();
    });
    views.push_back({{"index", std::to_string(index)},
                     {"open", example.counterexample && ++unfolded <= kMistakesUnfolded},
                     {"who", studentCount(count)},
                     {"mistake", (count == 1 ? inTheSingular(group.mistake) : group.mistake) +
                                     (!diagnosed && hasNamedKin ? " in some other way" : "")},
                     {"share", barLength(static_cast<double>(count),
                                         static_cast<double>(tally.students.size()))},
                     {"check", example.group == "transcript" ? example.group : example.id},
                     {"rule", example.title},
                     {"game", gameViews(example, group.language)},
                     {"sample", sampleLineViews(example)},
                     {"detail", showsConsole(example) ? detailViews(example) : Views()},
                     {"hint", diagnosed ? example.hint : ""},
                     {"people", peopleItems(tally, group.students)}});
  }
  return views;
}

std::string tableRows(const ClassTally& tally) {
  std::string rows;
  for (const StudentLine& student : tally.students) {
    const std::optional<double> percent = student.percent();
    std::vector<std::string> sets;
    std::vector<std::string> labels;
    if (percent) sets.push_back(fmt::format("bar-{}", histogramBarOf(*percent)));
    for (const size_t mistake : student.mistakes) {
      sets.push_back(fmt::format("mistake-{}", mistake));
      labels.push_back(tally.mistakes[mistake].label);
    }
    View row = personView(student, student.id != student.name);
    row.insert(row.end(), {{"sets", join(sets, " ")},
                           {"status", replaceAll(spelling(student.status), "-", " ")},
                           {"ungraded", student.status != Grading::Graded},
                           {"late", student.late},
                           {"marked", student.marked},
                           {"needsPerson", student.needsPerson},
                           {"score", student.score ? pointsText(*student.score) : ""},
                           {"maxScore", pointsText(student.maxScore)},
                           {"percent", percent ? fmt::format("{:.4f}", *percent) : ""},
                           {"mistakeCount", std::to_string(labels.size())},
                           {"labels", join(labels, ", ")}});
    rows += fillPart("row", std::move(row));
  }
  return rows;
}

std::string_view titleOfConcern(Concern concern) {
  switch (concern) {
    case Concern::GraderError:
      return "The grader failed";
    case Concern::NotBuilt:
      return "Not built";
    case Concern::NotFound:
      return "Nothing to grade was found";
    case Concern::Ambiguous:
      return "Not clear which files to grade";
    case Concern::Refused:
      return "Refused";
    case Concern::Reflection:
      return "The reflection could not be read, or may be in another file";
    case Concern::Repaired:
      return "Repaired before grading";
    case Concern::Other:
      break;
  }
  return "Other reasons";
}

Views concernViews(const ClassTally& tally) {
  Views views;
  for (const auto& [concern, referrals] : tally.referrals) {
    std::string cases;
    for (const ListedStudent& referral : referrals) {
      View one = personView(tally.students[referral.student]);
      one.emplace_back("reason", referral.reason);
      cases += fillPart("referral", std::move(one));
    }
    views.push_back({{"title", titleOfConcern(concern)},
                     {"count", withThousands(referrals.size())},
                     {"open", referrals.size() <= kLinesUnfolded},
                     {"cases", cases}});
  }
  return views;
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
    views.push_back({{"title", list.title},
                     {"count", withThousands(list.lines.size())},
                     {"open", list.lines.size() <= kLinesUnfolded},
                     {"lines", textViews(list.lines)}});
  }
  return views;
}

}  // namespace

ClassPage::ClassPage() : tally_(std::make_unique<ClassTally>()) {}
ClassPage::ClassPage(ClassPage&&) noexcept = default;
ClassPage& ClassPage::operator=(ClassPage&&) noexcept = default;
ClassPage::~ClassPage() = default;

std::vector<std::string> ClassPage::add(const ClassEntry& entry, const Scorecard& card) {
  return tally_->add(entry, card);
}

std::string ClassPage::render(const ClassFacts& facts) const {
  const ClassTally& tally = *tally_;
  View page = scoreFigures(tally);
  const auto addList = [&](std::string_view name, std::string_view flag, Views items) {
    page.emplace_back(flag, !items.empty());
    page.emplace_back(name, std::move(items));
  };
  const std::string title = facts.title.empty() ? "Class report" : facts.title;
  const size_t waiting = std::ranges::count(tally.students, true, &StudentLine::needsPerson);
  page.insert(
      page.end(),
      {{"pageTitle", title},
       {"assignment", assignmentTitle(tally.assignment)},
       {"layout", facts.layout},
       {"rubric", facts.rubricName},
       {"submissions", withThousands(tally.students.size())},
       {"waiting", waiting == 0 ? "" : withThousands(waiting)},
       {"lateCount", withThousands(std::ranges::count(tally.students, true, &StudentLine::late))},
       {"unscored", withThousands(std::ranges::count(tally.students, std::optional<double>(),
                                                     &StudentLine::score))},
       {"actualLabel", "kept"}});
  Views mistakes = mistakeViews(tally);
  if (mistakes.size() > kCommonMistakes + 2) {
    page.emplace_back("rarerCount", counted(mistakes.size() - kCommonMistakes, "rarer mistake"));
    page.emplace_back("rarer", Views(mistakes.begin() + kCommonMistakes, mistakes.end()));
    mistakes.resize(kCommonMistakes);
  }
  addList("mistakes", "hasMistakes", std::move(mistakes));
  addList("rates", "hasRates", passRateViews(tally));
  addList("concerns", "hasConcerns", concernViews(tally));
  addList("identical", "hasIdentical", identicalViews(tally, false));
  addList("starters", "hasStarters", identicalViews(tally, true));
  addList("lists", "hasLists", titledListViews(facts.lists));
  page.emplace_back("rows", tableRows(tally));
  return fillPage("class", std::move(page));
}

}  // namespace hangjury
