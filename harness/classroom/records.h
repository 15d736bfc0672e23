#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/classroom/facts.h"
#include "harness/scorecard/scorecard.h"

// What a results folder keeps beside its log, and the form of both on disk.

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
  /// The files that are not graded, for staff to read: by each one's path, the path from the
  /// results folder to its text. That is empty if it is no text, or too large.
  std::map<std::string, std::string> otherTexts;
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
