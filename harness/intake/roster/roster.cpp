#include "harness/intake/roster/roster.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/intake/files/file_name.h"
#include "harness/intake/roster/worksheet_times.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

struct RosterHeadings {
  CsvKeys name{"student", "fullname", "studentname", "name", "displayname", "sortablename"};
  CsvKeys first{"firstname", "givenname", "first", "forename"};
  CsvKeys last{"lastname", "surname", "familyname", "last"};
  CsvKeys siteId{"id", "identifier", "userid", "canvasid"};
  CsvKeys number{"sisuserid",     "studentid", "sid",         "idnumber",
                 "studentnumber", "studentno", "orgdefinedid"};
  CsvKeys login{"sisloginid", "username",       "login",  "loginid",
                "netid",      "githubusername", "github", "user"};
  CsvKeys email{"email", "emailaddress", "mail"};
  CsvKeys team{"group", "team", "gruppe", "groupe", "grupo", "gruppo", "groep", "grupa", "grupp"};
};

/// Brightspace keeps a number as text by a `#` in front.
std::string rosterCell(const CsvRow& row, std::optional<size_t> column) {
  std::string cell = typedCell(row, column);
  if (cell.starts_with('#')) cell.erase(0, 1);
  return shortened(printableLine(cell), 300);
}

/// `7312` for "Participant 7312", in any language; else empty.
std::string participantNumber(const std::string& identifier) {
  const size_t start = identifier.find_last_not_of("0123456789") + 1;
  return start > 3 ? identifier.substr(start) : "";
}

/// A translated worksheet shows by its first column: one word, then a number, in every row.
bool isMoodleWorksheet(const CsvTable& table, size_t identifier) {
  if (table.rows.empty()) return false;
  const std::string sample = rosterCell(table.rows[table.rows.size() / 2], identifier);
  const std::string word = sample.substr(0, sample.size() - participantNumber(sample).size());
  const size_t alike = std::ranges::count_if(table.rows, [&](const CsvRow& row) {
    const std::string cell = rosterCell(row, identifier);
    return cell.starts_with(word) && isNumber(cell.substr(word.size()));
  });
  const bool english = table.column({"identifier"}) && table.column({"grade"});
  const bool translated = table.header.size() >= 6 && !table.column(RosterHeadings().name) &&
                          !table.column(RosterHeadings().last) &&
                          !table.column(RosterHeadings().login);
  return (english || translated) && word != sample && alike * 2 > table.rows.size();
}

std::optional<size_t> columnOfAddresses(const CsvTable& table) {
  if (table.rows.empty()) return std::nullopt;
  for (size_t column = 0; column < table.header.size(); ++column) {
    const std::string& cell = table.rows[0].cells[column];
    if (cell.find('@') != std::string::npos && cell.find(' ') == std::string::npos &&
        table.header[column].find('@') == std::string::npos) {
      return column;
    }
  }
  return std::nullopt;
}

struct RosterColumns {
  std::optional<size_t> name, first, last, siteId, number, login, email;

  Person personIn(const CsvRow& row) const {
    Person person{rosterCell(row, name), rosterCell(row, siteId), rosterCell(row, number),
                  rosterCell(row, login), rosterCell(row, email)};
    // "Name" beside "Surname" is the given name.
    if (last && (first || name)) {
      const std::string given = rosterCell(row, first ? first : name);
      const std::string family = rosterCell(row, last);
      if (first || given.find(family) == std::string::npos)
        person.name = trimmed(given + " " + family);
    }
    return person;
  }
};

}  // namespace

Roster readRoster(const std::filesystem::path& path) {
  return parseRoster(readFile(path, 32 * kMebibyte), path.native());
}

Roster parseRoster(std::string_view bytes, std::string_view source) {
  const RosterHeadings headings;
  Roster roster{.kind = "plain",
                .table = parseCsv(bytes, source,
                                  {headings.name, headings.first, headings.last, headings.siteId,
                                   headings.number, headings.login, headings.email})};
  const CsvTable& table = roster.table;
  RosterColumns columns{table.column(headings.name),   table.column(headings.first),
                        table.column(headings.last),   table.column(headings.siteId),
                        table.column(headings.number), table.column(headings.login),
                        table.column(headings.email)};
  if (!columns.email) columns.email = columnOfAddresses(table);
  if (const size_t identifier = table.column({"identifier"}).value_or(0);
      isMoodleWorksheet(table, identifier)) {
    roster.kind = "Moodle";
    columns.siteId = identifier;
    if (!columns.name && !table.column({"identifier"})) columns.name = 1;
  } else if ((table.column({"student"}) || columns.last) && table.column({"id"}) &&
             table.column({"sisloginid", "sisuserid", "section"}) &&
             (table.column({"student"}) || table.column({"sisloginid"}))) {
    roster.kind = "Canvas";
  }

  const std::optional<size_t> team = table.column(headings.team);
  for (const auto& column :
       {columns.name, columns.first, columns.last, columns.siteId, columns.number, columns.login,
        columns.email, team, table.column({"section"})}) {
    if (column) roster.personColumns.push_back(*column);
  }

  for (size_t row = 0; row < table.rows.size(); ++row) {
    Person person = columns.personIn(table.rows[row]);
    if (roster.kind == "Moodle") person.siteId = participantNumber(person.siteId);
    const bool identified =
        !(person.siteId + person.studentNumber + person.login + person.email).empty();
    // In any language, Canvas states the points in a row above the students that is nobody's.
    const bool statesPoints =
        roster.kind == "Canvas" && !identified && roster.entries.empty() &&
        std::ranges::any_of(table.rows[row].cells,
                            [](const std::string& cell) { return parsePoints(cell).has_value(); });
    if (statesPoints || csvColumnKey(person.name) == "pointspossible" ||
        csvColumnKey(table.rows[row].cells[0]) == "pointspossible") {
      roster.pointsPossibleRow = row;
    } else if (identified ||
               (roster.kind == "plain" &&
                !isAmong(csvColumnKey(person.name), {"", "total", "average", "mean"}))) {
      roster.entries.push_back({row, std::move(person), rosterCell(table.rows[row], team)});
    }
  }
  if (roster.entries.empty()) {
    throw InputError(fmt::format(
        "{} lists no students: it needs a header with a column such as Name, ID, Username or "
        "Email, and a row for each student (its header is: {})",
        printableLine(source), shortened(printableLine(join(table.header, ", ")), 200)));
  }
  if (roster.kind == "Moodle") readWorksheetTimes(roster);
  return roster;
}

}  // namespace hangjury
