#include "harness/grading/locate/edit_kinds.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace hangjury {
namespace {

/// In the order in which they are tried.
constexpr EditKind kEditKinds[] = {
    {"hidden-field", "this sets a local variable that has a field's name",
     "A local variable or a parameter hides the field of the same name. Which of the two does this "
     "line give a value?"},
    {"forgotten-self", "this sets a local variable that has an attribute's name",
     "A name without `self.` is forgotten when the method returns. Which of the two does this line "
     "give a value?"},
    {.name = "shared-field",
     .reason = "all games share this variable",
     .usualCauseOf = "games-independent"},
    {"unset", "this field has no value yet when it is first used",
     "A field is null until it is given a value. What does this one hold when the game starts?"},
    {"discarded", "the result of this call is thrown away",
     "A string never changes: its methods return a new one. What becomes of it here?"},
    {"unused", "the value that is worked out here is thrown away"},
    {"identity", "this compares two values as objects",
     "Two values can be equal and still be different objects. Which of the two does this "
     "comparison ask about?"},
    {"skips", "this moves the later items down by one place",
     "After a removal the next item has the same index. Does the loop look at it?"},
    {"one-family", "every family is given the same collection here",
     "Putting a collection into a map does not copy it. How many does this loop make, and how many "
     "families are there?"},
    {"overwrites", "this throws away what the map held for the key"},
    {"adds", "this adds to what the collection held before"},
    {"swapped", "this passes its arguments in the wrong order"},
    {"whole-lines", "this reads a line at a time, and a line need not be one word", "", true},
    {"callers", "this changes the caller's collection"},
    {"swallowed", "this catches the exception"},
    {"exception", "this throws the wrong exception"},
    {"not-refused", "this ends the call quietly, where it should be refused"},
    {"misleading", "the value that is worked out here misleads the test that uses it"},
    {"bound", "this comparison is wrong where its two sides are equal or close"},
    {"unordered", "what is made here does not keep the order that is needed", "", true},
    {"unsorted", "this puts the item at the end, whatever its place in the order"},
    {"copy", "this makes a new object each time", "", true},
    {"spacing", "the pattern gets its spacing here", "", true},
    {"unspaced", "this relies on where the pattern's letters stand", "", true, "spacing"},
    {"stale-best", "what this compares with does not keep up with the best so far"},
    {"once", "this runs only once, but is needed again"},
    {"constant", "a constant in this line is wrong"},
    {"comparison", "this comparison asks the wrong question"},
    {"logic", "this condition is wrong"},
    {"narrow-guard", "this test lets through a call that should be refused"},
    {"arithmetic", "this works out the wrong value"},
    {"call", "this calls a method that does something else than is needed"},
    {"direction", "this loop goes the wrong way"},
    {"piece", "the text in this line is wrong"},
    {"shared", "this uses the very object that something else changes or relies on"},
    {"prints", "the output is printed here", "", true},
    {"duplicates", "this can hold the same word twice"},
    {"filter", "this test keeps the wrong words"},
    {"unconditional", "this runs when it should not"},
    {"letter-test", "this tests for the wrong letters"},
    {"blank", "this writes a blank where there may be a letter"},
    {"capital", "from here on, a capital is taken for another letter"},
    {.name = "side-effect",
     .reason = "this changes the game in a method that should only report on it",
     .usualCauseOf = "call-order"},
    {"needless-statement", "this statement does harm here"},
    {"needless-part", "a part of this line does harm"},
    {"variable", "this uses the wrong value"},
    {"misplaced", "this runs at the wrong moment"},
    {"missing-guard", "a call that should be refused gets past this line"},
    {"not-reset", "`{}` may still hold an old value when this line is reached"},
    {"spaces", "the text that this returns does not have the right spaces"},
    {"missing-statement", "a statement is missing here"},
    {"adjustment", "a number in this line is off"},
    {"forced", "this test decides wrongly"},
    {.name = "hashed",
     .reason = "what is declared here keeps no order",
     .usualCauseOf = "tie-break"},
    {"none", ""},
};

}  // namespace

const EditKind& editKindNamed(std::string_view name) {
  const EditKind* kind = std::ranges::find(kEditKinds, name, &EditKind::name);
  if (kind == std::end(kEditKinds)) throw std::logic_error("no edit is " + std::string(name));
  return *kind;
}

bool mayBeMakeshift(const EditKind& kind) {
  return rankOf(kind) >= rankOf(editKindNamed("needless-statement")) &&
         kind.name != "missing-guard";
}

int rankOf(const EditKind& kind) { return static_cast<int>(&kind - kEditKinds); }

}  // namespace hangjury
