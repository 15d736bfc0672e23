#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace hangjury {

using Words = std::vector<std::string>;

/// Shared, because a large one is used by many games.
using Dictionary = std::shared_ptr<const Words>;

inline Dictionary dictionaryOf(Words words) {
  return std::make_shared<const Words>(std::move(words));
}

/// The kind of collection in which the constructor gets its dictionary.
enum class Collection {
  List,
  ReadOnlyList,
  HashSet,
  SortedSet,
  Queue,
  ReversedSet,  ///< A sorted set whose own comparator puts the words backwards.
  ReusedList,   ///< The very list that the first manager was given, emptied and filled again.
  PriorityQueue,
  ReadOnlySet,
  MissingFile,  ///< Where the dictionary is a file: one that does not exist.
};

/// What a game is started with. A course's members take those of the values that they name.
struct Setup {
  Dictionary dictionary;
  int length = 1;
  int max = 0;
  Collection collection = Collection::List;
  int difficulty = 0;       ///< An index into `Contract::difficulties`.
  int constructor = 0;      ///< Which to call, where the course asks for several.
  bool sameObject = false;  ///< It is only started, on the object of the first manager.
};

enum class Method {
  // Those that only report on the game.
  Pattern,
  Words,
  GuessesLeft,
  Guesses,
  WordCount,
  AnyWord,
  AlreadyGuessed,
  WordsOfLength,  ///< Counts in the whole dictionary.
  Also,           ///< A member with no role. Whatever it returns comes back as items.
  // The moves of a game.
  Construct,
  Start,  ///< Starts a game, where the constructor does not.
  Record,
  // What the caller does with the collection that it passed to the constructor.
  ReadDictionary,
  ClearDictionary,
};

/// The pattern comes first, so that code which does its work there is judged by `call-order` alone.
constexpr Method kAccessors[] = {Method::Pattern, Method::Words, Method::GuessesLeft,
                                 Method::Guesses};

/// Whether it only reports on the game.
constexpr bool isAccessor(Method method) { return method < Method::Construct; }

struct Call {
  Method method = Method::Construct;
  char letter = 0;      ///< For `Record`, `AlreadyGuessed` and `Also`.
  uint8_t manager = 0;  ///< An index into `Scenario::managers`.
  int length = 0;       ///< For `WordsOfLength` and `Also`.
  int member = 0;       ///< For `Also`: an index into `Api::members`.
};

/// Everything an implementation is given for one game. It never holds an expected value.
struct Scenario {
  std::vector<Setup> managers;
  std::vector<Call> calls;
  bool fresh = false;  ///< Whether nothing may be left over from earlier scenarios.
  double secondsPerCall = 0.5;
  double secondsInAll = 60;
  std::vector<int> edits;  ///< Only for the grader's own edited copy: which of its edits are on.
};

}  // namespace hangjury
