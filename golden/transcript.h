#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "golden/log.h"
#include "reference/evil/rules.h"

namespace hangjury {

/// A log with its dictionary.
struct Transcript : Log {
  std::string difference;  ///< Where the reference departs from the log; empty if it does not.
  bool hasTie = false;     ///< A tie that the course leaves open, and so the output too.
};

struct NamedDictionary {
  std::string name;
  Dictionary words;
};

/// Throws InputError if the file is unreadable or holds no word.
NamedDictionary readDictionary(const std::filesystem::path& path);

/// Gives the log the first dictionary on which the reference reproduces it; failing that, the one
/// on which it gets furthest. `dictionaries` is not empty.
Transcript matchDictionary(Log log, const std::vector<NamedDictionary>& dictionaries,
                           const Rules& rules);

/// Our own word lists.
std::vector<NamedDictionary> builtInDictionaries();

/// Our own transcripts, as they go under a course's rules and welcome line.
std::vector<Transcript> builtInTranscripts(const Rules& rules, const std::string& welcome);

/// A course's logs, from files or folders, sorted by name. Without `dictionaries`, the word lists
/// beside them are tried. Throws InputError for a log that the reference cannot reproduce.
std::vector<Transcript> courseTranscripts(const std::vector<std::filesystem::path>& places,
                                          const std::vector<std::filesystem::path>& dictionaries,
                                          const Rules& rules);

}  // namespace hangjury
