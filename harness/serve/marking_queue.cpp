#include "harness/serve/marking_queue.h"

#include <fmt/format.h>

#include <algorithm>

#include "harness/serve/marking_json.h"

namespace hangjury {

std::string MarkingQueue::Known::json() const {
  return fmt::format(R"({{"revision":{},{})", revision, std::string_view(facts).substr(1));
}

std::vector<std::string> MarkingQueue::entriesSince(int64_t revision) {
  const Deadline deadline = std::chrono::steady_clock::now() + budget_;
  std::vector<std::string> entries;
  for (const ClassMember& member : session_.classroom().people().all()) {
    const Known& known = current(member, deadline);
    if (known.revision > revision) entries.push_back(known.json());
  }
  return entries;
}

std::vector<std::string> MarkingQueue::entriesOf(const std::vector<std::string>& ids) {
  if (std::ranges::count(ids, kWholeClass) > 0) return entriesSince(0);
  const Deadline deadline = std::chrono::steady_clock::now() + budget_;
  std::vector<std::string> entries;
  entries.reserve(ids.size());
  for (const std::string& id : ids)
    entries.push_back(current(session_.memberNamed(id), deadline).json());
  return entries;
}

std::string MarkingQueue::entryOf(const StudentResult& result) {
  return keep(result.student, &result).json();
}

const MarkingQueue::Known& MarkingQueue::current(const ClassMember& member, Deadline deadline) {
  const Known& known = known_[member.id];
  const bool changed = known.stamp != session_.stampOf(member);
  if (!changed && known.hasGrade) return known;
  if (std::chrono::steady_clock::now() >= deadline) return changed ? keep(member, nullptr) : known;
  const StudentResult result = session_.classroom().resultOf(member);
  return keep(member, &result);
}

const MarkingQueue::Known& MarkingQueue::keep(const ClassMember& member,
                                              const StudentResult* result) {
  Known& known = known_[member.id];
  std::string stamp = session_.stampOf(member);
  std::string facts = entryJson(session_, member, result);
  if (stamp == known.stamp && facts == known.facts) return known;
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  revision_ = std::max<int64_t>(revision_ + 1, now / std::chrono::microseconds(1));
  return known = {std::move(stamp), result != nullptr, std::move(facts), revision_};
}

}  // namespace hangjury
