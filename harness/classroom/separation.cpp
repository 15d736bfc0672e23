#include "harness/classroom/separation.h"

#include <fmt/format.h>

#include "reference/support/input_error.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

/// A link could lead to a student's files in a folder that is open.
bool isClosedToOthers(const fs::path& download) {
  std::error_code error;
  if ((fs::status(download, error).permissions() & fs::perms::others_all) != fs::perms::none) {
    return false;
  }
  return std::none_of(
      fs::recursive_directory_iterator(download, error), {}, [&](const fs::directory_entry& entry) {
        return entry.is_symlink() &&
               fs::proximate(entry.path(), download, error).string().starts_with("..");
      });
}

}  // namespace

void requireSeparation(const Sandbox& sandbox, const fs::path& download) {
  if (sandbox.separatesSubmissions()) return;
  const bool ownUsers = std::ranges::count(sandbox.activeLayers(), "identity") > 0;
  if (ownUsers && isClosedToOthers(download)) return;
  const std::string closing = fmt::format(
      "close the download and any copy of it to other users (chmod o-rwx {}, with no links that "
      "lead out of it), ",
      download.string());
  throw InputError(fmt::format(
      "on this machine one submission could read another's files, so nothing was graded. Either "
      "{}turn on Landlock or bubblewrap (see `hangjury doctor`), or accept the risk with "
      "--unconfined.",
      ownUsers ? closing : ""));
}

void requireSolutionOutOfReach(const Sandbox& sandbox, const Rubric& rubric) {
  if (sandbox.separatesSubmissions() || !rubric.solution || rubric.solution->files.empty()) return;
  const fs::path& place = rubric.solution->places[0];
  if (!sandbox.canReach(place.parent_path() / rubric.solution->files[0].path)) return;
  throw InputError(fmt::format(
      "on this machine a submission could read your solution, so nothing was graded. Either close "
      "it to other users (chmod o-rwx {}), or accept the risk with --unconfined.",
      place.string()));
}

void shieldResults(const Sandbox& sandbox, const fs::path& results) {
  if (sandbox.separatesSubmissions()) return;
  if (std::ranges::count(sandbox.activeLayers(), "identity") == 0) return;
  fs::permissions(results, fs::perms::others_all, fs::perm_options::remove);
}

}  // namespace hangjury
