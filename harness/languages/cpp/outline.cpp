#include "harness/languages/cpp/outline.h"

#include <algorithm>
#include <utility>

#include "harness/intake/code/tokens.h"
#include "harness/languages/api_description.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kMostCppMembers = 200;

struct CppClass {
  std::string name;
  std::string qualifiedName;
  const SourceFile* source = nullptr;
  size_t brace = 0;  ///< The index of the token that opens it.
  bool isStruct = false;
};

Frame placeOfToken(const SourceFile& source, std::string_view token) {
  const auto line = 1 + std::count(source.text.data(), token.data(), '\n');
  return {source.name, static_cast<int>(line)};
}

/// Adds the classes at namespace level that are named as asked, or declare the method for a guess.
void findCppClasses(const SourceFile& source, const Api& api, std::vector<CppClass>& classes) {
  const std::string& guess = api.member(keyOf(Method::Record))->name;
  const Tokens tokens(source.text, "cpp");
  std::vector<std::string> namespaces;
  size_t depth = 0;
  CppClass open;
  for (size_t i = 0; i < tokens.size() && classes.size() < kMostCppMembers; ++i) {
    const std::string_view token = tokens[i];
    if (token == "namespace" && depth == 0 && tokens[i - 1] != "using") {
      std::string name;
      while (tokens.isName(i + 1) || tokens[i + 1] == ":") name += tokens[++i];
      if (tokens[i + 1] == "{") namespaces.push_back(name.empty() ? "" : name + "::"), ++i;
    } else if ((token == "class" || token == "struct") && depth == 0 && tokens.isName(i + 1) &&
               (tokens[i + 2] == "{" || tokens[i + 2] == ":" || tokens[i + 2] == "final")) {
      open = {std::string(tokens[i + 1]), "", &source, 0, token == "struct"};
    } else if (token == "{") {
      if (depth++ == 0) open.brace = i;
    } else if (token == "}" && depth > 0) {
      if (--depth == 0) open = {};
    } else if (token == "}" && !namespaces.empty()) {
      namespaces.pop_back();
    }
    if (depth == 1 && !open.name.empty() &&
        (open.name == api.className || (token == guess && tokens[i + 1] == "("))) {
      open.qualifiedName = join(namespaces, "") + open.name;
      classes.push_back(std::exchange(open, {}));
    }
  }
}

std::vector<CppMember> functionsOf(const CppClass& type) {
  const Tokens tokens(type.source->text, "cpp");
  std::vector<CppMember> functions;
  bool isPublic = type.isStruct;
  size_t start = type.brace + 1;
  bool named = false;
  for (size_t i = start, depth = 1; i < tokens.size() && depth > 0; ++i) {
    const std::string_view token = tokens[i];
    depth += token == "{" ? 1 : token == "}" ? -1 : 0;
    if (depth != 1) continue;
    const bool label = token == "public" || token == "private" || token == "protected";
    if (label) isPublic = tokens[i++] == "public";
    if (label || token == ";" || token == "}") {
      start = i + 1;
      named = false;
    } else if (token == "=" || token == "~") {
      named = true;
    } else if (!named && tokens.isName(i) && tokens[i + 1] == "(" &&
               functions.size() < kMostCppMembers) {
      size_t end = i;
      while (end + 1 < tokens.size() && tokens[end] != ")") ++end;
      const std::string_view text(tokens[start].data(), tokens[end].data() + tokens[end].size());
      functions.push_back({std::string(token),
                           shortened(printableLine(join(splitWords(text), " ")), 200), isPublic,
                           placeOfToken(*type.source, token)});
      named = true;
    }
  }
  std::stable_partition(functions.begin(), functions.end(), std::mem_fn(&CppMember::isPublic));
  return functions;
}

void noteBodiesAndMacros(const SourceFile& source, CppOutline& outline) {
  const Tokens tokens(source.text, "cpp");
  std::set<Method> placed;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "#" && tokens[i + 1] == "define" && tokens.isName(i + 2) &&
        !tokens[i + 2].starts_with('_')) {
      outline.macros.emplace(tokens[i + 2]);
    }
    if (tokens[i] != outline.name || tokens[i + 1] != ":" || tokens[i + 4] != "(") continue;
    for (auto& [method, member] : outline.members) {
      if (tokens[i + 3] == member.name && placed.insert(method).second) {
        member.place = placeOfToken(source, tokens[i + 3]);
      }
    }
  }
}

}  // namespace

CppOutline outlineCpp(const std::vector<SourceFile>& sources, const Api& api) {
  std::vector<CppClass> classes;
  for (const SourceFile& source : sources) findCppClasses(source, api, classes);
  std::stable_partition(classes.begin(), classes.end(),
                        [&](const auto& one) { return one.name == api.className; });

  CppOutline outline;
  if (!classes.empty()) {
    outline = {classes[0].name, classes[0].qualifiedName};
    const std::vector<CppMember> functions = functionsOf(classes[0]);
    const auto adopt = [&](Method method, auto matches) {
      const auto found = std::ranges::find_if(functions, matches);
      if (found != functions.end()) outline.members.emplace(method, *found);
    };
    adopt(Method::Construct, [&](const CppMember& one) {
      return one.name == outline.name && std::ranges::count(one.declaration, ',') >= 2;
    });
    adopt(Method::Construct,
          [&](const CppMember& one) { return one.isPublic && one.name == outline.name; });
    std::set<std::string> publicNames;
    for (const CppMember& one : functions) {
      if (one.isPublic) publicNames.insert(one.name);
    }
    for (const Member& wanted : api.members) {
      const std::optional<Method> method = methodWithKey(wanted.role);
      if (!method || method == Method::Construct) continue;
      std::vector<std::string> names = nearMissesOf(wanted.name, api, publicNames);
      names.insert(names.begin(), {wanted.name, snakeCased(wanted.name)});
      for (const std::string& name : names) {
        adopt(*method, [&](const CppMember& one) { return one.name == name; });
      }
    }
  }
  for (const SourceFile& source : sources) noteBodiesAndMacros(source, outline);
  return outline;
}

}  // namespace hangjury
