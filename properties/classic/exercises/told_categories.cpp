#include "properties/classic/exercises/told_categories.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "properties/classic/exercises/words.h"
#include "reference/classic/letters.h"

namespace hangjury::classic {
namespace {

/// With fewer rounds, words that a program picks at random would seem to go with a file.
constexpr size_t kFewestRoundsOfAFile = 5;

using WordBag = std::multiset<std::string>;

WordBag wordsOfLines(const std::vector<std::u32string>& lines) {
  WordBag words;
  for (const std::u32string& line : lines) {
    for (const Word& word : wordsOn(line)) words.insert(word.text);
  }
  return words;
}

/// "Animal" names animals.txt too.
bool holdsName(const WordBag& words, const std::vector<std::string>& name) {
  return !name.empty() && std::ranges::all_of(name, [&](const std::string& part) {
    return words.contains(part) || words.contains(part + "S") ||
           (part.ends_with('S') && words.contains(part.substr(0, part.size() - 1)));
  });
}

class CategoryScales {
 public:
  CategoryScales(const std::vector<DrawnRound>& rounds, const std::vector<std::string>& files)
      : rounds_(rounds) {
    for (const DrawnRound& round : rounds) {
      byFile_[round.file].push_back(words_.emplace_back(wordsOfLines(round.lines)));
    }
    // What several names share, as in words_food.txt and words_sport.txt, names none of them.
    std::set<std::vector<std::string>> distinct;
    for (const std::string& file : files) distinct.insert(names_[file] = wordsInNameOf(file));
    WordBag parts;
    for (const auto& name : distinct) parts.insert(name.begin(), name.end());
    for (auto& [file, name] : names_) {
      std::erase_if(name, [&](const std::string& part) { return parts.count(part) > 1; });
    }
  }

  CategoryEvidence evidence() const {
    size_t pairs = 0;
    size_t toldApart = 0;
    bool allToldApart = true;
    for (const auto& [file, own] : byFile_) {
      for (const auto& [otherFile, others] : byFile_) {
        if (file == otherFile || std::min(own.size(), others.size()) < kFewestRoundsOfAFile)
          continue;
        const bool apart = hasWordOfItsOwn(own, others);
        ++pairs;
        toldApart += apart ? 1 : 0;
        // The usual dictionary stands in for one of the program's, whose category it may share.
        allToldApart = allToldApart && (apart || file.empty() || otherFile.empty());
      }
    }
    if (auto misnamed = findMisnamed(toldApart > 0); !misnamed.file.empty()) return misnamed;
    using enum CategoryEvidence::Finding;
    if (toldApart == 0)
      return {pairs > 0 ? Unrelated : Unclear, byFile_.rbegin()->first, byFile_.begin()->first};
    return {allToldApart ? Follows : Unclear};
  }

 private:
  /// One that all of these rounds have, and most of the others lack or have less often.
  static bool hasWordOfItsOwn(const std::vector<WordBag>& own, const std::vector<WordBag>& others) {
    return std::ranges::any_of(own.front(), [&](const std::string& word) {
      size_t least = own.front().count(word);
      for (const WordBag& round : own) least = std::min(least, round.count(word));
      const auto hasAsMany = [&](const WordBag& round) { return round.count(word) >= least; };
      return 2 * std::ranges::count_if(others, hasAsMany) <= std::ssize(others);
    });
  }

  /// A name that every round has may be a title, as in "Christmas Hangman", if other words follow
  /// the files. So may one that only some rounds have, if the program never names this file.
  CategoryEvidence findMisnamed(bool wordsFollowFiles) const {
    for (size_t place = 0; place < rounds_.size(); ++place) {
      const auto own = names_.find(rounds_[place].file);
      if (own == names_.end() || holdsName(words_[place], own->second)) continue;
      for (const auto& [file, name] : names_) {
        if (!holdsName(words_[place], name)) continue;
        const auto holds = [](const std::vector<std::string>& wanted) {
          return [&wanted](const WordBag& words) { return holdsName(words, wanted); };
        };
        const bool isTold = std::ranges::all_of(words_, holds(name))
                                ? !wordsFollowFiles
                                : std::ranges::any_of(words_, holds(own->second)) ||
                                      std::ranges::all_of(byFile_.at(own->first), holds(name));
        if (isTold)
          return {CategoryEvidence::Finding::Misnamed, own->first, "", lineWith(name, place)};
      }
    }
    return {};
  }

  std::u32string lineWith(const std::vector<std::string>& name, size_t place) const {
    std::u32string found;
    for (const std::u32string& line : rounds_[place].lines) {
      if (holdsName(wordsOfLines({line}), {name.front()})) found = line;
    }
    return found;
  }

  const std::vector<DrawnRound>& rounds_;
  std::vector<WordBag> words_;  ///< Of each round.
  std::map<std::string, std::vector<WordBag>> byFile_;
  std::map<std::string, std::vector<std::string>> names_;
};

}  // namespace

std::vector<std::string> wordsInNameOf(const std::string& file) {
  std::vector<std::string> name;
  for (const Word& word : wordsOn(composed(std::filesystem::path(file).stem().string()))) {
    name.push_back(word.text);
  }
  return name;
}

CategoryEvidence weighCategories(const std::vector<DrawnRound>& rounds,
                                 const std::vector<std::string>& files) {
  return rounds.empty() ? CategoryEvidence() : CategoryScales(rounds, files).evidence();
}

}  // namespace hangjury::classic
