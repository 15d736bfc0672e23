#include "harness/cli/roster_flags.h"

#include "harness/cli/terminal.h"
#include "harness/reports/class/grade_column.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"

namespace hangjury {

std::vector<Option> RosterFlags::options() {
  return {
      {"--roster", "CSV", "A Canvas gradebook export, a Moodle worksheet or a list of students",
       into(path_)},
      {"--column", "NAME", "The roster's column for these grades, when it is not plain",
       into(column_)},
  };
}

void RosterFlags::settle() {
  if (path_.empty()) return;
  bytes_ = readFile(path_, 32 * kMebibyte);
  parseRoster(bytes_, path_);
}

void RosterFlags::keepIn(const ResultsFolder& folder, ClassRecord& record) const {
  const std::optional<Roster> roster =
      path_.empty() ? keptRoster(folder) : parseRoster(bytes_, path_);
  if (!roster && !column_.empty()) throw InputError("--column needs a --roster");
  if (!roster) return;
  if (!column_.empty()) record.column = column_;
  try {
    findGradeColumn(*roster, record.column);
  } catch (const InputError& error) {
    if (!column_.empty() || record.column.empty()) throw;
    throw InputError("this roster lacks the column named last time, so give " +
                     std::string(error.what()));
  }
  if (!path_.empty()) updateFile(folder.roster(), bytes_);
}

std::optional<Roster> keptRoster(const ResultsFolder& folder) {
  if (!std::filesystem::exists(folder.roster())) return std::nullopt;
  return readRoster(folder.roster());
}

void lockResults(ResultsFolder& folder) {
  folder.lock([&] { tell("waiting for another run that is using " + folder.root().string()); });
}

}  // namespace hangjury
