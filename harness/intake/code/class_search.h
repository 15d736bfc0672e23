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

/// Notices files that hold the class of one of `others` in place of their own game's. It sets
/// `otherCourse` if they also lack most of their own game's methods. Under an instructor's rubric
/// it sets `publicApi`, and only that names the other course.
void noteOtherCourse(std::span<const HandedFile> files, ExpectedGames games,
                     ExpectedGames (*others)(), Submission& submission);

}  // namespace hangjury
