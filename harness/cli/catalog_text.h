#pragma once

#include <string>

/// What `explain` says of the checks and diagnoses of every assignment.
namespace hangjury {

/// A line for each check.
std::string listOfChecks(const std::string& rubric);

/// The manual's page, in Markdown.
std::string checksPage();

/// One check, diagnosis, status or group. Throws InputError, naming the nearest id, if there is
/// none.
std::string explainId(const std::string& id, const std::string& rubric);

}  // namespace hangjury
