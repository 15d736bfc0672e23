#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "harness/intake/roster/roster.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

using MatchKeys = std::set<std::string>;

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

/// Whether the names have the same words, or one has two or more and the other only adds to them.
bool isSameName(std::string_view one, std::string_view other) {
  std::array words{nameWords(one), nameWords(other)};
  if (words[0].size() > words[1].size()) std::swap(words[0], words[1]);
  for (std::vector<std::string>& each : words) std::ranges::sort(each);
  return csvColumnKey(one) == csvColumnKey(other) ||
         (words[0].size() > 1 && std::ranges::includes(words[1], words[0]));
}

/// A team's name as Moodle writes it in the name of a file.
std::string teamFileName(std::string_view team) {
  std::string name = replaceAll(team, "_", " ");
  std::erase_if(name, [](char c) {
    return std::string_view("&<>\"`|':\\/*?").find(c) != std::string_view::npos;
  });
  return join(splitWords(name), " ");
}

std::string linesOf(const std::set<size_t>& entries, const Roster& roster) {
  constexpr size_t kMostListed = 5;
  std::vector<std::string> lines;
  for (const size_t entry : entries) {
    if (lines.size() == kMostListed) break;
    lines.push_back(std::to_string(roster.table.rows[roster.entries[entry].row].line));
  }
  return join(lines, ", ");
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

/// The entries that one person could be, or those of a team's members.
struct RosterClaim {
  std::set<size_t> entries;
  bool weak = false;  ///< It does not stand in the way of a claim by id.
  std::string doubt;  ///< Why only a person can settle it, in words that follow the name.
  size_t student = 0;
  std::string name;
};

class RosterFinder {
 public:
  RosterFinder(const Course& course, const Roster& roster)
      : roster_(roster),
        sameSite_(course.layout == roster.kind && !isNamedByHand(course.layout)),
        trueLogins_(!isNamedByHand(course.layout)),
        fromMoodle_(course.layout == "Moodle") {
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
      teams_.add({teamFileName(roster.entries[i].team)}, i);
      looseTeams_.add({csvColumnKey(roster.entries[i].team)}, i);
    }
  }

  RosterClaim claim(const Person& person) const {
    if (RosterClaim team = byTeam(person.name); !team.entries.empty()) return team;
    RosterClaim claim{byIds(person)};
    if (claim.entries.empty()) claim = byName(person);
    if (claim.entries.size() > 1) {
      claim.doubt = "fits several lines of the roster: " + linesOf(claim.entries, roster_) + ".";
    } else if (fromMoodle_ && sameSite_ && !claim.entries.empty() &&
               !isParticipant(person.name, roster_.entries[*claim.entries.begin()])) {
      claim.weak = true;
      claim.doubt = fmt::format(
          "has the number on line {} of the roster, but another name. If it is a team, its "
          "members need its name in a column headed Group.",
          linesOf(claim.entries, roster_));
    }
    return claim;
  }

 private:
  /// The number of a Moodle team is no participant's, so only its name tells who is in it.
  RosterClaim byTeam(const std::string& name) const {
    if (!fromMoodle_) return {};
    RosterClaim claim{teams_.find({teamFileName(name)})};
    if (claim.entries.empty()) claim.entries = looseTeams_.find({csvColumnKey(name)});
    // The members of one team agree on its name, and on whether it handed in anything.
    std::set<std::tuple<std::string, bool, bool>> teams;
    for (const size_t entry : claim.entries) {
      const RosterEntry& member = roster_.entries[entry];
      const std::string status = typedCell(roster_.table.rows[member.row], status_);
      teams.emplace(member.team, status.starts_with("No submission"),
                    member.handIn.written.empty());
    }
    if (teams.size() > 1) {
      claim.doubt = fmt::format(
          "seems to be the name of several teams, on lines {} of the roster. Give each a name "
          "of its own, there and in the download.",
          linesOf(claim.entries, roster_));
    }
    return claim;
  }

  /// Whether the name in a Moodle download bears out the number beside it, which may be a team's.
  bool isParticipant(const std::string& name, const RosterEntry& entry) const {
    const std::string key = csvColumnKey(name);
    const bool blindMarking =
        key.ends_with("participant") ||
        key + entry.person.siteId == csvColumnKey(roster_.table.rows[entry.row].cells[0]);
    return blindMarking ||
           (entry.person.name.empty() ? entry.team.empty() : isSameName(name, entry.person.name));
  }

  RosterClaim byName(const Person& person) const {
    MatchKeys spellings = spellingsOf(person.name);
    spellings.merge(spellingsOf(person.login));
    RosterClaim claim{.entries = names_.find(spellings), .weak = true};
    // A namesake with another id is somebody else.
    std::erase_if(claim.entries, [&](size_t entry) {
      const Person& listed = roster_.entries[entry].person;
      return (sameSite_ && differ(person.siteId, listed.siteId)) ||
             differ(person.studentNumber, listed.studentNumber);
    });
    if (trueLogins_ && !claim.entries.empty() &&
        differ(person.login, roster_.entries[*claim.entries.begin()].person.login)) {
      claim.doubt = fmt::format("is on line {} of the roster, but with another login.",
                                linesOf(claim.entries, roster_));
    }
    return claim;
  }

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
      if (fromMoodle_) return !isSameName(person.name, listed.name);
      return !listed.name.empty() && !shareAWord(person, listed);
    });
    return found;
  }

  const Roster& roster_;
  bool sameSite_;
  bool trueLogins_;  ///< Given by a site, not guessed from the name of a folder.
  bool fromMoodle_;
  std::optional<size_t> status_ = roster_.table.column({"status"});
  PeopleIndex siteIds_;
  PeopleIndex handles_;
  PeopleIndex looseHandles_;
  PeopleIndex names_;
  PeopleIndex teams_;
  PeopleIndex looseTeams_;  ///< Without case, accents and punctuation.
};

}  // namespace

