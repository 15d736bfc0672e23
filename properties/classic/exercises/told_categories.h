#pragma once

#include <string>
#include <vector>

#include "properties/classic/exercises/exercise.h"

namespace hangjury::classic {

/// A round whose secret showed which file it came from.
struct DrawnRound {
  size_t game = 0;
  std::string file;  ///< Empty for the grader's usual dictionary, whose name says nothing.
  /// All that it printed, but for the menu and the secret.
  std::vector<std::u32string> lines;
};

/// The words of a file's name, without its folder and extension; see `Word`.
std::vector<std::string> wordsInNameOf(const std::string& file);

/// How the words of the rounds go with their files.
struct CategoryEvidence {
  enum class Finding {
    Follows,    ///< Each file's rounds have words of their own.
    Misnamed,   ///< A round has the name of another file, and not that of its own.
    Unrelated,  ///< Secrets came from several files, and no word tells any two of them apart.
    Unclear,
  };

  Finding finding = Finding::Unclear;
  std::string file;       ///< Of the round that is misnamed, or one of two that are unrelated.
  std::string otherFile;  ///< The other of those.
  std::u32string line;    ///< The one with the wrong name.
};

/// `files` are all that the program could have read.
CategoryEvidence weighCategories(const std::vector<DrawnRound>& rounds,
                                 const std::vector<std::string>& files);

}  // namespace hangjury::classic
