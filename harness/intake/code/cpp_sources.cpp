#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/intake/code/sources.h"
#include "harness/intake/code/tokens.h"
#include "reference/api.h"
#include "reference/support/nearest.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string normalPath(const std::string& path) {
  return std::filesystem::path(path).lexically_normal();
}

std::set<std::string> quotedIncludes(const CodeFile& file) {
  const Tokens tokens(file.text, "cpp");
  std::set<std::string> spellings;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] != "#" || tokens[i + 1] != "include") continue;
    const std::string_view quoted = tokens[i + 2];
    if (quoted.size() > 2 && quoted.size() < 500 && quoted[0] == '"' && quoted[1] != '/') {
      spellings.emplace(quoted.substr(1, quoted.size() - 2));
    }
  }
  return spellings;
}

SourceName includedName(const std::string& spelling) {
  return sourceNameOf(replaceAll(spelling, "\\", "/"));
}

bool definesMembersOf(const CodeFile& file, const ExpectedWork& work) {
  const Tokens tokens(file.text, "cpp");
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == work.className && tokens[i + 1] == ":" && tokens[i + 2] == ":" &&
        tokens[i + 4] == "(" &&
        (tokens[i + 3] == work.className || std::ranges::count(work.members, tokens[i + 3]) > 0)) {
      return true;
    }
  }
  return false;
}

/// Whether the members have their bodies here, which leaves no work for a file of another name.
bool definesItsMembers(const CodeFile& header, const ExpectedWork& work) {
  const Tokens tokens(header.text, "cpp");
  std::map<std::string_view, bool> hasBody;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i + 1] != "(" || std::ranges::count(work.members, tokens[i]) == 0) continue;
    bool& defined = hasBody[tokens[i]];
    while (i < tokens.size() && !isAmong(tokens[i], {"{", ";"})) ++i;
    defined |= tokens[i] == "{";
  }
  return !hasBody.empty() &&
         std::ranges::all_of(hasBody, [](auto& member) { return member.second; });
}

class CppSelector {
 public:
  CppSelector(std::span<const CodeFile> files, const ExpectedWork& work) : work_(work) {
    for (const CodeFile& file : files) {
      if (file.isUsableAs("cpp")) byStem_[foldedName(file.name.stem)].push_back(&file);
    }
    selection_.className = work.className;
  }

  Selection select(const CodeFile& main) && {
    const CodeFile* header = main.name.isHeader() ? &main : headerOf(main);
    holder_ = header != nullptr ? header : &main;
    place(*holder_, classFileName(*holder_));
    if (header != nullptr) {
      const CodeFile* body = header == &main ? bodyOfClass(main) : &main;
      if (body != nullptr) place(*body, classFileName(*body));
    }
    for (size_t next = 0; next < selection_.items.size(); ++next) {
      const CodeFile* user = selection_.items[next].file;
      if (user == nullptr) continue;
      const std::string folder(folderOf(selection_.items[next].source.name));
      for (const std::string& spelling : quotedIncludes(*user)) {
        if (const CodeFile* file = resolve(spelling, *user)) {
          include(*file, normalPath(pathIn(folder, spelling)));
        }
      }
    }
    return std::move(selection_);
  }

 private:
  std::string classFileName(const CodeFile& file) const {
    const std::string snake = snakeCased(work_.className);
    const std::string stem = lowercased(file.name.stem) == snake ? snake : work_.className;
    if (!file.name.isHeader()) return stem + ".cpp";
    return stem + (file.name.extension == "hpp" ? ".hpp" : ".h");
  }

  std::vector<const CodeFile*> named(std::string_view stem) const {
    const auto files = byStem_.find(foldedName(stem));
    return files == byStem_.end() ? std::vector<const CodeFile*>() : files->second;
  }

  const CodeFile* resolve(const std::string& spelling, const CodeFile& user) const {
    const SourceName wanted = includedName(spelling);
    if (holder_ != nullptr && holder_ != &user && wanted.isHeader() && holder_->name.isHeader() &&
        isAmong(foldedName(wanted.stem),
                {foldedName(work_.className), foldedName(holder_->name.stem)})) {
      return holder_;
    }
    std::vector<const CodeFile*> files = named(wanted.stem);
    std::erase_if(files, [&](const CodeFile* file) {
      return file == &user || file->name.extension != wanted.extension;
    });
    if (files.empty()) return nullptr;
    const std::string literal = normalPath(pathIn(folderOf(user.path()), spelling));
    return std::ranges::min(files, {}, [&](const CodeFile* file) {
      return std::tuple(file->handed->supplied, file->path() != literal,
                        !file->path().ends_with("/" + spelling),
                        closeness(*file, user, wanted.stem));
    });
  }