RosterMatch matchRoster(const Course& course, const Roster& roster) {
  const RosterFinder finder(course, roster);
  std::vector<RosterClaim> claims;
  for (size_t i = 0; i < course.students.size(); ++i) {
    const Student& student = course.students[i];
    for (const Person& person :
         student.members.empty() ? std::vector{student.person} : student.members) {
      claims.push_back(finder.claim(person));
      claims.back().student = i;
      claims.back().name = person.name;
    }
  }
  std::vector<size_t> claimsById(roster.entries.size());
  std::vector<size_t> allClaims(roster.entries.size());
  for (const RosterClaim& claim : claims) {
    for (const size_t entry : claim.entries) {
      ++allClaims[entry];
      if (!claim.weak) ++claimsById[entry];
    }
  }

  RosterMatch match{.entriesOf = std::vector<std::vector<size_t>>(course.students.size())};
  for (const RosterClaim& claim : claims) {
    const std::vector<size_t>& rivals = claim.weak ? allClaims : claimsById;
    if (!claim.doubt.empty()) {
      match.doubts.push_back({claim.student, claim.name + " " + claim.doubt});
    } else if (claim.entries.empty()) {
      if (match.notOnRoster.empty() || match.notOnRoster.back() != claim.student) {
        match.notOnRoster.push_back(claim.student);
      }
    } else if (std::ranges::any_of(claim.entries, [&](size_t at) { return rivals[at] > 1; })) {
      match.doubts.push_back(
          {claim.student,
           fmt::format("{} fits line{} {} of the roster, but so does another submission.",
                       claim.name, claim.entries.size() > 1 ? "s" : "",
                       linesOf(claim.entries, roster))});
    } else {
      std::vector<size_t>& theirs = match.entriesOf[claim.student];
      theirs.insert(theirs.end(), claim.entries.begin(), claim.entries.end());
    }
  }
  for (size_t entry = 0; entry < roster.entries.size(); ++entry) {
    if (allClaims[entry] == 0) match.handedInNothing.push_back(entry);
  }
  return match;
}

}  // namespace hangjury
