#include "harness/intake/files/file_name.h"

#include <algorithm>

#include "reference/support/nearest.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string languageOfExtension(std::string_view extension) {
  if (extension == "java") return "java";
  if (extension == "py") return "python";
  const bool cpp = isAmong(
      extension, {"h", "hpp", "hh", "hxx", "inc", "inl", "tpp", "ipp", "cpp", "cc", "cxx", "c++"});
  return cpp ? "cpp" : "";
}

/// The length of the copy mark that ends `lower`, or 0.
size_t copyMarkLength(std::string_view lower) {
  constexpr size_t kUuid = 37;
  if (lower.size() > kUuid) {
    const std::string_view tail = lower.substr(lower.size() - kUuid);
    if (tail[0] == '-' && std::ranges::count(tail, '-') == 5 &&
        tail.find_first_not_of("0123456789abcdef-") == std::string_view::npos) {
      return kUuid;
    }
  }
  for (const std::string_view mark : {" - copy", " copy", "-copy", "_copy", " "}) {
    if (lower.ends_with(mark)) return mark.size();
  }
  const char closing = lower.ends_with(')') || lower.ends_with(']') ? lower.back() : '\0';
  const std::string_view body = lower.substr(0, lower.size() - (closing != '\0' ? 1 : 0));
  const size_t before = body.find_last_not_of("0123456789");
  if (before == std::string_view::npos || before + 1 == body.size()) return 0;
  const std::string_view openings = closing != '\0' ? "([" : "- ";
  return openings.find(body[before]) != std::string_view::npos ? lower.size() - before : 0;
}

}  // namespace

std::string_view baseName(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view folderOf(std::string_view path) {
  const size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string pathIn(std::string_view folder, std::string_view name) {
  return std::string(folder).append(folder.empty() || name.empty() ? "" : "/").append(name);
}

std::string extensionOf(std::string_view path) {
  const std::string_view name = baseName(path);
  const size_t dot = name.rfind('.');
  return dot == std::string_view::npos || dot == 0 ? "" : lowercased(trimmed(name.substr(dot + 1)));
}

std::string stemOf(std::string_view path) {
  std::string_view name = baseName(path);
  if (!extensionOf(name).empty()) name = name.substr(0, name.rfind('.'));
  if (extensionOf(name) == "tar") name = name.substr(0, name.rfind('.'));
  return std::string(name);
}

std::string shownPath(std::string_view path) { return shortened(printableLine(path), 160); }

std::string withoutCopyMarks(std::string_view stem) {
  const std::string lower = lowercased(stem);
  std::string_view rest = lower;
  while (const size_t mark = copyMarkLength(rest)) {
    if (mark == rest.size()) break;
    rest.remove_suffix(mark);
  }
  constexpr std::string_view kPrefix = "copy of ";
  const size_t start = rest.starts_with(kPrefix) ? kPrefix.size() : 0;
  return std::string(stem.substr(start, rest.size() - start));
}

bool SourceName::isHeader() const {
  return language == "cpp" && !extension.empty() && !extension.starts_with('c');
}

SourceName sourceNameOf(std::string_view path) {
  SourceName name;
  std::string rest(baseName(path));
  name.backup = rest.ends_with('~');
  if (name.backup) rest.pop_back();
  for (size_t dot = rest.rfind('.'); dot != std::string::npos && dot > 0; dot = rest.rfind('.')) {
    const std::string written = lowercased(rest.substr(dot + 1));
    const std::string extension = withoutCopyMarks(written);
    const std::string language = languageOfExtension(extension);
    if (name.language.empty() && !language.empty()) {
      name.language = language;
      name.extension = extension;
    } else if (isAmong(extension, {"bak", "orig", "old"})) {
      name.backup = true;
    } else if (extension != "txt" && (language.empty() || extension != name.extension)) {
      break;
    }
    name.copy = name.copy || extension != written;
    rest.resize(dot);
  }
  name.stem = withoutCopyMarks(rest);
  name.copy = name.copy || name.stem != rest;
  return name;
}

bool hasArchiveName(std::string_view path) {
  const std::string extension = extensionOf(path);
  // Course sites number a repeated name before its last dot: `work.tar-1.gz`.
  return isAmong(extension, {"zip", "tar", "tgz"}) ||
         (extension == "gz" && lowercased(baseName(path)).find(".tar") != std::string::npos);
}

bool hasUnsupportedArchiveName(std::string_view path) {
  return isAmong(extensionOf(path),
                 {"rar", "7z", "xz", "txz", "bz2", "tbz2", "zst", "zipx", "sitx"});
}

bool hasReflectionName(std::string_view path) {
  const std::string name = lowercased(baseName(path));
  if (hasArchiveName(name) || isAmong(extensionOf(name), {"class", "jar", "o", "pyc", "swp"})) {
    return false;
  }
  // ReflectionTest.java is code; Reflection.java may well be prose in a comment.
  if (const SourceName source = sourceNameOf(name); !source.language.empty()) {
    return source.stem == "reflection";
  }
  return name.find("reflection") != std::string::npos ||
         isAmong(lowercased(baseName(folderOf(path))), {"reflection", "reflections"});
}

bool isWrittenByTools(std::string_view path) {
  return std::ranges::any_of(split(path, '/'), [](const std::string& part) {
    return part.starts_with("._") || part.starts_with("~$") || part.starts_with(".~lock") ||
           isAmong(part,
                   {"__MACOSX", ".DS_Store",   "Thumbs.db",     "desktop.ini",   ".git",
                    ".svn",     ".hg",         "node_modules",  "site-packages", "__pycache__",
                    ".venv",    ".mypy_cache", ".pytest_cache", ".metadata",     ".gradle",
                    ".m2",      ".idea",       ".vs",           ".cache",        "CMakeFiles",
                    "_deps"});
  });
}

bool isInSideFolder(std::string_view path) {
  return std::ranges::any_of(split(folderOf(path), '/'), [](const std::string& part) {
    const std::string name = foldedName(hasArchiveName(part) ? stemOf(part) : part);
    return name.starts_with('.') || name.starts_with("cmakebuild") ||
           std::ranges::count(kSideFolders, name) > 0;
  });
}

size_t folderDistance(std::string_view from, std::string_view to) {
  const std::vector<std::string> up = split(from, '/');
  const std::vector<std::string> down = split(to, '/');
  const auto [left, right] = std::mismatch(up.begin(), up.end() - 1, down.begin(), down.end() - 1);
  return (up.end() - 1 - left) + (down.end() - 1 - right);
}

}  // namespace hangjury
