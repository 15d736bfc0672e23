#include "harness/languages/error_hints.h"

#include <regex>
#include <string_view>

namespace hangjury {
namespace {

struct ErrorHint {
  std::string_view language;
  const char* pattern;
  const char* hint;  ///< `$1` stands for the pattern's first group.
};

/// The first that matches counts.
constexpr ErrorHint kErrorHints[] = {
    {"cpp", R"(^'(set|map|vector|string)' (?:in namespace|is not a member of) 'std')",
     "`std::$1` is not known here. It needs `#include <$1>` at the top of the file."},
    {"cpp", R"(^'(\w+_(?:error|argument))' is not a member of 'std')",
     "`std::$1` is not known here. The standard exceptions need `#include <stdexcept>`."},
    {"cpp", R"(^'(set|map|vector|string|cout|endl)' (?:does not name|was not decl|has not been))",
     "`$1` belongs to the standard library. It needs its #include, and `std::` before its name."},
    {"cpp", R"(^'(\w+)' was not declared in this scope)",
     "No `$1` is known at this line. Check its spelling, and that it is declared earlier, in this "
     "block or one around it. A method defined outside its class is written `Class::method`."},
    {"cpp", R"(^'(\w+)' does not name a type)",
     "No type `$1` is known at this line. Check its spelling, and that its header is included."},
    {"cpp", R"(^expected (?:',' or )?';')",
     "The compiler looked for the end of a statement. A `;` may be missing on this line or the "
     "one before. A class needs one after its closing brace, too."},
    {"cpp", R"(^expected '\)')", "A `(` on this line or before it is not closed where it must be."},
    {"cpp", R"(^expected '\}'|function-definition is not allowed here|^qualified-id in decl)",
     "A block before this line seems never to be closed. Check that each `{` has its `}`."},
    {"cpp", R"(^no declaration matches)",
     "A definition must match its declaration in the class exactly: the name, the result, the "
     "parameters and any `const`."},
    {"cpp", R"(discards qualifiers|in read-only object)",
     "This could change something that is `const`. In a `const` method, every field is. On a map, "
     "even `[]` counts as a change."},
    {"cpp", R"(has no member named '(\w+)')",
     "That type has nothing called `$1`. Check the spelling, and the type of what is before the dot."},
    {"cpp", R"(^no matching function for call)",
     "Nothing of that name takes these arguments. Compare their number and types with its declaration."},
    {"cpp", R"(^(?:cannot convert|could not convert|invalid conversion|conversion from))",
     "The value has another type than the one that is needed here. The error names both."},
    {"cpp", R"(^(\S+): No such file or directory)",
     "The file `$1` was not found. Check its spelling, and that you handed it in."},
    {"python", R"(expected ':')",
     "Python looked for the colon that ends a line starting with `def`, `class`, `if`, `else`, "
     "`for` or `while`. Either it is missing, or something stands in its way."},
    {"python", R"(expected an indented block)",
     "The lines under a colon must be indented further. A block with nothing to do needs `pass`."},
    {"python", R"(^TabError)", "This file indents with both tabs and spaces. Use only spaces."},
    {"python", R"(^IndentationError)",
     "The lines of one block must all start in the same column. Compare this line with those above."},
    {"python", R"('(.)' was never closed)", "The `$1` on this line has nothing to close it."},
    {"python", R"(unmatched '|does not match opening)",
     "The brackets do not pair up. Count those that open and close, on this line and just before."},
    {"python", R"(unterminated .*string|EOL while scanning)",
     "A string starts on this line, and its closing quote is missing."},
    {"python", R"(Maybe you meant '==')", "One `=` assigns a value. Comparing takes `==`."},
    {"python", R"(name '(\w+)' is not defined)",
     "No `$1` is known when this line runs. Check its spelling, and whether it needs an import."},
    {"python", R"(No module named '([\w.]+)')",
     "The module `$1` was not found. Use the standard library, and hand in your own modules."},
};

}  // namespace

std::string hintForError(const std::string& language, const std::string& message) {
  for (const ErrorHint& known : kErrorHints) {
    std::smatch match;
    if (known.language == language &&
        std::regex_search(message, match, std::regex(known.pattern))) {
      return match.format(known.hint);
    }
  }
  return "";
}

}  // namespace hangjury
