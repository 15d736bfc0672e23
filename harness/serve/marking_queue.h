#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "harness/classroom/marking_session.h"

namespace hangjury {

/// The students' entries as the marking page keeps them. Each has a revision that grows whenever it
/// changes, also across a restart, so a page asks only for what is new and can drop a late answer.
///
/// A grade takes a few milliseconds to work out, which is seconds for a large class. So one request
/// gets only as many as fit in `budget`. The other entries lack their grades, and the page asks
/// again.
class MarkingQueue {
 public:
  /// The session must outlive the queue.
  explicit MarkingQueue(const MarkingSession& session,
                        std::chrono::milliseconds budget = std::chrono::milliseconds(150))
      : session_(session), budget_(budget) {}

  /// As JSON, the entries of the whole class that have changed after that revision.
  std::vector<std::string> entriesSince(int64_t revision);

  /// The same for some students, changed or not. `kWholeClass` stands for all.
  std::vector<std::string> entriesOf(const std::vector<std::string>& ids);

  /// One entry, always with its grade.
  std::string entryOf(const StudentResult& result);

  int64_t revision() const { return revision_; }

 private:
  using Deadline = std::chrono::steady_clock::time_point;

  struct Known {
    std::string stamp;
    bool hasGrade = false;
    std::string facts;
    int64_t revision = 0;

    std::string json() const;
  };

  const Known& current(const ClassMember& member, Deadline deadline);
  const Known& keep(const ClassMember& member, const StudentResult* result);

  const MarkingSession& session_;
  std::chrono::milliseconds budget_;
  std::map<std::string, Known> known_;  ///< By student.
  int64_t revision_ = 0;
};

}  // namespace hangjury
