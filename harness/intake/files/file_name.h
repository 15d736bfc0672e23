#pragma once

#include <string>
#include <string_view>

// What a path inside a submission says about its file. Paths are relative and use `/`.
namespace hangjury {

std::string_view baseName(std::string_view path);

/// Without a final slash; empty at the top.
std::string_view folderOf(std::string_view path);

/// `folder/name`, or whichever of the two is not empty.
std::string pathIn(std::string_view folder, std::string_view name);

/// In lower case and without the dot.
std::string extensionOf(std::string_view path);

/// The base name without its extension; `.tar.gz` counts as one.
std::string stemOf(std::string_view path);

/// A path as messages show it: printable, on one line and not too long.
std::string shownPath(std::string_view path);

/// Without what browsers, course sites and file managers add: `-1`, ` (2)`, ` - Copy`, a UUID.
std::string withoutCopyMarks(std::string_view stem);

/// A source file's name, read through the usual accidents, as in `Game (1).JAVA.txt`.
struct SourceName {
  std::string stem;       ///< `Game`
  std::string extension;  ///< `java`; empty if the name shows no language.
  std::string language;   ///< java, cpp, python or empty.
  bool copy = false;      ///< It had a copy mark.
  bool backup = false;    ///< An editor's backup, such as `Game.java~`.

  bool isHeader() const;
};

SourceName sourceNameOf(std::string_view path);

bool hasArchiveName(std::string_view path);

/// Whether the name is that of an archive that cannot be opened, such as a .rar.
bool hasUnsupportedArchiveName(std::string_view path);

/// Whether the name is that of a student's reflection.
bool hasReflectionName(std::string_view path);

/// Whether it is, or lies in, something that only tools write: `.git`, `__MACOSX`, `._Game.java`.
bool isWrittenByTools(std::string_view path);

/// The usual names of folders for build output and old versions, as `foldedName` gives them.
inline constexpr std::string_view kSideFolders[] = {
    "build", "target", "out",     "bin",   "dist",   "classes", "history",     "old",
    "bak",   "backup", "backups", "draft", "drafts", "starter", "startercode", "skeleton"};

/// Whether it lies in build output, an editor's history, or a folder of backups or starter code.
bool isInSideFolder(std::string_view path);

/// The steps up and down from the folder of one file to that of another.
size_t folderDistance(std::string_view from, std::string_view to);

}  // namespace hangjury
