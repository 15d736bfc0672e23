#pragma once

#include <span>

#include "harness/intake/code/code_file.h"
#include "harness/intake/expected_work.h"

// What the search for a class tells the student.
namespace hangjury {

/// "a, b and 3 more".
std::string firstFew(std::vector<std::string> items, size_t most);

/// Says what was wanted and lists what was there, the likeliest mix-ups first. Unless
/// `language` is given, it asks for the file of the language that was handed in.
std::string explainNotFound(const ExpectedWork& work, std::string_view language,
                            std::span<const HandedFile> files);

std::string explainAmbiguity(std::string_view className, std::span<const CodeFile* const> files);

/// Notes how `source` differs from the `file` it was made from, and marks the submission repaired.
void noteRepairs(const CodeFile& file, const SourceFile& source, Submission& submission);

/// Notes the other versions of the class, and the code that it does not use.
void noteIgnored(const CodeFile& graded, std::span<const CodeFile* const> drafts,
                 std::span<const CodeFile* const> unused, Submission& submission);

/// Adds a build hint if the submission's sources hold no class at all.
void hintAtMissingClass(std::string_view className, Submission& submission);

}  // namespace hangjury
