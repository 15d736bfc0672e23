// Handouts are the files that an instructor gives out: a starter project for students (starter.h)
// and the upload for a platform (platforms.h). Each is made in memory as a `Handout`, so that it
// can be written to a folder or packed in an archive, and each carries its rubric (course_rules.h).
//
// The text comes from templates under starters/ and platforms/, whose `@BLANKS@` are filled from
// the rubric. With `record = "guess"`, for example, the stub declares `guess`, its comment states
// the course's tie rule, and the console driver calls it.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

struct HandoutFile {
  std::string path;  ///< Relative.
  std::string bytes;
  bool executable = false;
};

/// Files that are given out together: a starter project, or a platform's upload.
using Handout = std::vector<HandoutFile>;

using Blanks = std::map<std::string, std::string>;

/// A template with each `@NAME@` of `blanks` filled in. What is put in is not searched again.
std::string filledIn(std::string_view text, const Blanks& blanks);

/// The same files, under `folder`.
Handout placedIn(const std::string& folder, Handout handout);

/// Throws InputError, having written nothing, if any of the files is there already.
void writeNewFiles(const Handout& handout, const std::filesystem::path& folder);

/// Replaces files that are there. Throws InputError if one cannot be written.
void writeFiles(const Handout& handout, const std::filesystem::path& folder);

}  // namespace hangjury
