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
  std::string submitted;  ///< When, as the download writes it.
  bool added = false;     ///< By `--add`, so the class's own download need not hold this work.
  std::vector<std::string> attempts;  ///< The `handedIn` of those in `attempts/ID/`, from 1.
  std::string fix;                    ///< A digest of the files in `fixes/ID/`, if there are any.
  std::string fixMadeFor;             ///< What `handedIn` was when those files were first seen.
  std::string unfixedWork;  ///< The student's own `work`, if a fix is graded in its place.

  const std::string& ownWork() const { return unfixedWork.empty() ? work : unfixedWork; }
};

/// The rubric in force for one assignment.
struct RubricRecord {
  std::string toml;  ///< Without the paths of transcripts, which may be gone by the next report.
  std::string name;
  std::string sha256;
  std::string judging;   ///< The `judgingDigest` of the rubric and `--seed`.
  std::string settings;  ///< A digest of that, the other flags and the grader's build.
  std::string defaults;  ///< Those in force when the class was graded; see `loadRubric`.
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

/// Code or a reflection that work is compared with.
struct ComparedText {
  std::string label;
  std::string kind;  ///< A `Submission::language`, or "reflection".
  std::string text;

  bool operator==(const ComparedText&) const = default;
};

struct SimilarPair {
  int percent = 0;  ///< How much of the one is also in the other, whichever way gives more.
  std::string kind;
  std::string first;   ///< A student's id.
  std::string second;  ///< Another's, or the path of a file from `--compare`.
};

/// What the search for near-copies works from, and what it last found.
struct Comparison {
  std::vector<ComparedText> builtInStarters;
  std::vector<ComparedText> courseStarters;
  std::vector<ComparedText> others;
  std::string digest;              ///< Of all that `pairs` were found in.
  std::vector<SimilarPair> pairs;  ///< The closest first.
};

/// How a Slurm job array divides the work.
struct SlurmPlan {
  std::vector<std::vector<std::string>> shares;  ///< The students of each task.
};

/// Defined for the records above that have files of their own, and for `Submission`.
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
