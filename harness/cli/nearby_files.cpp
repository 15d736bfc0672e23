#include "harness/cli/nearby_files.h"

#include <fmt/format.h>

#include "harness/cli/terminal.h"
#include "harness/course/rubric_file.h"
#include "harness/handouts/course_rules.h"
#include "harness/intake/files/file_name.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace fs = std::filesystem;

void adoptLocalRubric(std::string& rubric) {
  if (!rubric.empty() || !fs::exists(kCarriedRubric)) return;
  if (!rubricCommand(kCarriedRubric).empty()) {
    throw InputError(fmt::format(
        "{0} in the current folder names a command to run. If you trust it, give --rubric {0}; "
        "otherwise give --rubric default",
        kCarriedRubric));
  }
  rubric = kCarriedRubric;
  tell(fmt::format("using the rubric {} from the current folder", rubric));
}

void mentionUnusedRubric(const fs::path& folder) {
  std::error_code error;
  const fs::path rubric = (folder / kCarriedRubric).lexically_normal();
  if (!fs::exists(rubric, error)) return;
  tell(fmt::format("warning: using the default rubric; to use {}, name it with --rubric",
                   rubric.string()));
}

void mentionUnusedReflection(const fs::path& folder) {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (!entry.is_regular_file(error) || !hasReflectionName(entry.path().filename().native())) {
      continue;
    }
    tell(fmt::format(
        "warning: {} lies outside what is checked; to count it, check the folder that holds it",
        entry.path().lexically_normal().string()));
    return;
  }
}

fs::path projectAround(const fs::path& folder) {
  constexpr int kDeepestSources = 4;  // As in src/main/java/games.
  const fs::path start = fs::weakly_canonical(fs::absolute(folder));
  fs::path above = start;
  for (int depth = 0; depth < kDeepestSources; ++depth, above = above.parent_path()) {
    if (above.filename() == "src") return fs::proximate(above.parent_path());
  }
  return start == fs::current_path() ? ".." : "";
}

}  // namespace hangjury
