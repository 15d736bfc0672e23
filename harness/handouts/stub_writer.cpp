#include "harness/handouts/stub_writer.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <map>
#include <set>

#include "harness/course/roles.h"
#include "harness/course/toml_entries.h"
#include "harness/handouts/member_rules.h"
#include "harness/intake/code/tokens.h"
#include "harness/reports/layout.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// The key for a type in a language's tables, where all collections of one element are alike.
std::string typeKey(const std::string& type) {
  if (type.find("Map<") != type.npos) return "Map";
  std::string element(elementTypeOf(type));
  if (type.ends_with("[]")) element = type.substr(0, type.size() - 2);
  if (element == "int") element = "Integer";
  return element.empty() ? type : "Collection<" + element + ">";
}

Blanks namesOf(const std::string& name) {
  return {{"NAME", name}, {"SNAKE_NAME", snakeCased(name)}};
}

/// "GUESSES_LEFT" for the role "guesses-left".
std::string blankForRole(std::string role) {
  for (char& c : role) c = c == '-' ? '_' : static_cast<char>(std::toupper(c));
  return role;
}

std::string packageDeclaredIn(const CourseFile& file) {
  const Tokens tokens(file.text, "java");
  size_t name = 1;
  return tokens[0] == "package" ? tokens.dottedName(name) : "";
}

class StubWriter {
 public:
  StubWriter(const GradingSetup& setup, const Language& language, std::string_view templates)
      : setup_(setup), language_(language), api_(setup.rubric.api) {
    for (const TomlEntry& entry : readToml(templates, "a language's templates")) {
      if (std::holds_alternative<std::string>(entry.value)) {
        tables_[entry.table][entry.key] = entry.text();
      }
    }
  }

  Blanks blanks(const std::string& sources) const {
    const bool throws = std::ranges::any_of(
        api_.members, [](const Member& one) { return !one.exceptions.empty(); });
    const std::string inPackage = api_.package.empty() ? "" : api_.package + "." + api_.className;
    Blanks all{{"CLASS", api_.className},
               {"PACKAGE", around("package", api_.package)},
               {"IMPLEMENTS", around("implements", api_.implements)},
               {"IMPORT_CLASS", around("import", inPackage)},
               {"RUN", fill("run", {{"SOURCES", sources}})},
               {"THROWS_ANY", throws ? fill("throws_any") : ""}};
    for (const Member& member : api_.members) {
      if (!member.role.empty()) all[blankForRole(member.role)] = around("name", member.name);
    }
    if (api_.isConsoleProgram) return all;
    for (const char* table : {"MEMBERS", "DEFINITIONS"}) all[table] = membersAs(table);
    all["IMPORTS"] = importsFor(all["MEMBERS"] + " " + api_.implements);
    return all;
  }

 private:
  /// A template from the top of the language's file, filled in; empty if it has none of that name.
  std::string fill(const std::string& key, const Blanks& blanks = {}) const {
    return filledIn(lookUp("", key), blanks);
  }

  std::string lookUp(const std::string& table, const std::string& key,
                     const std::string& otherwise = {}) const {
    const auto found = tables_.find(table);
    return found != tables_.end() && found->second.contains(key) ? found->second.at(key)
                                                                 : otherwise;
  }

  std::string around(const std::string& key, const std::string& name) const {
    return name.empty() ? "" : fill(key, namesOf(name));
  }

  std::string parametersOf(const Member& member) const {
    std::vector<std::string> written;
    for (auto one = member.parameters.begin(); one != member.parameters.end(); ++one) {
      const bool isOptional = std::all_of(one, member.parameters.end(), [](const Parameter& later) {
        return !later.constant.empty();
      });
      const std::string key = typeKey(one->type);
      Blanks blanks = namesOf(one->name);
      blanks["TYPE"] =
          lookUp("parameter_types", key, lookUp("types", key, replaceAll(one->type, ",", ", ")));
      blanks["VALUE"] = lookUp("values", one->constant, one->constant);
      written.push_back(fill("parameter", blanks) + (isOptional ? fill("default", blanks) : ""));
    }
    return join(written, fill("comma"));
  }

  std::string commentOn(const Member& member) const {
    const ExceptionWords words{fill("throw_verb"), [&](const std::string& name) {
                                 return lookUp("exceptions", name, name);
                               }};
    const std::string mark = fill("comment");
    std::string comment;
    for (const std::string& sentence : rulesOfMember(member, setup_, language_, words)) {
      for (const std::string& line : splitLines(wrapped(sentence, kReportColumns - mark.size()))) {
        comment += mark + line + "\n";
      }
    }
    return comment;
  }

  std::string membersAs(const std::string& table) const {
    std::vector<std::string> written;
    for (const Member& member : api_.members) {
      const bool isAnother = member.role == "construct" && &member != api_.member(member.role);
      const char* form = isAnother                 ? "another_constructor"
                         : member.result.empty()   ? "constructor"
                         : member.result == "void" ? "procedure"
                                                   : "function";
      const std::string key = typeKey(member.result);
      const std::optional<Method> method = methodWithKey(member.role);
      Blanks blanks = namesOf(member.name);
      blanks.insert({{"CLASS", api_.className},
                     {"COMMENT", commentOn(member)},
                     {"PARAMETERS", parametersOf(member)},
                     {"TYPE", lookUp("types", key, replaceAll(member.result, ",", ", "))},
                     {"VALUE", lookUp("values", key, lookUp("values", "other"))},
                     {"THROWS", around("throws", join(member.exceptions, ", "))},
                     {"CONST", method && isAccessor(*method) ? fill("const") : ""}});
      written.push_back(filledIn(lookUp(table, form), blanks));
    }
    std::erase(written, "");
    return join(written, "\n");
  }

  std::string importsFor(const std::string& code) const {
    std::set<std::string> lines;
    const Tokens tokens(code, "java");
    for (size_t i = 0; i < tokens.size(); ++i) {
      const std::string name(tokens[i]);
      lines.insert(lookUp("imports", name));
      for (const CourseFile& file : api_.supplied) {
        if (std::filesystem::path(file.path).filename() != name + ".java") continue;
        const std::string package = packageDeclaredIn(file);
        if (package != api_.package) lines.insert(around("import", package + "." + name));
      }
    }
    return join({lines.begin(), lines.end()}, "");
  }

  const GradingSetup& setup_;
  const Language& language_;
  const Api& api_;
  std::map<std::string, std::map<std::string, std::string>> tables_;
};

}  // namespace

Blanks stubBlanks(const GradingSetup& setup, const Language& language, std::string_view templates,
                  const std::string& sources) {
  return StubWriter(setup, language, templates).blanks(sources);
}

}  // namespace hangjury
