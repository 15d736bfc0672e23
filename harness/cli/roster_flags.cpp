#include "harness/cli/roster_flags.h"

#include "harness/classroom/gradebook.h"
#include "harness/cli/terminal.h"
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
  if (path_.empty() && column_.empty()) return;
  const std::optional<Roster> roster =
      path_.empty() ? folder.keptRoster() : parseRoster(bytes_, path_);
  if (!roster) throw InputError("--column needs a --roster");
  if (!column_.empty()) record.column = column_;
  findGradeColumn(*roster, record.column);
  if (!path_.empty()) updateFile(folder.roster(), bytes_);
}

void lockResults(ResultsFolder& folder) {
  folder.lock([&] { tell("waiting for another run that is using " + folder.root().string()); });
}

}  // namespace hangjury
