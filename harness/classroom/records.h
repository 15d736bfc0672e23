#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/intake/course/course.h"
#include "harness/scorecard/scorecard.h"

// What a results folder remembers between runs, and its form on disk.

namespace hangjury {

/// Where a source file lay in the download.
struct Placement {
  std::string source;        ///< Its `SourceFile::path`.
  std::string downloadedAs;  ///< The path of the file, or of the student's archive that held it.
  std::string inArchive;     ///< Empty unless an archive held it.
};

/// All that is kept of a student's files, so that grading and reporting need no download.
struct Work {
  Submission submission;
  std::vector<Placement> placements;
};

struct Enrolled {
  std::string id;
  Person person;
  std::vector<Person> members;
  bool late = false;
  std::string assignment;
  std::string work;      ///< A digest of the `Submission`, and so of all a scorecard takes from it.
  std::string handedIn;  ///< A digest of only what a person would have read.
};

/// The rubric in force for one assignment.
struct RubricRecord {
  std::string toml;  ///< Without the paths of transcripts, which may be gone by the next report.
  std::string name;
  std::string sha256;
  std::string judging;   ///< The `judgingDigest` of the rubric and `--seed`.
  std::string settings;  ///< A digest of that, the other flags and the grader's build.
};

struct ClassRecord {
  std::string title;
  std::string layout;
  std::vector<Enrolled> students;
  std::vector<std::string> withdrawn;  ///< Ids that an earlier download had and this one lacks.
  std::vector<SetAside> setAside;
  std::map<std::string, RubricRecord> rubrics;  ///< By assignment.
  std::string seed;                             ///< Of `--seed`, if given.
  std::vector<std::string> only;
  std::string column;  ///< The roster's column for the grade, if the user named one.
};

/// What a scorecard was made from.
struct Stamp {
  std::string work;
  std::string judging;
  std::string settings;
  std::vector<std::string> off;  ///< The checks that the rubric kept from running.
};

/// A scorecard as it was first made. Rescoring starts from it and never changes it.
struct StoredVerdict {
  Stamp stamp;
  Scorecard card;
};

struct Ledger {
  std::map<std::string, std::string> grades;     ///< As last reported, by student.
  std::map<std::string, std::string> firstSeen;  ///< `Enrolled::handedIn`, by override.
  std::map<std::string, double> maxima;          ///< What its points were out of, by override.
};

/// How a Slurm job array divides the work.
struct SlurmPlan {
  std::vector<std::vector<std::string>> shares;  ///< The students of each task.
};

/// Defined for the five records above that have files of their own, and for `Submission`.
template <typename Record>
std::string encodeRecord(const Record& record);

/// Throws InputError if the text is damaged.
template <typename Record>
Record decodeRecord(std::string_view text);

template <>
std::string encodeRecord(const StoredVerdict& record);
template <>
StoredVerdict decodeRecord(std::string_view text);

}  // namespace hangjury
