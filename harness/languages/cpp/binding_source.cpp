#include "harness/languages/cpp/binding_source.h"

#include <fmt/format.h>

#include <map>
#include <optional>

#include "harness/languages/api_description.h"
#include "harness/languages/cpp/gcc.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// Nothing if C++ has no one way to write it.
std::optional<std::string> cppTypeOf(const std::string& type) {
  if (type == "boolean") return "bool";
  if (type == "String") return "std::string";
  if (type == "int" || type == "long" || type == "char" || type == "double") return type;
  return std::nullopt;
}

std::string wantedDeclaration(const Member& member) {
  if (member.result.empty()) return member.name + "(const std::vector<std::string>&, int, int)";
  const std::map<std::optional<Method>, std::string> references{
      {Method::Pattern, "const std::string&"},
      {Method::Words, "const std::set<std::string>&"},
      {Method::Guesses, "const std::set<char>&"}};
  const auto reference = references.find(methodWithKey(member.role));
  std::vector<std::string> parameters;
  for (const Parameter& one : member.parameters) {
    parameters.push_back(cppTypeOf(one.type).value_or(one.type));
  }
  return fmt::format("{} {}({})",
                     reference != references.end()
                         ? reference->second
                         : cppTypeOf(member.result).value_or(member.result),
                     member.name, join(parameters, ", "));
}

/// An expression that is true if the class has the member.
std::string testFor(const Member& member) {
  std::string types = cppTypeOf(member.result).value_or("Anything");
  for (const Parameter& one : member.parameters) {
    types += ", " + cppTypeOf(one.type).value_or("Anything") + "()";
  }
  return fmt::format("HANGJURY_HAS({0}, {2}) || HANGJURY_HAS({1}, {2})", member.name,
                     snakeCased(member.name), types);
}

std::string callsOf(const Member& member) {
  const char* argument = member.parameters.empty()            ? ""
                         : member.parameters[0].type == "int" ? "hangjuryNumber"
                                                              : "hangjuryLetter";
  return fmt::format("HANGJURY_CALL({0}, {0}, {2}) HANGJURY_CALL({0}, {1}, {2})\n", member.name,
                     snakeCased(member.name), argument);
}

CppMember foundFor(const Member& member, const CppOutline& outline) {
  const std::optional<Method> method = methodWithKey(member.role);
  return method && outline.members.contains(*method) ? outline.members.at(*method) : CppMember();
}

}  // namespace

std::string bindingSource(const Api& api, const CppOutline& outline, const std::string& unit,
                          const std::set<Method>& undefined) {
  std::string text(embedded(cppAdapterFiles(), "bound.cpp.in"));
  std::string further;
  for (const Member& member : inReportingOrder(api)) {
    if (member.role.empty()) {
      further += testFor(member) + ",";
      continue;
    }
    const std::string lookalike = foundFor(member, outline).name;
    text = replaceAll(text, "@" + member.role + "@",
                      fmt::format("{}, {}, {}, {}", member.name, snakeCased(member.name),
                                  lookalike.empty() ? member.name : lookalike,
                                  undefined.contains(*methodWithKey(member.role))));
  }
  std::string undefines;
  for (const std::string& macro : outline.macros) undefines += "#undef " + macro + "\n";
  std::string calls;
  for (const int index : api.comparableMembers()) calls += callsOf(api.members[index]);
  text = replaceAll(replaceAll(text, "@further@", further), "@further-calls@", calls);
  text = replaceAll(text, "@class@",
                    "::" + (outline.name.empty() ? api.className : outline.qualifiedName));
  return replaceAll(replaceAll(text, "@undefines@", undefines), "@source@", unit);
}

std::vector<std::string> memberArguments(const Api& api, const CppOutline& outline) {
  std::vector<std::string> arguments;
  for (const Member& member : inReportingOrder(api)) {
    const CppMember found = foundFor(member, outline);
    arguments.insert(arguments.end(), {member.role, member.name, snakeCased(member.name),
                                       wantedDeclaration(member), found.name, found.declaration});
  }
  return arguments;
}

}  // namespace hangjury
