// Fits a submitted class to the adapter. It is compiled with every submission, so it stays thin,
// and no container crosses to the adapter, which a submission's macros could lay out differently.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace hangjury_binding {

/// The roles that a C++ class can have. The grader names them by key: see `roleWithKey`.
enum Member { kPattern, kWords, kGuessesLeft, kGuesses, kConstruct, kRecord, kMembers };

enum class Fit {
  Missing,
  Undefined,        ///< Declared, and given no body.
  Right,            ///< All from here on can be called.
  SnakeCase,        ///< Right, with its name in snake_case.
  Misnamed,         ///< Called by a name that is nearly right.
  Mistyped,         ///< Its result is of another type that can be read.
  TakesText,        ///< It wants the guess as a string.
  EditsDictionary,  ///< The constructor wants a vector that is not const.
  TakesSet,
};

/// One manager, with the collection that its constructor was given.
struct Instance {
  void* list = nullptr;        ///< The words as the grader sent them.
  void* dictionary = nullptr;  ///< That list, or a set made from it.
  void* manager = nullptr;
};

struct Binding {
  Fit fits[kMembers] = {};
  bool isAbstract = false;
  const bool* hasFurther = nullptr;  ///< For each member that has no role.
  /// Returns false if there is no such member.
  bool (*callFurther)(Instance&, std::string_view name, char letter, int number) = nullptr;
  void (*calls[kMembers])(Instance&, char letter, int length, int max) = {};
  void (*readDictionary)(Instance&) = nullptr;
  void (*clearDictionary)(Instance&) = nullptr;
  void (*destroy)(Instance&) = nullptr;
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

template <typename Value>
std::string itemFor(const Value& value) {
  if constexpr (std::is_same_v<Value, bool>) {
    return value ? "true" : "false";
  } else if constexpr (Letter<Value>) {
    return {value};
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return std::to_string(value);
  } else if constexpr (Text<Value>) {
    return std::string(value);
  } else if constexpr (requires { value.second; }) {
    return itemFor(value.first) + "=" + itemFor(value.second);
  } else {
    return "an object";
  }
}

/// Replies with items, of which a single value makes one.
template <typename Value>
bool replyAnything(const Value& value) {
  beginValue(nullptr, false);
  if constexpr (!Text<Value> && requires { value.begin(); }) {
    for (const auto& item : value) {
      if (!addItem(itemFor(item))) break;
    }
  } else {
    addItem(itemFor(value));
  }
  return true;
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

/// Declares the names to try for a role, and whether the linker found it to have no body.
#define HANGJURY_ROLE(Role, name, snakeName, lookalike, isUndefined) \
  struct Role {                                                      \
    HANGJURY_CALLER(HangjuryNamed, name);                            \
    HANGJURY_CALLER(HangjurySnakeCased, snakeName);                  \
    HANGJURY_CALLER(HangjuryLookalike, lookalike);                   \
    static constexpr bool kUndefined = isUndefined;                  \
  }

/// Stands for a type of the course's that C++ has no one way to write.
struct Anything {
  template <typename Type>
  operator Type&() const;
};

template <typename Found, typename Wanted>
concept UsableAs = std::is_same_v<Wanted, Anything> || std::is_convertible_v<Found, Wanted>;

/// Whether `HangjuryManager` has such a member, given its result and values for its parameters.
#define HANGJURY_HAS(name, Result, ...)                        \
  (requires(HangjuryManager & hangjuryManager) {               \
    { hangjuryManager.name(__VA_ARGS__) } -> UsableAs<Result>; \
  })

/// Calls a member that has no role, if it is the one asked for and the class has it so spelt.
#define HANGJURY_CALL(name, spelling, ...)                                                  \
  if constexpr (requires { replyAnything(hangjuryManager.spelling(__VA_ARGS__)); }) {       \
    if (hangjuryName == #name) return replyAnything(hangjuryManager.spelling(__VA_ARGS__)); \
  }

template <typename Manager, typename Caller, typename... Guess>
concept Callable = requires(Manager& it, Guess&... guess) {
  Caller::hangjuryCall(it, guess...);
};

template <typename Manager, Member member, typename Caller, typename... Guess>
void callMember(Instance& instance, char letter, int, int) {
  Manager& manager = *static_cast<Manager*>(instance.manager);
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
template <typename Manager, Member member, typename Caller, typename... Guess>
void offerMember(Binding& binding, Fit atBest) {
  if constexpr (Callable<Manager, Caller, Guess...>) {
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

/// The right name is tried first, and the others are not even compiled if that works.
template <typename Manager, Member member, typename Role, typename... Guess>
void bindMember(Binding& binding) {
  using Named = typename Role::HangjuryNamed;
  using SnakeCased = typename Role::HangjurySnakeCased;
  if constexpr (Role::kUndefined) {
    binding.fits[member] = Fit::Undefined;
  } else if constexpr (Callable<Manager, Named, Guess...>) {
    offerMember<Manager, member, Named, Guess...>(binding, Fit::Right);
  } else if constexpr (Callable<Manager, SnakeCased, Guess...>) {
    offerMember<Manager, member, SnakeCased, Guess...>(binding, Fit::SnakeCase);
  } else {
    if constexpr (member == kRecord) {
      offerMember<Manager, member, Named, std::string>(binding, Fit::TakesText);
    }
    offerMember<Manager, member, typename Role::HangjuryLookalike, Guess...>(binding,
                                                                             Fit::Misnamed);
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
  binding.calls[kConstruct] = [](Instance& instance, char, int length, int max) {
    instance.dictionary = instance.list = receiveDictionary<List>();
    if constexpr (!isList) {
      const List& list = *static_cast<List*>(instance.list);
      instance.dictionary = new Collection(list.begin(), list.end());
    }
    instance.manager = ::new Manager(*static_cast<Argument*>(instance.dictionary), length, max);
  };
  binding.readDictionary = [](Instance& instance) {
    beginValue(nullptr, false);
    const Collection& dictionary = *static_cast<Collection*>(instance.dictionary);
    if constexpr (!isList) {
      // Making the set sorted the words and dropped repeats, which the class did not do.
      const List& list = *static_cast<List*>(instance.list);
      if (dictionary == Collection(list.begin(), list.end())) return addItems(list);
    }
    addItems(dictionary);
  };
  binding.clearDictionary = [](Instance& instance) {
    static_cast<Collection*>(instance.dictionary)->clear();
  };
  binding.destroy = [](Instance& instance) {
    if constexpr (std::is_destructible_v<Manager>) ::delete static_cast<Manager*>(instance.manager);
    delete static_cast<Collection*>(instance.dictionary);
    if constexpr (!isList) delete static_cast<List*>(instance.list);
  };
}

/// `Roles` is written for each submission: see bound.cpp.in.
template <typename Manager, typename Roles>
Binding bindClass() {
  using List = std::vector<std::string>;
  Binding binding;
  binding.isAbstract = std::is_abstract_v<Manager>;
  binding.hasFurther = Roles::template kHasFurther<Manager>;
  binding.callFurther = [](Instance& instance, std::string_view name, char letter, int number) {
    return Roles::callFurther(*static_cast<Manager*>(instance.manager), name, letter, number);
  };
  if constexpr (Roles::ForConstruct::kUndefined) {
    binding.fits[kConstruct] = Fit::Undefined;
  } else if constexpr (MadeFrom<Manager, const List>) {
    bindConstructor<Manager, const List>(binding, Fit::Right);
  } else if constexpr (MadeFrom<Manager, List>) {
    bindConstructor<Manager, List>(binding, Fit::EditsDictionary);
  } else if constexpr (MadeFrom<Manager, std::set<std::string>>) {
    bindConstructor<Manager, std::set<std::string>>(binding, Fit::TakesSet);
  }
  bindMember<Manager, kPattern, typename Roles::ForPattern>(binding);
  bindMember<Manager, kWords, typename Roles::ForWords>(binding);
  bindMember<Manager, kGuessesLeft, typename Roles::ForGuessesLeft>(binding);
  bindMember<Manager, kGuesses, typename Roles::ForGuesses>(binding);
  bindMember<Manager, kRecord, typename Roles::ForRecord, char>(binding);
  return binding;
}

}  // namespace hangjury_binding
