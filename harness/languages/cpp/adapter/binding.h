// Fits a submitted class to the adapter. It is compiled with every submission, so it stays thin,
// and no container crosses to the adapter, which a submission's macros could lay out differently.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace hangjury_binding {

/// In the order of `hangjury::Method`.
enum Member { kPattern, kWords, kGuessesLeft, kGuesses, kConstruct, kRecord, kMembers };

enum class Fit {
  Missing,
  Undefined,        ///< Declared, and given no body.
  Right,            ///< All from here on can be called.
  SnakeCase,        ///< Right, as `guesses_left`.
  Misnamed,         ///< Called by the name that `Lookalikes` gives.
  Mistyped,         ///< Its result is of another type that can be read.
  TakesText,        ///< `record` wants a string.
  EditsDictionary,  ///< The constructor wants a vector that is not const.
  TakesSet,
};

/// One manager, with the collection that its constructor was given.
struct Seat {
  void* list = nullptr;        ///< The words as the grader sent them.
  void* dictionary = nullptr;  ///< That list, or a set made from it.
  void* manager = nullptr;
};

struct Binding {
  Fit fits[kMembers] = {};
  bool isAbstract = false;
  void (*calls[kMembers])(Seat&, char letter, int length, int max) = {};
  void (*readDictionary)(Seat&) = nullptr;
  void (*clearDictionary)(Seat&) = nullptr;
  void (*destroy)(Seat&) = nullptr;
};

/// Defined by each submission's binding file. It runs none of the submission's code.
Binding bindSubmission();

// The adapter's side.
bool nextWord(std::string_view& word);
void replyNumber(long long number);
/// `address` is null for a value returned as a copy. Items or one text follow.
void beginValue(const void* address, bool isText);
/// Returns whether there is room for more.
bool addItem(std::string_view item);

template <typename Collection>
void* receiveDictionary() {
  auto* dictionary = new Collection;
  for (std::string_view word; nextWord(word);) {
    dictionary->emplace_back(word);
  }
  return dictionary;
}

template <typename Item>
concept Letter = std::is_same_v < std::remove_cvref_t<Item>,
char > ;

template <typename Value>
concept Text = std::is_convertible_v<Value, std::string_view>;

template <typename Value>
concept Items = requires(Value value) {
  value.begin() != value.end();
  requires Letter<decltype(*value.begin())> || Text<decltype(*value.begin())>;
};

template <typename Collection>
void addItems(const Collection& items) {
  for (const auto& item : items) {
    if constexpr (Letter<decltype(item)>) {
      if (!addItem({&item, 1})) return;
    } else if (!addItem(item)) {
      return;
    }
  }
}

template <typename Collection, typename Item>
concept SetOf = std::is_same_v<typename Collection::value_type, Item> && requires {
  typename Collection::key_compare;
};

template <Member member, typename Result>
constexpr Fit fitOfResult() {
  using Value = std::remove_cvref_t<Result>;
  if constexpr (member == kPattern) {
    if (std::is_same_v<Value, std::string>) return Fit::Right;
    return Text<Result> ? Fit::Mistyped : Fit::Missing;
  } else if constexpr (member == kWords || member == kGuesses) {
    if (SetOf<Value, std::conditional_t<member == kWords, std::string, char>>) return Fit::Right;
    return Items<const Value&> ? Fit::Mistyped : Fit::Missing;
  } else {
    if (std::is_integral_v<Value> && sizeof(Value) > 1) return Fit::Right;
    return std::is_arithmetic_v<Value> ? Fit::Mistyped : Fit::Missing;
  }
}

/// Declares a way to call a member, which drops out of overload resolution if there is none.
#define HANGJURY_CALLER(Caller, name)                                                         \
  struct Caller {                                                                             \
    template <typename HangjuryManager, typename... HangjuryLetter>                           \
    static auto hangjuryCall(HangjuryManager& hangjuryManager, HangjuryLetter&... hangjuryIs) \
        -> decltype(hangjuryManager.name(hangjuryIs...)) {                                    \
      return hangjuryManager.name(hangjuryIs...);                                             \
    }                                                                                         \
  }

HANGJURY_CALLER(Pattern, pattern);
HANGJURY_CALLER(Words, words);
HANGJURY_CALLER(GuessesLeft, guessesLeft);
HANGJURY_CALLER(SnakeGuessesLeft, guesses_left);
HANGJURY_CALLER(Guesses, guesses);
HANGJURY_CALLER(Record, record);

template <typename Manager, Member member, typename Caller, typename... Guess>
void callMember(Seat& seat, char letter, int, int) {
  Manager& manager = *static_cast<Manager*>(seat.manager);
  if constexpr (member == kRecord) {
    if constexpr ((Letter<Guess> && ...)) {
      replyNumber(Caller::hangjuryCall(manager, letter));
    } else {
      std::string text(1, letter);
      replyNumber(Caller::hangjuryCall(manager, text));
    }
  } else if constexpr (member == kGuessesLeft) {
    replyNumber(Caller::hangjuryCall(manager));
  } else {
    decltype(auto) value = Caller::hangjuryCall(manager);
    beginValue(std::is_lvalue_reference_v<decltype(value)> ? &value : nullptr, member == kPattern);
    if constexpr (member == kPattern) {
      addItem(value);
    } else {
      addItems(value);
    }
  }
}

