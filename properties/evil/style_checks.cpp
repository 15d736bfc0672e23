#include "properties/evil/style_checks.h"

namespace hangjury {

std::vector<CheckInfo> styleChecks() {
  return {
      {"style-tree-collections", "style", "Every set and map is a TreeSet or a TreeMap.",
       "Tree collections keep their contents sorted, so the game plays the same way every time. "
       "HashSet, HashMap, their relatives, Set.of, Map.of and collectors such as toSet do not. "
       "Variables of type Set or Map, and views such as keySet(), are fine."},
      {"style-generics", "style", "No raw types: say what each collection holds.",
       "With Set<String> in place of a bare Set, the compiler catches a wrong element for you. "
       "The diamond, as in new TreeSet<>(), is fine."},
      {"style-no-char-array", "style", "Do not call toCharArray.",
       "It copies the whole string. charAt reads a character without making a copy."},
      {"style-no-regex", "style", "Do not use regular expressions.",
       "This rules out java.util.regex. split, matches, replaceAll and replaceFirst read their "
       "argument as a regular expression, so they are allowed only on fixed text without "
       "special characters, as in split(\" \"). replace is always fine."},
      {"style-exception-else", "style", "Keep ordinary code out of the else of an if that throws.",
       "A throw leaves the method, so the code after the if runs only when all is well, and "
       "needs no else. An else if that also throws is fine."},
      {"style-method-length", "style", "Keep each method short.",
       "A long method does several jobs: give each a helper with a name. Unless the rubric says "
       "otherwise, a body may have 20 lines, not counting blank lines, comments and lone braces."},
      {"style-private", "style", "Helper methods are private.",
       "Clients should see only the methods that the assignment asks for. Constructors, main, "
       "overrides and methods that another of your classes needs may be visible too."},
      {"style-features", "style", "Use only what the course has covered.",
       "The rubric may forbid lambdas, streams, var, and library types or methods. This check "
       "is skipped when it forbids nothing."},
      {"advice-map-lookup", "advice", "Ask a map for a key instead of looping over it.",
       "get and containsKey go straight to a key. A loop that compares every key with the one "
       "it wants is longer and slower."},
      {"advice-unneeded-collection", "advice", "Keep only the collections that you need.",
       "A collection that is never read can go. One that is only copied into another can "
       "usually go too, if you fill the other directly."},
      {"advice-types", "advice", "Give each variable the type that fits its values.",
       "A count is an int, a yes or no is a boolean, and one character is a char."},
      {"advice-recomputed", "advice", "Do not work out, or write out, the same thing twice.",
       "Store the answer of a call that you need again in a variable, and move statements that "
       "appear twice into a helper method."},
      {"advice-private-fields", "advice", "Fields are private.",
       "Only the class itself should be able to change its state. Constants may be "
       "public."},
      {"advice-guard-first", "advice", "Refuse a bad call first, not in an else.",
       "An if that throws at the top of a method shows at once what the method refuses. The "
       "ordinary work then follows it, with no if around it."},
  };
}

}  // namespace hangjury
