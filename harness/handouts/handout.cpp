#include "harness/handouts/handout.h"

#include <fmt/format.h>

#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"

namespace hangjury {
namespace fs = std::filesystem;

std::string filledIn(std::string_view text, const Blanks& blanks) {
  std::string filled;
  for (size_t start = text.find('@'); start != text.npos; start = text.find('@')) {
    const size_t end = text.find('@', start + 1);
    if (end == text.npos) break;
    const auto blank = blanks.find(std::string(text.substr(start + 1, end - start - 1)));
    if (blank == blanks.end()) {
      filled += text.substr(0, end);
      text.remove_prefix(end);
    } else {
      filled.append(text.substr(0, start)) += blank->second;
      text.remove_prefix(end + 1);
    }
  }
  return filled.append(text);
}

Handout placedIn(const std::string& folder, Handout handout) {
  for (HandoutFile& file : handout) file.path = folder + "/" + file.path;
  return handout;
}

void writeNewFiles(const Handout& handout, const fs::path& folder) {
  for (const HandoutFile& file : handout) {
    std::error_code ignored;
    for (fs::path part = file.path; !part.empty(); part = part.parent_path()) {
      const fs::path path = (folder / part).lexically_normal();
      const bool isUsableFolder = part != file.path && fs::is_directory(path, ignored);
      if (isUsableFolder || !fs::exists(fs::symlink_status(path, ignored))) continue;
      throw InputError(fmt::format(
          "{} already exists, so nothing was written. Move it away, or choose another folder.",
          printableLine(path.string())));
    }
  }
  writeFiles(handout, folder);
}

void writeFiles(const Handout& handout, const fs::path& folder) {
  constexpr auto kExecutable = static_cast<fs::perms>(0111);
  for (const HandoutFile& file : handout) {
    const fs::path path = folder / file.path;
    try {
      writeFile(path, file.bytes);
      if (file.executable) fs::permissions(path, kExecutable, fs::perm_options::add);
    } catch (const std::system_error& error) {
      throw InputError(
          fmt::format("cannot write {}: {}", printableLine(path.string()), error.code().message()));
    }
  }
}

}  // namespace hangjury
