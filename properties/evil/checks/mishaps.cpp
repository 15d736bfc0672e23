#include "properties/evil/checks/mishaps.h"

#include <algorithm>

namespace hangjury::evil {

CallEnd endOf(const Outcome& call) {
  if (call.result == Result::NotMade) return CallEnd::Unanswered;
  if (call.result == Result::Died) return CallEnd::Died;
  if (call.result == Result::Hung)
    return call.outOfBudget ? CallEnd::OutOfTime : call.waited ? CallEnd::Waited : CallEnd::Looped;
  if (call.threw(Thrown::OutOfMemory)) return CallEnd::OutOfMemory;
  if (call.threw(Thrown::StackOverflow)) return CallEnd::StackOverflow;
  if (call.result == Result::Threw) return CallEnd::Threw;
  const bool isNull =
      call.result == Result::Unusable &&
      (call.text.find("null") != call.text.npos || call.text.find("None") != call.text.npos);
  return isNull ? CallEnd::ReturnedNull : CallEnd::Returned;
}

std::span<const Mishap> mishaps() {
  static const std::vector<Mishap> all{
      {"set-changed-while-looping",
       "change a collection while looping over it",
       "A loop cannot go on once its collection has been changed under it. Could you "
       "build a new one?",
       CallEnd::Threw,
       {"ConcurrentModification", "during iteration"}},
      {"missing-map-key",
       "use a key that is not in the map",
       "The map has nothing under that key yet. What should happen the first time "
       "that you meet a key?",
       CallEnd::Threw,
       {"Map.get(Object)\" is null", "KeyError", "map::at"}},
      {"field-still-null",
       "use a field that is still null",
       "The field that the message names is still null here. Which statement gives it a value, "
       "and has that statement run by then?",
       CallEnd::Threw,
       {"because \"this."}},
      {"null-used",
       "use a reference that is still null",
       "Something on the line named has no value. Where does it come from, and is "
       "there a way to get there without one?",
       CallEnd::Threw,
       {"NullPointer", "'NoneType'"}},
      {"index-out-of-range",
       "read past the end of a string or array",
       "An index is too large or negative. Where does it come from, and how long is "
       "the string or list that it is meant for?",
       CallEnd::Threw,
       {"IndexOutOfBounds", "IndexError", "basic_string::at", "_M_range_check"}},
      {"nothing-to-take",
       "take an element from an empty collection",
       "You ask for an element where there is none. Can that collection be empty "
       "here, or the loop be past its end?",
       CallEnd::Threw,
       {"NoSuchElement", "StopIteration", "empty sequence", "empty iterable"}},
      {"self-missing",
       "use a name that is not defined, often for lack of self",
       "That name is not known inside the method. Is it misspelt, or is it an "
       "attribute or method, which needs `self.` in front?",
       CallEnd::Threw,
       {"NameError", "UnboundLocalError"}},
      {"self-parameter-missing",
       "call a method with more arguments than it takes",
       "Python passes the object itself as the first argument. Does the method's "
       "`def` begin with `self`?",
       CallEnd::Threw,
       {"were given", "was given"}},
      {"attribute-never-set",
       "use an attribute that was never set",
       "No attribute has that name. Is it misspelt, or does `__init__` set it without "
       "`self.` in front?",
       CallEnd::Threw,
       {"object has no attribute"}},
      {"endless-recursion", "recurse without end",
       "A method calls itself, directly or through another. What should make it stop?",
       CallEnd::StackOverflow},
      {"endless-loop", "write a loop that never ends",
       "A loop never ends. Which variable does its condition test, and does every "
       "pass change it?",
       CallEnd::Looped},
      {"bad-memory-access",
       "use memory that is not theirs",
       "Is an element erased from a collection while a loop runs over it, an index "
       "past the end, or a reference kept to something that is gone?",
       CallEnd::Died,
       {"segmentation fault"}},
      {"",
       "",
       "It gave None, as a Python method does when it ends without a `return`. Does "
       "every path return a value?",
       CallEnd::ReturnedNull,
       {"None"}},
      {"",
       "",
       "It gave null. Is the field that you return given a value, and not hidden by a "
       "local variable of the same name?",
       CallEnd::ReturnedNull,
       {"null"}}};
  return all;
}

const Mishap* mishapIn(const Outcome& call) {
  const auto isIn = [&](std::string_view phrase) {
    return call.text.find(phrase) != std::string::npos;
  };
  const auto found = std::ranges::find_if(mishaps(), [&](const Mishap& mishap) {
    return mishap.end == endOf(call) &&
           (mishap.phrases.empty() || std::ranges::any_of(mishap.phrases, isIn));
  });
  return found == mishaps().end() ? nullptr : &*found;
}

}  // namespace hangjury::evil
