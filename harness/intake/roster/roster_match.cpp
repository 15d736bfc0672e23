#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/intake/roster/roster.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

using MatchKeys = std::set<std::string>;

/// A spreadsheet drops a number's leading zeros, and may add `.0`.
std::string comparableId(std::string_view id) {
  if (id.ends_with(".0") || id.ends_with(",0")) id.remove_suffix(2);
  if (isNumber(id)) id.remove_prefix(std::min(id.find_first_not_of('0'), id.size() - 1));
  return lowercased(id);
}

/// A name with its words run together, starting from each in turn: "Jane Doe" meets "Doe, Jane"
/// and Canvas's "doejane".
MatchKeys spellingsOf(std::string_view name) {
  std::vector<std::string> words = nameWords(name);
  MatchKeys keys;
  for (size_t turn = 0; turn < words.size(); ++turn) {
    keys.insert(join(words, ""));
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
  return keys;
}

bool shareAWord(const Person& one, const Person& other) {
  const std::string letters = join(nameWords(one.name), "");
  return std::ranges::any_of(nameWords(other.name), [&](const std::string& word) {
    return word.size() > 1 && letters.find(word) != std::string::npos;
  });
}

bool differ(const std::string& one, const std::string& other) {
  return !one.empty() && !other.empty() && comparableId(one) != comparableId(other);
}

class PeopleIndex {
 public:
  void add(const MatchKeys& keys, size_t position) {
    for (const std::string& key : keys) {
      if (!key.empty()) positions_[key].insert(position);
    }
  }

  std::set<size_t> find(const MatchKeys& keys) const {
    std::set<size_t> found;
    for (const std::string& key : keys) {
      const auto known = positions_.find(key);
      if (known != positions_.end()) found.insert(known->second.begin(), known->second.end());
    }
    return found;
  }

 private:
  std::map<std::string, std::set<size_t>> positions_;
};

/// The entries that one person could be.
struct RosterClaim {
  size_t student;
  std::string name;
  std::set<size_t> entries;
  bool byName = false;
  bool otherLogin = false;  ///< The name fits, but the login is another.
};

class RosterFinder {
 public:
  RosterFinder(const Course& course, const Roster& roster)
      : roster_(roster),
        sameSite_(course.layout == roster.kind && roster.kind != "plain"),
        trueLogins_(course.layout != "plain") {
    for (size_t i = 0; i < roster.entries.size(); ++i) {
      const Person& person = roster.entries[i].person;
      const std::string id = comparableId(person.siteId);
      siteIds_.add({id}, i);
      handles_.add({comparableId(person.studentNumber), comparableId(person.login),
                    lowercased(person.email)},
                   i);
      looseHandles_.add({id, comparableId(person.email.substr(0, person.email.find('@'))),
                         comparableId(person.login.substr(0, person.login.find('@')))},
                        i);
      names_.add(spellingsOf(person.name), i);
    }
  }

  RosterClaim claim(size_t student, const Person& person) const {
    RosterClaim claim{student, person.name, byIds(person)};
    if (!claim.entries.empty()) return claim;
    claim.byName = true;
    MatchKeys spellings = spellingsOf(person.name);
    spellings.merge(spellingsOf(person.login));
    claim.entries = names_.find(spellings);
    // A namesake with another id is somebody else.
    std::erase_if(claim.entries, [&](size_t entry) {
      const Person& listed = roster_.entries[entry].person;
      return (sameSite_ && differ(person.siteId, listed.siteId)) ||
             differ(person.studentNumber, listed.studentNumber);
    });
    claim.otherLogin = trueLogins_ && std::ranges::any_of(claim.entries, [&](size_t entry) {
                         return differ(person.login, roster_.entries[entry].person.login);
                       });
    return claim;
  }

 private:
  std::set<size_t> byIds(const Person& person) const {
    const MatchKeys siteId{comparableId(person.siteId)};
    if (sameSite_) return siteIds_.find(siteId);
    const std::string number = comparableId(person.studentNumber);
    const std::string login = comparableId(person.login);
    for (const std::string& handle : {number, lowercased(person.email), login}) {
      if (std::set<size_t> found = handles_.find({handle}); !found.empty()) return found;
    }
    if (std::set<size_t> found = looseHandles_.find({login}); !found.empty()) return found;
    // Numbers from two systems can meet by chance, so the names must agree too.
    std::set<size_t> found = siteIds_.find({*siteId.begin(), number});
    found.merge(handles_.find(siteId));
    std::erase_if(found, [&](size_t entry) {
      const Person& listed = roster_.entries[entry].person;
      return !listed.name.empty() && !shareAWord(person, listed);
    });
    return found;
  }

  const Roster& roster_;
  bool sameSite_;
  bool trueLogins_;  ///< Given by a site, not guessed from the name of a folder.
  PeopleIndex siteIds_;
  PeopleIndex handles_;
  PeopleIndex looseHandles_;
  PeopleIndex names_;
};

std::string linesOf(const std::set<size_t>& entries, const Roster& roster) {
  constexpr size_t kMostListed = 5;
  std::vector<std::string> lines;
  for (const size_t entry : entries) {
    if (lines.size() == kMostListed) break;
    lines.push_back(std::to_string(roster.table.rows[roster.entries[entry].row].line));
  }
  return join(lines, ", ");
}

}  // namespace

RosterMatch matchRoster(const Course& course, const Roster& roster) {
  const RosterFinder finder(course, roster);
  std::vector<RosterClaim> claims;
  for (size_t i = 0; i < course.students.size(); ++i) {
    const Student& student = course.students[i];
    if (student.members.empty()) claims.push_back(finder.claim(i, student.person));
    for (const Person& member : student.members) claims.push_back(finder.claim(i, member));
  }
  std::vector<size_t> claimsById(roster.entries.size());
  std::vector<size_t> allClaims(roster.entries.size());
  for (const RosterClaim& claim : claims) {
    for (const size_t entry : claim.entries) {
      ++allClaims[entry];
      if (!claim.byName) ++claimsById[entry];
    }
  }

  RosterMatch match{.entriesOf = std::vector<std::vector<size_t>>(course.students.size())};
  for (const auto& [student, name, entries, byName, otherLogin] : claims) {
    if (entries.empty()) {
      if (match.notOnRoster.empty() || match.notOnRoster.back() != student) {
        match.notOnRoster.push_back(student);
      }
    } else if (entries.size() > 1) {
      match.doubts.push_back({student, fmt::format("{} fits several lines of the roster: {}.", name,
                                                   linesOf(entries, roster))});
    } else if (otherLogin) {
      match.doubts.push_back(
          {student, fmt::format("{} is on line {} of the roster, but with another login.", name,
                                linesOf(entries, roster))});
    } else if ((byName ? allClaims : claimsById)[*entries.begin()] > 1) {
      match.doubts.push_back(
          {student, fmt::format("{} fits line {} of the roster, but so does another submission.",
                                name, linesOf(entries, roster))});
    } else {
      match.entriesOf[student].push_back(*entries.begin());
    }
  }
  for (size_t entry = 0; entry < roster.entries.size(); ++entry) {
    if (allClaims[entry] == 0) match.handedInNothing.push_back(entry);
  }
  return match;
}

}  // namespace hangjury
