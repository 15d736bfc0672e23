#include "harness/classroom/overrides.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/classroom/results_folder.h"
#include "harness/classroom/rulings.h"
#include "harness/intake/roster/csv_table.h"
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

struct OverrideColumns {
  size_t student;
  size_t check;
  size_t points;
};

/// Quotes that pair up can still be slips. Whether they have put a row inside one of these cells.
bool hidesRow(const CsvRow& row, char delimiter, OverrideColumns columns, const People& people) {
  const auto readsAsRow = [&](const std::string& line) {
    const std::vector<std::string> cells = split(line, delimiter);
    if (cells.size() <= std::max({columns.student, columns.check, columns.points})) return false;
    const std::string student(trimmed(cells[columns.student]));
    return splitWords(cells[columns.check]).size() == 1 &&
           (student == kWholeClass || people.find(student) != nullptr);
  };
  const bool inOneCell = row.cells[columns.points].empty() &&
                         (row.cells[columns.check].empty()
                              ? readsAsRow(row.cells[columns.student])
                              : row.cells[columns.check].find(delimiter) != std::string::npos);
  return inOneCell || std::ranges::any_of(row.cells, [&](const std::string& cell) {
           const size_t end = cell.find('\n');
           return end != std::string::npos &&
                  std::ranges::any_of(splitLines(cell.substr(end + 1)), readsAsRow);
         });
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula, and is no part of its text.
std::string withoutFormulaGuard(const std::string& cell) {
  return cell.starts_with('\'') && cell.find_first_of("=+-@") == 1 ? cell.substr(1) : cell;
}

/// Editors and spreadsheets keep litter beside a file that is open, which is left out.
std::set<fs::path> peoplesFilesIn(const fs::path& folder) {
  std::error_code missing;
  std::set<fs::path> files(fs::directory_iterator(folder, missing), {});
  std::erase_if(files, [](const fs::path& file) {
    const std::string name = file.filename();
    const bool litter = name.starts_with('.') || name.starts_with("~$") || name.ends_with('~');
    return litter || name == kOverridesGuide;
  });
  return files;
}

std::vector<Decision> rowsIn(const fs::path& file, const People& people) {
  const std::string bytes = readFile(file, 32 * kMebibyte);
  const std::string name = "overrides/" + printableLine(file.filename().string());
  if (trimmed(decodeText(bytes).text).empty()) return {};
  const CsvKeys studentKeys{"student", "id", "studentid", "login", "username", "email", "name"};
  const CsvKeys checkKeys{"check", "checkortotal", "checkid"};
  const CsvKeys pointsKeys{"points", "score", "mark", "grade"};
  const CsvKeys commentKeys{"comment", "comments", "feedback", "note", "reason"};
  const CsvTable table = parseCsv(bytes, name, {studentKeys, checkKeys, pointsKeys, commentKeys});
  const auto student = table.column(studentKeys);
  const auto check = table.column(checkKeys);
  const auto points = table.column(pointsKeys);
  if (!student || !check || !points) {
    throw InputError(fmt::format("{} needs the header student,check,points,comment but has: {}",
                                 name, shortened(printableLine(join(table.header, ",")), 200)));
  }
  for (const size_t column : {*student, *check, *points}) {
    if (std::ranges::count(table.header, csvColumnKey(table.header[column]), csvColumnKey) > 1) {
      throw InputError(fmt::format("{} has more than one column called \"{}\"", name,
                                   printableLine(table.header[column])));
    }
  }
  const auto comment = table.column(commentKeys);
  const auto line = table.column({"line"});
  const auto by = table.column({"by"});
  const auto outOf = table.column({"outof"});
  std::vector<Decision> rows;
  for (const CsvRow& row : table.rows) {
    const std::string marker = shortened(printableLine(typedCell(row, by)), 100);
    Decision typed{.student = printable(typedCell(row, student)),
                   .check = printable(typedCell(row, check)),
                   .points = printable(typedCell(row, points)),
                   .comment = withoutFormulaGuard(printable(typedCell(row, comment))),
                   .line = withoutFormulaGuard(printableLine(typedCell(row, line))),
                   .who = marker.empty() ? printableLine(file.stem().string()) : marker,
                   .where = fmt::format("{}, line {}", name, row.line),
                   .basis = {.maximum = parsePoints(typedCell(row, outOf))}};
    if (hidesRow(row, table.delimiter, {*student, *check, *points}, people)) {
      throw InputError(
          typed.where +
          " has a stray quote, which puts a whole row inside one cell; quotes go round a single cell");
    }
    if (!typed.student.starts_with('#')) rows.push_back(std::move(typed));
  }
  return rows;
}

/// The same for the same row, wherever it stands and however a spreadsheet saved its numbers.
std::string rowDigest(const Decision& row) {
  return sha256(join({lowercased(row.student), lowercased(row.check), plainPoints(row.points),
                      join(splitWords(row.comment), " "), row.line, row.who,
                      row.basis.maximum ? Amount{*row.basis.maximum}.text() : ""},
                     "\n"))
      .substr(0, 20);
}

}  // namespace

std::string plainPoints(const std::string& points) {
  const std::optional<Amount> amount = parseAmount(points);
  return amount ? amount->text() : points;
}

std::string overridesStamp(const fs::path& folder) {
  std::string stamp;
  for (const fs::path& file : peoplesFilesIn(folder))
    stamp += file.filename().string() + changeStamp(file);
  return stamp;
}

Overrides readOverrides(const fs::path& folder, const People& people) {
  Overrides all;
  std::map<std::string, int> copies;
  for (const fs::path& file : peoplesFilesIn(folder)) {
    if (lowercased(file.extension().string()) != ".csv") {
      all.problems.push_back(fmt::format("overrides/{} was not read: only .csv files are.",
                                         printableLine(file.filename().string())));
      continue;
    }
    for (Decision& row : rowsIn(file, people)) {
      const ClassMember* member = people.find(row.student);
      if (member != nullptr && row.line.empty())
        all.onSheets.emplace(member->id, lowercased(row.check));
      if (decidesNothing(row)) continue;
      const std::string digest = rowDigest(row);
      row.id = fmt::format("{}-{}", digest, ++copies[digest]);
      all.rows.push_back(std::move(row));
    }
  }
  return all;
}

void prepareOverrides(const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_empty(folder)) return;
  writeFile(folder / kOverridesGuide, embedded(classFiles(), "overrides_guide.txt"));
}

}  // namespace hangjury
