#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/intake/code/class_search.h"
#include "harness/intake/code/code_file.h"
#include "harness/intake/files/file_content.h"
#include "reference/support/nearest.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace {

bool anyFileIsNamedAfter(const std::vector<SourceFile>& sources, std::string_view className) {
  return std::ranges::any_of(sources, [&](const SourceFile& source) {
    return foldedName(baseName(source.name)).find(foldedName(className)) != std::string::npos;
  });
}

/// An archive can hold one path twice, or use it for both a file and a folder.
bool isTaken(std::string_view path, const std::set<std::string_view>& taken) {
  for (; !path.empty(); path = folderOf(path)) {
    if (taken.contains(path)) return true;
  }
  return false;
}

}  // namespace

void takeCommandSources(std::span<const HandedFile> files, ExpectedGames games,
                        Submission& submission) {
  std::set<std::string_view> taken;
  for (const HandedFile& file : files) {
    // A reflection is not part of the work that `sha256` stands for.
    if (file.neighbour || hasReflectionName(file.path)) continue;
    std::string leftOut = file.unread;
    if (file.bytes) {
      if (const std::string kind = nonTextKind(*file.bytes); !kind.empty())
        leftOut = "it is " + kind;
      if (!isSafeSourceName(file.path) || isTaken(file.path, taken))
        leftOut = "its name is unusable";
    }
    if (!leftOut.empty()) {
      submission.notes.push_back(fmt::format("Left out {}: {}.", shownPath(file.path), leftOut));
    } else if (file.bytes) {
      const bool plain = isValidUtf8(*file.bytes) && file.bytes->find('\0') == std::string::npos;
      taken.insert(file.path);
      submission.sources.push_back({.path = file.path,
                                    .name = file.path,
                                    .text = plain ? *file.bytes : decodeText(*file.bytes).text,
                                    .executable = file.executable});
    }
  }
  const auto named = std::ranges::find_if(games, [&](const ExpectedWork& work) {
    return anyFileIsNamedAfter(submission.sources, work.className);
  });
  if (named != games.end()) submission.assignment = named->game;
  // The command may name a program that lies elsewhere, so even no files at all will do.
  submission.status = Intake::Found;
}

}  // namespace hangjury