/// Binds the member in this way if it can be called so, and has not been bound in a better one.
template <typename Manager, unsigned undefined, Member member, typename Caller, typename... Guess>
void offerMember(Binding& binding, Fit atBest) {
  if constexpr ((undefined >> member & 1) != 0) {
    binding.fits[member] = Fit::Undefined;
  } else if constexpr (requires(Manager & it, Guess & ... guess) {
                         Caller::hangjuryCall(it, guess...);
                       }) {
    using Result =
        decltype(Caller::hangjuryCall(std::declval<Manager&>(), std::declval<Guess&>()...));
    constexpr Fit fit = fitOfResult<member, Result>();
    if constexpr (fit != Fit::Missing) {
      if (binding.calls[member] != nullptr) return;
      binding.fits[member] = fit == Fit::Right ? atBest : fit;
      binding.calls[member] = callMember<Manager, member, Caller, Guess...>;
    }
  }
}

/// `Caller` is tried first, and `Lookalike` is not even compiled if that works.
template <typename Manager, unsigned undefined, Member member, typename Caller, typename Lookalike>
void bindMember(Binding& binding) {
  if constexpr (member == kRecord) {
    if constexpr (requires(Manager & it, char letter) { it.record(letter); }) {
      offerMember<Manager, undefined, member, Caller, char>(binding, Fit::Right);
    } else {
      offerMember<Manager, undefined, member, Caller, std::string>(binding, Fit::TakesText);
      offerMember<Manager, undefined, member, Lookalike, char>(binding, Fit::Misnamed);
    }
  } else if constexpr (requires(Manager & it) { Caller::hangjuryCall(it); }) {
    offerMember<Manager, undefined, member, Caller>(binding, Fit::Right);
  } else if constexpr (member == kGuessesLeft && requires(Manager & it) { it.guesses_left(); }) {
    offerMember<Manager, undefined, member, SnakeGuessesLeft>(binding, Fit::SnakeCase);
  } else {
    offerMember<Manager, undefined, member, Lookalike>(binding, Fit::Misnamed);
  }
}

template <typename Manager, typename Argument>
concept MadeFrom = requires(Argument& words, int number) {
  ::new Manager(words, number, number);
};

template <typename Manager, typename Argument>
void bindConstructor(Binding& binding, Fit fit) {
  using List = std::vector<std::string>;
  using Collection = std::remove_const_t<Argument>;
  static constexpr bool isList = std::is_same_v<Collection, List>;
  binding.fits[kConstruct] = fit;
  binding.calls[kConstruct] = [](Seat& seat, char, int length, int max) {
    seat.dictionary = seat.list = receiveDictionary<List>();
    if constexpr (!isList) {
      const List& list = *static_cast<List*>(seat.list);
      seat.dictionary = new Collection(list.begin(), list.end());
    }
    seat.manager = ::new Manager(*static_cast<Argument*>(seat.dictionary), length, max);
  };
  binding.readDictionary = [](Seat& seat) {
    beginValue(nullptr, false);
    const Collection& dictionary = *static_cast<Collection*>(seat.dictionary);
    if constexpr (!isList) {
      // Making the set sorted the words and dropped repeats, which the class did not do.
      const List& list = *static_cast<List*>(seat.list);
      if (dictionary == Collection(list.begin(), list.end())) return addItems(list);
    }
    addItems(dictionary);
  };
  binding.clearDictionary = [](Seat& seat) { static_cast<Collection*>(seat.dictionary)->clear(); };
  binding.destroy = [](Seat& seat) {
    if constexpr (std::is_destructible_v<Manager>) ::delete static_cast<Manager*>(seat.manager);
    delete static_cast<Collection*>(seat.dictionary);
    if constexpr (!isList) delete static_cast<List*>(seat.list);
  };
}

/// `undefined` has a bit for each member that the linker could not find.
template <typename Manager, typename Lookalikes, unsigned undefined>
Binding bindClass() {
  using List = std::vector<std::string>;
  Binding binding;
  binding.isAbstract = std::is_abstract_v<Manager>;
  if constexpr ((undefined >> kConstruct & 1) != 0) {
    binding.fits[kConstruct] = Fit::Undefined;
  } else if constexpr (MadeFrom<Manager, const List>) {
    bindConstructor<Manager, const List>(binding, Fit::Right);
  } else if constexpr (MadeFrom<Manager, List>) {
    bindConstructor<Manager, List>(binding, Fit::EditsDictionary);
  } else if constexpr (MadeFrom<Manager, std::set<std::string>>) {
    bindConstructor<Manager, std::set<std::string>>(binding, Fit::TakesSet);
  }
  bindMember<Manager, undefined, kPattern, Pattern, typename Lookalikes::Pattern_>(binding);
  bindMember<Manager, undefined, kWords, Words, typename Lookalikes::Words_>(binding);
  bindMember<Manager, undefined, kGuessesLeft, GuessesLeft, typename Lookalikes::Left_>(binding);
  bindMember<Manager, undefined, kGuesses, Guesses, typename Lookalikes::Guesses_>(binding);
  bindMember<Manager, undefined, kRecord, Record, typename Lookalikes::Record_>(binding);
  return binding;
}

}  // namespace hangjury_binding
