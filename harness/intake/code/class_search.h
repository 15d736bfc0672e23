#pragma once

#include <span>
#include <string_view>

#include "harness/intake/expected_work.h"
#include "harness/intake/files/inventory.h"
#include "harness/intake/submission.h"

namespace hangjury {

/// Finds the class of one of `games` among `files`, in `language` unless that is empty, and fills
/// in all of `submission` but its id, reflection and digest. Returns whether the class was found
/// under exactly its proper name.
bool searchForClass(std::span<const HandedFile> files, ExpectedGames games,
                    std::string_view language, Submission& submission);

/// Fills in `submission` for a program that a command starts: every small text file, under its
/// own path.
void takeCommandSources(std::span<const HandedFile> files, ExpectedGames games,
                        Submission& submission);

/// Notices files that hold the class of one of `others` in place of their own game's. Under a
/// built-in rubric, that sets `otherCourse`, since the user may have chosen the wrong one. Under an
/// instructor's, it sets `publicApi`.
void noteOtherCourse(std::span<const HandedFile> files, ExpectedGames games,
                     ExpectedGames (*others)(), Submission& submission);

}  // namespace hangjury
