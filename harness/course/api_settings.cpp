// The keys of [api]. Each is checked alone here; settle_course.cpp checks that they fit together.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/course/built_in.h"
#include "harness/course/roles.h"
#include "harness/course/rubric_settings.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

constexpr size_t kMostSuppliedFiles = 200;
constexpr size_t kLargestSuppliedFile = kMebibyte;

bool isPackageName(std::string_view name) {
  return std::ranges::all_of(split(name, '.'), isIdentifier);
}

bool isModulePath(std::string_view path) {
  return path.ends_with(".py") &&
         std::ranges::all_of(split(path.substr(0, path.size() - 3), '/'), isIdentifier);
}

/// `false` and "" take back the name that a base gave.
RubricSetting nameSetting(const char* key, std::string& name, bool (*isValid)(std::string_view),
                          const char* example) {
  return optionalKeyFor("api", key, name, [=](const TomlEntry& entry) {
    std::string given = entry.isFalse() ? "" : entry.text();
    if (given.empty() ? entry.key != "class" : isValid(given)) return given;
    entry.refuse(fmt::format("`{}` must be a name such as \"{}\", not `{}`.", key, example, given));
  });
}

std::vector<std::string> languagesIn(const TomlEntry& entry) {
  const std::vector<std::string> known(kSourceLanguages.begin(), kSourceLanguages.end());
  std::vector<std::string> languages;
  for (const TomlEntry& item : entry.items()) {
    const std::string& language = known[item.indexAmong(known)];
    if (std::ranges::count(languages, language) == 0) languages.push_back(language);
  }
  return languages;
}

Member signatureIn(const TomlEntry& item, std::string_view role) {
  const std::string text = item.text();
  try {
    return parseMember(std::string(role), text);
  } catch (const InputError& error) {
    item.refuse(error.what());
  }
}

/// What an entry binds to a role: a whole signature, or the earlier one under a new name.
Member memberIn(const TomlEntry& item, const Role& role, const Member* earlier) {
  const Member example = parseMember(std::string(role.key), role.example);
  if (isIdentifier(item.text())) {
    if (example.result.empty()) item.refuse("`construct` takes a signature; `class` renames it.");
    Member member = earlier == nullptr ? example : *earlier;
    member.name = item.text();
    return member;
  }
  Member member = signatureIn(item, role.key);
  // The one value that a guess or a question takes needs no name to tell it from others.
  const bool takesOneValue = example.parameters.size() == 1 && role.key != "start";
  if (takesOneValue && member.parameters.size() == 1) {
    member.parameters[0].name = example.parameters[0].name;
  }
  return member;
}

std::vector<std::string> signaturesOf(const Api& api, std::string_view role) {
  std::vector<std::string> signatures;
  for (const Member& member : api.members) {
    if (member.role == role) signatures.push_back(signatureOf(member));
  }
  return signatures;
}

void rebind(Api& api, std::string_view role, const std::vector<Member>& members) {
  std::erase_if(api.members, [&](const Member& member) { return member.role == role; });
  api.members.insert(api.members.end(), members.begin(), members.end());
  std::ranges::stable_sort(api.members, {}, [](const Member& member) {
    return std::ranges::find(roles(), member.role, &Role::key);
  });
}

RubricSetting roleSetting(const Role& role, Api& api) {
  const auto read = [&](const TomlEntry& entry) {
    std::vector<Member> members;
    if (!entry.isFalse()) {
      if (role.key != "construct") entry.text();  // Refuses a list.
      for (const TomlEntry& item : entry.items()) {
        members.push_back(memberIn(item, role, api.member(role.key)));
      }
    }
    rebind(api, role.key, members);
  };
  return {"api", std::string(role.key), read, [&]() -> std::string {
            const std::vector<std::string> signatures = signaturesOf(api, role.key);
            if (signatures.size() == 1) return tomlString(signatures[0]);
            return signatures.empty() ? "false" : tomlList(signatures);
          }};
}

RubricSetting alsoSetting(Api& api) {
  const auto read = [&api](const TomlEntry& entry) {
    std::vector<Member> members;
    for (const TomlEntry& item : entry.items()) members.push_back(signatureIn(item, ""));
    rebind(api, "", members);
  };
  return {"api", "also", read,
          [&api] { return api.member("") == nullptr ? "" : tomlList(signaturesOf(api, "")); }};
}

bool isSourceFile(const fs::path& path) {
  const std::vector<std::string> extensions{".java", ".py", ".h", ".hpp", ".cpp"};
  return fs::is_regular_file(path) && !path.filename().string().starts_with('.') &&
         std::ranges::count(extensions, path.extension().string()) > 0;
}

/// A file under its own name, or the sources below a folder under their paths from it.
std::vector<CourseFile> sourcesAt(const fs::path& place) {
  std::vector<CourseFile> files;
  if (isSourceFile(place)) {
    files.push_back({place.filename(), readTextFile(place, kLargestSuppliedFile)});
  } else if (fs::is_directory(place)) {
    for (const fs::path& path : fs::recursive_directory_iterator(place)) {
      if (!isSourceFile(path)) continue;
      if (files.size() == kMostSuppliedFiles) {
        throw InputError(fmt::format("a folder may supply {} files.", kMostSuppliedFiles));
      }
      files.push_back({path.lexically_relative(place), readTextFile(path, kLargestSuppliedFile)});
    }
  }
  if (files.empty()) throw InputError(place.string() + " holds no Java, Python or C++ source.");
  return files;
}

/// A later item replaces an earlier one's file of the same path.
RubricSetting suppliedSetting(Rubric& rubric) {
  return optionalKeyFor("api", "supplied", rubric.suppliedFrom, [&rubric](const TomlEntry& entry) {
    std::map<std::string, std::string> texts;
    std::vector<std::string> places;
    for (const TomlEntry& item : entry.items()) {
      std::vector<CourseFile> files = builtInSuppliedFiles(item.text());
      places.push_back(files.empty() ? item.path().string() : item.text());
      try {
        if (files.empty()) files = sourcesAt(places.back());
      } catch (const std::runtime_error& error) {
        item.refuse(error.what());
      }
      for (const auto& [path, text] : files) texts[path] = text;
    }
    rubric.api.supplied.clear();
    for (const auto& [path, text] : texts) rubric.api.supplied.push_back({path, text});
    return places;
  });
}

}  // namespace

std::vector<RubricSetting> apiSettings(Rubric& rubric) {
  Api& api = rubric.api;
  std::vector<RubricSetting> settings{
      nameSetting("class", api.className, isIdentifier, "WordGame"),
      nameSetting("package", api.package, isPackageName, "games.words"),
      nameSetting("implements", api.implements, isIdentifier, "Game"),
      nameSetting("module", api.module, isModulePath, "games/word_game.py"),
      optionalKeyFor("api", "languages", api.languages, languagesIn),
      suppliedSetting(rubric),
  };
  for (const Role& role : roles()) settings.push_back(roleSetting(role, api));
  settings.push_back(alsoSetting(api));
  return settings;
}

}  // namespace hangjury
