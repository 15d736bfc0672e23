#pragma once

#include <string>
#include <vector>

#include "harness/classroom/marking_session.h"

// What the marking page and the server say to each other.
namespace hangjury {

/// A student's entry in the queue: the grade, the marks, the mistakes and their version.
std::string queueEntryJson(const MarkingSession& session, const ClassMember& member);

/// The entry, and with it the source, the findings, the reflection and the manual items.
std::string studentJson(const MarkingSession& session, const ClassMember& member);

/// `entries` come from `queueEntryJson`.
std::string queueJson(const std::string& title, const std::string& who, bool hasGradebook,
                      const std::vector<std::string>& entries);

/// Throws InputError.
Action parseAction(const std::string& text);

}  // namespace hangjury
