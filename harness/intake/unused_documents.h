#pragma once

#include <span>
#include <string_view>

#include "harness/intake/inventory.h"
#include "harness/intake/submission.h"

namespace hangjury {

/// How the note begins, by which reports find it in a scorecard.
inline constexpr std::string_view kUnusedDocumentsNote = "Handed in but not read: ";

/// Names, in one note, the documents that a person may have written and that nothing grades.
void noteUnusedDocuments(std::span<const HandedFile> files, Submission& submission);

}  // namespace hangjury
