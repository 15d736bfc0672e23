#pragma once

#include <filesystem>
#include <string>

// What the commands make of a rubric or a reflection that lies about, but was not named.
namespace hangjury {

/// If `rubric` is empty, takes the one in the current folder, if any, and says so. That one may be
/// a student's, and a command can read the caller's files, so one with a command is an InputError.
void adoptLocalRubric(std::string& rubric);

/// If `folder` holds a rubric, says that the default one is used in its place.
void mentionUnusedRubric(const std::filesystem::path& folder);

/// If `folder` holds a reflection, says that it is no part of what is checked.
void mentionUnusedReflection(const std::filesystem::path& folder);

/// Where the project's own files would lie if `folder` holds only its sources: above the nearest
/// `src`, or else above the current folder. Empty if `folder` is neither. Both paths are relative.
std::filesystem::path projectAround(const std::filesystem::path& folder);

}  // namespace hangjury
