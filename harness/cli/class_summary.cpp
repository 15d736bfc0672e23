#include "harness/cli/class_summary.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/reports/foreign_text.h"
#include "harness/scorecard/names.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr auto kSetAsideTitle = "Files set aside";

}  // namespace

std::string rosterLabel(const Person& person) {
  for (const std::string& id : {person.login, person.email, person.studentNumber, person.siteId}) {
    if (!id.empty()) return person.name.empty() ? id : fmt::format("{} ({})", person.name, id);
  }
  return person.name;
}

std::vector<TitledList> ClassSummary::lists(const ClassRecord& record,
                                            const std::optional<Roster>& roster,
                                            const RosterMatch& match) const {
  TitledList rerun{"Needs a rerun of `hangjury grade`"};
  for (const auto& [reason, count] : reruns) {
    rerun.lines.push_back(fmt::format("{}: {}", counted(count, "student"), reason));
  }
  TitledList absent{"Handed in nothing"};
  for (const size_t entry : match.handedInNothing) {
    absent.lines.push_back(rosterLabel(roster->entries[entry].person));
  }
  TitledList strangers{"Not on the roster"};
  for (const size_t index : match.notOnRoster) strangers.lines.push_back(record.students[index].id);
  TitledList doubts{"Could not be placed on the roster"};
  for (const RosterMatch::Doubt& doubt : match.doubts) {
    doubts.lines.push_back(record.students[doubt.student].id + ": " + doubt.reason);
  }
  TitledList setAside{kSetAsideTitle};
  for (const SetAside& item : record.setAside)
    setAside.lines.push_back(item.path + ": " + item.reason);
  return {rerun,
          {"Warnings", {warnings.begin(), warnings.end()}},
          {"Grades changed", changes},
          {"Problems with overrides", overrideProblems},
          {"Capped in the worksheet, since Moodle skips a grade above the maximum", capped},
          absent,
          strangers,
          doubts,
          {"No longer in the download (moved to withdrawn/)", record.withdrawn},
          setAside};
}

std::string ClassSummary::text(const ClassRecord& record, const std::vector<TitledList>& lists,
                               const std::filesystem::path& folder) const {
  constexpr size_t kFilesShown = 10;
  std::vector<std::string> counts;
  for (const auto& [status, count] : statuses) {
    counts.push_back(fmt::format("{} {}", count, spelling(status)));
  }
  std::string text = fmt::format(
      "{} ({} layout): {}{}.\n", counted(record.students.size(), "student"), record.layout,
      join(counts, ", "), late > 0 ? fmt::format("; {} late", late) : "");
  const auto add = [&](const TitledList& list) {
    if (list.lines.empty()) return;
    text += fmt::format("\n{} ({}):\n", list.title, list.lines.size());
    const size_t all = list.lines.size();
    const size_t shown = list.title == kSetAsideTitle ? std::min(all, kFilesShown) : all;
    for (size_t i = 0; i < shown; ++i) text += "  " + printableLine(list.lines[i]) + "\n";
    if (shown < all) text += fmt::format("  and {} more, in the class report\n", all - shown);
  };
  add({"No grade until a person decides in " + (folder / "overrides").string(), undecided});
  add({"Graded and imported as they stand, but need a person", doubtful});
  std::ranges::for_each(lists, add);
  text += fmt::format("\nClass report: {}\nGrades:       {}\n", (folder / "index.html").string(),
                      (folder / "grades.csv").string());
  if (!gradebook.empty()) {
    text += fmt::format("Gradebook:    {} ({})\n", (folder / "gradebook.csv").string(), gradebook);
  }
  text += fmt::format("Feedback:     {}\n", (folder / "feedback.zip").string());
  if (!record.only.empty()) text += "These scores count only: " + join(record.only, ", ") + "\n";
  return withoutWorkflowCommands(printable(text));
}

}  // namespace hangjury
