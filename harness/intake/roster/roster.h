#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "harness/intake/course/course.h"
#include "harness/intake/course/hand_in.h"
#include "harness/intake/roster/csv_table.h"

// A roster is the course site's list of students, and the form in which grades go back to it.
// `csv_table` reads the file however it was saved. `parseRoster` finds the people in it and keeps
// every cell, so that a filled-in copy can be written. `matchRoster` then says whose rows each
// submission's grade belongs in. It never guesses: a submission that could be somebody else's gets
// no row, and a `Doubt` tells a person why.
namespace hangjury {

struct RosterEntry {
  size_t row;  ///< In `Roster::table.rows`.
  Person person;
  std::string team;  ///< The cell in the column "Group", if there is one.
  HandIn handIn;     ///< Only a Moodle worksheet tells of it.
};

struct Roster {
  std::string kind;  ///< Canvas, Moodle or plain.
  CsvTable table;    ///< Every cell as it was read, so that a filled-in copy can be written.
  std::optional<size_t> pointsPossibleRow;
  std::vector<size_t> personColumns;  ///< Those that say who a row is about.
  std::vector<RosterEntry> entries;   ///< The rows that are people.
};

/// Reads a Canvas gradebook export, a Moodle grading worksheet or any table with a column of names,
/// ids, logins or emails. Throws InputError if it is none of these.
Roster readRoster(const std::filesystem::path& path);
Roster parseRoster(std::string_view bytes, std::string_view source);

/// Students are positions in `Course::students`; entries are positions in `Roster::entries`.
struct RosterMatch {
  /// Someone who might be on the roster, but whom only a person can place.
  struct Doubt {
    size_t student;
    std::string reason;
  };

  /// For each student their entry, a group's several, or none. No entry occurs twice.
  std::vector<std::vector<size_t>> entriesOf;
  std::vector<size_t> handedInNothing;  ///< Entries that no student has, or may have.
  std::vector<size_t> notOnRoster;      ///< Students of whom any member fits no entry.
  std::vector<Doubt> doubts;
};

/// Matches by the site's id, student number, email or login, and only then by a name that is
/// unique on both sides. A Moodle team is matched by its name to the rows of all its members.
RosterMatch matchRoster(const Course& course, const Roster& roster);

}  // namespace hangjury