  const CodeFile* headerOf(const CodeFile& body) const {
    if (declaresCppClass(body, work_.className)) return nullptr;
    for (const std::string& spelling : quotedIncludes(body)) {
      const CodeFile* file = resolve(spelling, body);
      if (file != nullptr && file->name.isHeader() &&
          (nameFit(*file, work_.className) != NameFit::Other ||
           declaresCppClass(*file, work_.className))) {
        return file;
      }
    }
    return nullptr;
  }

  const CodeFile* bodyOfClass(const CodeFile& header) {
    const bool complete = definesItsMembers(header, work_);
    std::multimap<std::tuple<bool, bool, NameFit, size_t>, const CodeFile*> ranked;
    for (const auto& [stem, files] : byStem_) {
      for (const CodeFile* file : files) {
        if (file->name.isHeader() || (file->isBackup && !header.isBackup)) continue;
        const bool namesake = stem == foldedName(header.name.stem);
        const NameFit fit = nameFit(*file, work_.className);
        if (!namesake && fit == NameFit::Other && (complete || !definesMembersOf(*file, work_))) {
          continue;
        }
        if (declaresCppClass(*file, work_.className)) continue;
        ranked.emplace(
            std::tuple(!namesake, file->handed->archiveDepth != header.handed->archiveDepth,
                       stemOf(file->path()) == stemOf(header.path()) ? NameFit::Exact : fit,
                       folderDistance(header.path(), file->path())),
            file);
      }
    }
    if (ranked.empty()) return nullptr;
    const auto [rank, best] = *ranked.begin();
    for (const auto& [otherRank, other] : ranked) {
      if (otherRank == rank && other->text != best->text) selection_.undecided = {best, other};
    }
    return best;
  }

  /// Puts a file deep enough that an `#include "../x.h"` in it stays inside the build folder.
  void place(const CodeFile& file, std::string name) {
    std::ptrdiff_t climb = 0;
    for (const std::string& spelling : quotedIncludes(file)) {
      if (named(includedName(spelling).stem).empty()) continue;
      climb = std::max(climb, std::ranges::count(split(normalPath(spelling), '/'), ".."));
    }
    while (std::ranges::count(name, '/') < climb) name = "src/" + name;
    selection_.add(&file, name);
  }

  void include(const CodeFile& file, const std::string& name) {
    const bool isNew = selection_.find(&file) == nullptr;
    if (isNew) place(file, name);
    Selection::Item* item = selection_.find(&file);
    if (item == nullptr) return;
    item->source.included = true;
    const std::filesystem::path placed = item->source.name;
    if (placed != name && selection_.add(nullptr, name)) {
      SourceFile& standIn = selection_.items.back().source;
      standIn.text =
          fmt::format("#include \"{}\"\n", placed.lexically_relative(folderOf(name)).string());
      standIn.included = true;
    }
    if (isNew && file.name.isHeader()) addBodyOfHelper(file, placed);
  }

  void addBodyOfHelper(const CodeFile& header, std::filesystem::path name) {
    std::vector<const CodeFile*> bodies = named(header.name.stem);
    std::erase_if(bodies, [&](const CodeFile* file) {
      return file->name.isHeader() || (file->isBackup && !header.isBackup);
    });
    if (bodies.empty()) return;
    const CodeFile* body = std::ranges::min(bodies, {}, [&](const CodeFile* file) {
      return closeness(*file, header, header.name.stem);
    });
    if (selection_.find(body) == nullptr) place(*body, name.replace_extension(".cpp"));
  }

  const ExpectedWork& work_;
  std::map<std::string, std::vector<const CodeFile*>> byStem_;
  const CodeFile* holder_ = nullptr;
  Selection selection_;
};

}  // namespace

bool declaresCppClass(const CodeFile& file, std::string_view className) {
  if (file.text.find(className) == std::string::npos) return false;
  const Tokens tokens(file.text, "cpp");
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (isAmong(tokens[i], {"class", "struct"}) && tokens[i + 1] == className &&
        isAmong(tokens[i + 2], {"{", ":", "final"}) && tokens[i + 3] != ":") {
      return true;
    }
  }
  return false;
}

Selection selectCppSources(const CodeFile& main, std::span<const CodeFile> files,
                           const ExpectedWork& work) {
  return CppSelector(files, work).select(main);
}

}  // namespace hangjury
