#include "harness/classroom/overrides.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>

#include "harness/classroom/decisions.h"
#include "harness/classroom/people.h"
#include "harness/intake/roster/csv_table.h"
#include "harness/scorecard/scorecard_json.h"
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

/// Quotes that pair up can still be slips. Throws if they have put a row inside a cell.
void refuseQuotedRows(const Override& entry, const CsvRow& row, char delimiter, size_t check,
                      size_t points) {
  const std::vector<std::string> lines = splitLines(join(row.cells, {&delimiter, 1}));
  const auto readsAsRow = [&](const std::string& line) {
    const std::vector<std::string> cells = split(line, delimiter);
    return cells.size() > std::max(check, points) && splitWords(cells[check]).size() == 1 &&
           !isNumber(trimmed(cells[check])) &&
           cells[points].find_first_not_of("0123456789.,+-%/ ") == std::string::npos;
  };
  const bool hidesItself =
      entry.points.empty() && entry.comment.empty() &&
      (entry.check.empty()
           ? std::ranges::count(entry.student, delimiter) > 1 && readsAsRow(lines[0])
           : entry.check.find(delimiter) != std::string::npos);
  if (hidesItself || std::any_of(lines.begin() + 1, lines.end(), readsAsRow)) {
    throw InputError(entry.where +
                     " has a stray quote, which puts a whole row inside one cell; "
                     "quotes go round a single cell");
  }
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

bool isCsvFile(const fs::path& file) { return lowercased(file.extension().string()) == ".csv"; }

std::vector<Override> readOverrides(const fs::path& folder, std::vector<std::string>& unread) {
  std::vector<Override> rows;
  for (const fs::path& file : peoplesFilesIn(folder)) {
    if (isCsvFile(file)) {
      std::ranges::move(parseOverrideFile(file, readFile(file, 32 * kMebibyte)).rows,
                        std::back_inserter(rows));
    } else {
      unread.push_back(fmt::format("overrides/{} was not read: only .csv files are.",
                                   printableLine(file.filename().string())));
    }
  }
  return rows;
}

}  // namespace

std::set<fs::path> overrideFilesIn(const fs::path& folder) {
  std::set<fs::path> files = peoplesFilesIn(folder);
  std::erase_if(files, [](const fs::path& file) { return !isCsvFile(file); });
  return files;
}

OverrideFile parseOverrideFile(const fs::path& file, const std::string& bytes) {
  const std::string name = "overrides/" + printableLine(file.filename().string());
  if (trimmed(decodeText(bytes).text).empty()) return {};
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
  for (const size_t column : {*student, *check, *points}) {
    if (std::ranges::count(table.header, csvColumnKey(table.header[column]), csvColumnKey) > 1) {
      throw InputError(fmt::format("{} has more than one column called \"{}\"", name,
                                   printableLine(table.header[column])));
    }
  }
  OverrideFile parsed{{},      table.delimiter,        table.header.size(), student, check, points,
                      comment, table.column({"line"}), table.column({"by"})};
  for (const CsvRow& row : table.rows) {
    Override entry{
        printableLine(file.stem().string()), fmt::format("{}, line {}", name, row.line),
        printable(typedCell(row, student)),  lowercased(printable(typedCell(row, check))),
        printable(typedCell(row, points)),   printable(typedCell(row, comment))};
    if (!entry.student.starts_with('#') || entry.comment.find('\n') != std::string::npos) {
      refuseQuotedRows(entry, row, table.delimiter, *check, *points);
    }
    if (entry.student.starts_with('#')) continue;
    entry.line = printableLine(typedCell(row, parsed.line));
    if (const std::string by = typedCell(row, parsed.by); !by.empty()) {
      entry.who = shortened(printableLine(by), 100);
    }
    entry.comment = withoutFormulaGuard(entry.comment);
    entry.line = withoutFormulaGuard(entry.line);
    entry.file = file;
    entry.firstLine = row.line;
    entry.lastLine = row.line + std::ranges::count(join(row.cells, ""), '\n');
    parsed.rows.push_back(std::move(entry));
  }
  return parsed;
}

std::string Override::key() const {
  const std::optional<Amount> amount = parseAmount(points);
  return sha256(join({lowercased(student), check, amount ? amount->text() : points,
                      join(splitWords(comment), " ") + (line.empty() ? "" : "\n" + line)},
                     "\n"));
}

ClassOverrides loadOverrides(const ResultsFolder& folder, const ClassRecord& record,
                             const std::optional<Roster>& roster) {
  ClassOverrides all;
  std::vector<Override> rows = readOverrides(folder.overrides(), all.problems);
  if (rows.empty()) return all;
  const PeopleIndex people(record, roster);
  Ledger ledger = folder.readLedger();
  for (Override& row : rows) {
    const std::optional<size_t> found = people.find(row.student);
    if (found && row.line.empty()) all.onSheets.emplace(*found, row.check);
    if (row.decidesNothing()) continue;
    if (!found) {
      all.problems.push_back(row.where + ": " + people.whyNotFound(row.student));
      continue;
    }
    const size_t index = *found;
    const bool absent = index >= record.students.size();
    const std::string handedIn = absent ? kNothingHandedIn : record.students[index].handedIn;
    if (!absent && people.namesOneMember(row.student, record.students[index], index)) {
      all.problems.push_back(fmt::format("{}: it names one member, but counts for all of {}.",
                                         row.where, record.students[index].id));
    }
    // An extension is often granted before there is any work.
    row.outdated = row.check != kExtension &&
                   ledger.firstSeen.try_emplace(row.key(), handedIn).first->second != handedIn;
    (absent ? all.ofAbsent[index - record.students.size()] : all.ofStudent[index]).push_back(row);
  }
  for (auto& [index, theirs] : all.ofStudent) {
    try {
      noteMaxima(scorecardFromJson(readFile(folder.scorecard(record.students[index].id))), theirs,
                 ledger);
    } catch (const InputError&) {
      continue;  // With no scorecard to go by, the rows are taken to be for the next one.
    }
  }
  folder.write(ledger);
  return all;
}

void noteMaxima(const Scorecard& card, std::vector<Override>& rows, Ledger& ledger) {
  const bool scored = card.maxScore > 0 || !card.checks.empty();
  for (Override& row : rows) {
    const std::optional<double> most = maximumOf(row.check, card);
    row.writtenOutOf.reset();
    if (!scored || !most || row.outdated || !parsePoints(row.points)) continue;
    row.writtenOutOf = ledger.maxima.try_emplace(row.key(), *most).first->second;
  }
}

void prepareOverrides(const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_empty(folder)) return;
  writeFile(folder / kOverridesGuide, embedded(classFiles(), "overrides_guide.txt"));
}

}  // namespace hangjury
