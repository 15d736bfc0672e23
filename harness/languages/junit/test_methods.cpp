#include "harness/languages/junit/test_methods.h"

#include <algorithm>
#include <map>
#include <utility>

#include "harness/course/test_settings.h"
#include "harness/intake/code/tokens.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// What has been read of a declaration, up to its name or body.
struct Heading {
  bool isTest = false;
  bool disabled = false;
  std::string title;
  std::string className;  ///< Its binary name, if it declares a class.
};

/// Reads the annotation whose name is at `i`, and moves to its last token.
void readAnnotation(const Tokens& tokens, size_t& i, Heading& heading) {
  const std::string name = split(tokens.dottedName(i), '.').back();
  heading.isTest |= name == "Test" || name == "ParameterizedTest" || name == "RepeatedTest" ||
                    name == "TestFactory" || name == "TestTemplate";
  heading.disabled |= name == "Disabled";
  if (tokens[i] != "(") {
    --i;
    return;
  }
  for (int depth = 1; depth > 0 && ++i < tokens.size();) {
    const std::string_view token = tokens[i];
    depth += token == "(" ? 1 : token == ")" ? -1 : 0;
    if (name == "DisplayName" && token.starts_with('"')) {
      heading.title += replaceAll(token.substr(1, token.size() - 2), "\\\"", "\"");
    }
  }
}

bool declaresClassAt(const Tokens& tokens, size_t i) {
  const std::string_view word = tokens[i];
  return (word == "class" || word == "interface" || word == "enum") && tokens[i - 1] != "." &&
         tokens.isName(i + 1);
}

void addTestMethods(const CourseFile& source, std::vector<TestMethod>& tests) {
  const Tokens tokens(source.text, "java");
  std::string package;
  std::vector<Heading> open;  // One for each open brace.
  Heading next;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    if (token == "package") {
      package = tokens.dottedName(++i) + ".";
    } else if (token == "@" && tokens.isName(i + 1) && tokens[i + 1] != "interface") {
      readAnnotation(tokens, ++i, next);
    } else if (declaresClassAt(tokens, i)) {
      next.className = (open.empty() ? package : open.back().className + "$").append(tokens[++i]);
    } else if (token == "{") {
      open.push_back(std::exchange(next, {}));
    } else if (token == "}" || token == ";") {
      if (token == "}" && !open.empty()) open.pop_back();
      next = {};
    } else if (next.isTest && tokens.isName(i) && tokens[i + 1] == "(" && !open.empty()) {
      next.isTest = false;
      const auto isOverload = [&](const TestMethod& other) {
        return other.name == token && other.className == open.back().className;
      };
      if (!next.disabled && std::ranges::none_of(open, &Heading::disabled) &&
          std::ranges::none_of(tests, isOverload)) {
        tests.push_back(
            {{.title = next.title}, source.path, open.back().className, std::string(token)});
      }
    }
  }
}

}  // namespace

std::vector<TestMethod> testMethodsIn(const std::vector<CourseFile>& sources) {
  std::vector<TestMethod> tests;
  for (const CourseFile& source : sources) addTestMethods(source, tests);
  std::map<std::string, int> uses;
  for (const TestMethod& test : tests) ++uses[test.name];
  for (TestMethod& test : tests) {
    const std::string owner =
        uses[test.name] == 1 ? "" : replaceAll(test.className, "$", ".") + ".";
    test.check = testCheck(printableLine(owner + test.name), printableLine(test.check.title));
  }
  return tests;
}

CheckInfo testCheck(const std::string& name, const std::string& title) {
  return {std::string(kTestPrefix) + name, std::string(kTestGroup),
          title.empty() ? "The course's test " + name + " passes." : title,
          "It is one of the JUnit tests that the course wrote, and names in its rubric."};
}

}  // namespace hangjury
