#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/classroom/marking_session.h"

// What the marking page and the server say to each other. An `entry` is JSON from `MarkingQueue`.
namespace hangjury {

/// All that the page needs to take a key for a student: who they are, their version and their
/// marks. With a `result` it also has their grade, findings and mistakes.
std::string entryJson(const MarkingSession& session, const ClassMember& member,
                      const StudentResult* result);

/// The entry, and with it the work, the findings and what must be decided.
std::string studentJson(const MarkingSession& session, const StudentResult& result,
                        const std::string& entry);

/// What is true of the whole class, with some of its entries.
std::string queueJson(const MarkingSession& session, const std::string& who, int64_t revision,
                      const std::vector<std::string>& entries);

/// What came of an action, with the entries of its students.
std::string answerJson(const ActionResult& result, const std::vector<std::string>& entries);

/// Throws InputError.
Action parseAction(const std::string& text);

}  // namespace hangjury
