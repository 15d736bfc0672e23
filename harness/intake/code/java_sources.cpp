#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "harness/intake/code/sources.h"
#include "harness/intake/code/tokens.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr size_t kMostTypesInAFile = 200;

struct JavaOutline {
  std::string package;
  std::vector<std::string> types;        ///< Top-level ones, in order.
  std::vector<std::string> memberTypes;  ///< By their binary names, such as `Outer$Inner`.
  std::string publicType;

  std::string qualified(const std::string& type) const {
    return package.empty() ? type : package + "." + type;
  }
};

bool declaresTypeAt(const Tokens& tokens, size_t i) {
  if (tokens[i] == "record") return tokens.isName(i + 1) && isAmong(tokens[i + 2], {"(", "<"});
  return isAmong(tokens[i], {"class", "interface", "enum"}) && tokens[i - 1] != "." &&
         tokens.isName(i + 1);
}

JavaOutline outlineOf(const CodeFile& file) {
  const Tokens tokens(file.text, "java");
  JavaOutline outline;
  std::vector<std::string>
      enclosing;  // For each open brace, the type that it is the body of, if any.
  std::string declared;
  bool isPublic = false;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "{") enclosing.push_back(std::exchange(declared, ""));
    if (tokens[i] == "}" && !enclosing.empty()) enclosing.pop_back();
    if (!enclosing.empty()) {
      if (!enclosing.back().empty() && declaresTypeAt(tokens, i) &&
          outline.memberTypes.size() < kMostTypesInAFile) {
        declared = outline.memberTypes.emplace_back(shortened(enclosing.back(), 1000) + "$")
                       .append(tokens[i + 1]);
      }
      continue;
    }
    if (tokens[i] == "public") isPublic = true;
    if (tokens[i] == "package" && outline.package.empty() && outline.types.empty()) {
      size_t name = i + 1;
      outline.package = tokens.dottedName(name);
    } else if (declaresTypeAt(tokens, i)) {
      if (outline.types.size() < kMostTypesInAFile) outline.types.emplace_back(tokens[i + 1]);
      if (isPublic && outline.publicType.empty()) outline.publicType = tokens[i + 1];
      declared = tokens[i + 1];
      isPublic = false;
    }
  }
  return outline;
}

/// The names that a file mentions, and the scope rules that say which types they can mean.
class JavaMentions {
 public:
  JavaMentions(const CodeFile& file, const JavaOutline& outline) : openPackages_{outline.package} {
    const Tokens tokens(file.text, "java");
    for (size_t i = 0; i < tokens.size();) {
      if (declaresTypeAt(tokens, i)) shadowed_.emplace(tokens[i + 1]);
      if (!tokens.isName(i) || tokens[i - 1] == ".") {
        ++i;
        continue;
      }
      const bool imported = tokens[i - 1] == "import";
      const std::string name = tokens.dottedName(i);
      names_.insert(name + ".");
      if (imported && tokens[i + 1] == "*") {
        openPackages_.insert(name);
      } else if (imported) {
        shadowed_.insert(name.substr(name.rfind('.') + 1));
      }
    }
  }

  bool mayMean(const std::string& package, const std::string& type) const {
    return (openPackages_.contains(package) && !shadowed_.contains(type) && begins(type + ".")) ||
           (!package.empty() && begins(package + "." + type + "."));
  }

 private:
  bool begins(const std::string& prefix) const {
    const auto name = names_.lower_bound(prefix);
    return name != names_.end() && name->starts_with(prefix);
  }

  std::set<std::string> names_;  ///< Whole dotted names, each with a dot added.
  std::set<std::string> shadowed_;
  std::set<std::string> openPackages_;
};

/// The binary name of the type that is called `className`; empty if there is none.
std::string typeCalled(const JavaOutline& outline, std::string_view className) {
  if (std::ranges::count(outline.types, className) > 0) return std::string(className);
  for (const std::string& member : outline.memberTypes) {
    if (member.substr(member.rfind('$') + 1) == className) return member;
  }
  return "";
}

std::string mainTypeOf(const JavaOutline& outline, const std::string& className) {
  if (outline.types.empty()) return className;
  if (std::string exact = typeCalled(outline, className); !exact.empty()) return exact;
  const auto alike = std::ranges::find(outline.types, foldedName(className), foldedName);
  if (alike != outline.types.end()) return *alike;
  return outline.publicType.empty() ? outline.types.front() : outline.publicType;
}

std::string nameForJavac(const JavaOutline& outline, const std::string& type) {
  return pathIn(replaceAll(outline.package, ".", "/"),
                (outline.publicType.empty() ? type : outline.publicType) + ".java");
}

struct JavaType {
  std::string package;
  std::string name;
  std::vector<const CodeFile*> files;
};

}  // namespace

bool declaresJavaClass(const CodeFile& file, std::string_view className) {
  return file.text.find(className) != std::string::npos &&
         !typeCalled(outlineOf(file), className).empty();
}

std::string javaPackageOf(const CodeFile& file) { return outlineOf(file).package; }

Selection selectJavaSources(const CodeFile& main, std::span<const CodeFile> files,
                            const ExpectedWork& work) {
  std::map<const CodeFile*, JavaOutline> outlines;
  std::map<std::string, JavaType> types;
  for (const CodeFile& file : files) {
    if (&file != &main && !file.isUsableAs("java")) continue;
    const JavaOutline& outline = outlines[&file] = outlineOf(file);
    if (!isSafeSourceName(nameForJavac(outline, "Any"))) continue;
    for (const std::string& name : outline.types) {
      types.try_emplace(outline.qualified(name), JavaType{outline.package, name})
          .first->second.files.push_back(&file);
    }
  }

  Selection selection;
  const JavaOutline& mainOutline = outlines.at(&main);
  const std::string mainType = mainTypeOf(mainOutline, work.className);
  selection.className = shortened(printableLine(mainOutline.qualified(mainType)), 1000);
  if (!selection.add(&main, nameForJavac(mainOutline, mainType.substr(0, mainType.find('$'))))) {
    selection.add(&main, work.fileName("java"));
  }

  // Once a file is chosen, any other that declares one of its types is a draft of it.
  std::set<const CodeFile*> ruledOut;
  const auto ruleOutDraftsOf = [&](const JavaOutline& outline) {
    for (const std::string& name : outline.types) {
      if (const auto type = types.extract(outline.qualified(name))) {
        ruledOut.insert(type.mapped().files.begin(), type.mapped().files.end());
      }
    }
  };
  ruleOutDraftsOf(mainOutline);
  for (size_t next = 0; next < selection.items.size() && !selection.isOverLimit(); ++next) {
    const CodeFile& user = *selection.items[next].file;
    const JavaMentions mentions(user, outlines.at(&user));
    std::vector<JavaType> wanted;
    for (const auto& [qualified, type] : types) {
      if (mentions.mayMean(type.package, type.name)) wanted.push_back(type);
    }
    for (JavaType& type : wanted) {
      std::erase_if(type.files, [&](const CodeFile* file) { return ruledOut.contains(file); });
      if (type.files.empty()) continue;
      const CodeFile* best = std::ranges::min(
          type.files, {}, [&](const CodeFile* file) { return closeness(*file, user, type.name); });
      selection.add(best, nameForJavac(outlines.at(best), type.name));
      ruleOutDraftsOf(outlines.at(best));
    }
  }
  return selection;
}

}  // namespace hangjury
