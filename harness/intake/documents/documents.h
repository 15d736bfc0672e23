#pragma once

#include <span>
#include <string_view>

#include "harness/intake/expected_work.h"
#include "harness/intake/files/inventory.h"
#include "harness/intake/submission.h"

namespace hangjury {

/// The most bytes worth reading of a file that may be a reflection; else 0.
size_t reflectionReadLimit(std::string_view path);

/// Sets the submission's reflection, if there is one. Of several, a readable one wins, then the
/// longest, since a short one is likely the course's questions alone.
void takeReflection(std::span<const HandedFile> files, ExpectedGames games, Submission& submission);

/// Names, in one note, the documents that a person may have written and that nothing grades.
void noteUnusedDocuments(std::span<const HandedFile> files, ExpectedGames games,
                         Submission& submission);

}  // namespace hangjury
