#include "harness/classroom/overrides.h"

#include <fmt/format.h>

#include <set>

#include "harness/intake/roster/csv_table.h"
#include "harness/intake/roster/typed_cells.h"
#include "harness/scorecard/points.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/embedded.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;

EmbeddedFiles classFiles();

namespace {

constexpr auto kOverridesGuide = "README.txt";

struct OverrideHeadings {
  using Keys = std::vector<std::string_view>;

  Keys student{"student", "id", "studentid", "login", "username", "email", "name"};
  Keys check{"check", "checkortotal", "checkid"};
  Keys points{"points", "score", "mark", "grade"};
  Keys comment{"comment", "comments", "feedback", "note", "reason"};

  bool knows(std::string_view key) const {
    return std::ranges::any_of(std::array{&student, &check, &points, &comment},
                               [&](const Keys* keys) { return std::ranges::count(*keys, key); });
  }
};

void readOverrideFile(const fs::path& file, std::vector<Override>& rows) {
  const std::string name = "overrides/" + printableLine(file.filename().string());
  const std::string bytes = readFile(file, 32 * kMebibyte);
  if (trimmed(decodeText(bytes).text).empty()) return;
  const OverrideHeadings headings;
  const CsvTable table = parseCsv(bytes, name, [&](auto key) { return headings.knows(key); });
  const auto student = table.column(headings.student);
  const auto check = table.column(headings.check);
  const auto points = table.column(headings.points);
  const auto comment = table.column(headings.comment);
  if (!student || !check || !points) {
    throw InputError(fmt::format("{} needs the header student,check,points,comment but has: {}",
                                 name, shortened(printableLine(join(table.header, ",")), 200)));
  }
  for (const CsvRow& row : table.rows) {
    Override entry{
        printableLine(file.stem().string()), fmt::format("{}, line {}", name, row.line),
        printable(typedCell(row, student)),  lowercased(printable(typedCell(row, check))),
        printable(typedCell(row, points)),   printable(typedCell(row, comment))};
    const bool decidesNothing = entry.points.empty() && entry.comment.empty();
    if (decidesNothing || entry.student.starts_with('#') || row.cells == table.header) continue;
    rows.push_back(std::move(entry));
  }
}

}  // namespace

std::string Override::key() const {
  const std::optional<double> number = parsePoints(points);
  return sha256(join({lowercased(student), check, number ? pointsText(*number) : points,
                      join(splitWords(comment), " ")},
                     "\n"));
}

OverrideFiles readOverrides(const fs::path& folder) {
  std::error_code missing;
  const std::set<fs::path> files(fs::directory_iterator(folder, missing), {});
  OverrideFiles found;
  for (const fs::path& file : files) {
    const std::string name = file.filename();
    // Editors and spreadsheets keep such files beside one that is open.
    const bool litter = name.starts_with('.') || name.starts_with("~$") || name.ends_with('~');
    if (litter || name == kOverridesGuide) continue;
    if (lowercased(file.extension().string()) == ".csv") {
      readOverrideFile(file, found.rows);
    } else {
      found.unread.push_back(
          fmt::format("overrides/{} was not read: only .csv files are.", printableLine(name)));
    }
  }
  return found;
}

void prepareOverrides(const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_empty(folder)) return;
  writeFile(folder / kOverridesGuide, embedded(classFiles(), "overrides_guide.txt"));
}

}  // namespace hangjury
