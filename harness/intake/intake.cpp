#include "harness/intake/intake.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "harness/intake/archives/archive.h"
#include "harness/intake/code/class_search.h"
#include "harness/intake/code/offline_checker.h"
#include "harness/intake/documents/documents.h"
#include "harness/intake/files/file_content.h"
#include "harness/intake/files/file_name.h"
#include "harness/intake/intake_limits.h"
#include "reference/support/digest.h"
#include "reference/support/encoding.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

/// `soleFile`, if any, is read whatever it is called.
Inventory inventoryFor(const IntakeOptions& options, const std::string& soleFile) {
  return Inventory([&options, soleFile](std::string_view path) {
    if (const size_t bytes = reflectionReadLimit(path)) return bytes;
    const bool wanted = options.language == "command" || path == soleFile
                            ? nonTextKindOfName(path).empty()
                            : mayHoldCode(path, options.games);
    return wanted ? intake_limits::kSourceBytes : 0;
  });
}

std::string digestOfSources(const std::vector<SourceFile>& sources) {
  std::string all;
  for (const SourceFile& source : sources) {
    all += fmt::format("{}\n{}\n{}", source.name, source.text.size(), source.text);
  }
  return sha256(all);
}

void capNotes(std::vector<std::string>& notes) {
  constexpr size_t kMostNotes = 10;
  if (notes.size() <= kMostNotes) return;
  const size_t dropped = notes.size() - (kMostNotes - 1);
  notes.resize(kMostNotes - 1);
  notes.push_back(fmt::format("{} more notes are left out.", dropped));
}

Submission submissionFrom(Inventory& inventory, const IntakeOptions& options, std::string id) {
  std::vector<ExpectedWork> games = options.games;
  if (!options.assignment.empty()) {
    std::erase_if(games, [&](const ExpectedWork& work) { return work.game != options.assignment; });
  }
  if (games.empty()) throw InputError("there is no assignment called " + options.assignment);
  Submission submission{.id = std::move(id),
                        .assignment = games.front().game,
                        .language = games.front().languages.at(0)};
  if (!options.language.empty()) submission.language = options.language;
  const auto refuse = [&](const std::string& why) {
    return Submission{.id = submission.id,
                      .status = Intake::Refused,
                      .message = why,
                      .assignment = submission.assignment,
                      .language = submission.language,
                      .reflection = submission.reflection};
  };
  if (!inventory.refusal().empty()) return refuse(inventory.refusal());

  std::vector<HandedFile> files = inventory.takeFiles();
  std::erase_if(files, [&](const HandedFile& file) { return isOfflineChecker(file, games); });
  bool certain = false;
  if (options.language == "command") {
    takeCommandSources(files, games, submission);
    certain = !submission.sources.empty();
  } else {
    certain = searchForClass(files, games, options.language, submission);
    noteOtherCourse(files, games, options.otherCourses, submission);
  }
  if (std::ranges::find(games, submission.assignment, &ExpectedWork::game)->hasReflection) {
    takeReflection(files, games, submission);
  }
  for (const HandedFile& file : files) {
    if (!file.bytes && isValidUtf8(file.path)) submission.otherFiles.push_back(file.path);
  }
  if (submission.status == Intake::Found) noteUnusedDocuments(files, games, submission);
  if (!inventory.unsearched().empty()) {
    // The real work may be in the part that could not be searched.
    if (!certain) return refuse(inventory.unsearched().front());
    submission.repaired = true;
  }
  for (const auto* remarks : {&inventory.unsearched(), &inventory.notes()}) {
    submission.notes.insert(submission.notes.end(), remarks->begin(), remarks->end());
  }
  capNotes(submission.notes);
  if (submission.status == Intake::Found) submission.sha256 = digestOfSources(submission.sources);
  return submission;
}

/// The last part of a path, also of `.` or `work/`.
std::string ownNameOf(const fs::path& path) {
  const fs::path name = (path.has_filename() ? path : path.parent_path()).filename();
  std::error_code error;
  return name == "." || name == ".." ? fs::canonical(path, error).filename() : name;
}

}  // namespace

bool isArchiveFile(const fs::path& path) {
  const std::string name = path.filename();
  if (hasArchiveName(name)) return true;
  // Word files are zips too, whatever they have been renamed to.
  const bool unnamed = sourceNameOf(name).language.empty() && extensionOf(name) != "txt" &&
                       nonTextKindOfName(name).empty();
  return (unnamed || extensionOf(name) == "jar") &&
         startsLikeArchive(readStart(path, 512).value_or(""));
}

Submission takeIn(const fs::path& fileFolderOrArchive, const IntakeOptions& options) {
  const fs::path& path = fileFolderOrArchive;
  std::error_code error;
  const bool folder = fs::is_directory(path, error);
  if (::access(path.c_str(), folder ? R_OK | X_OK : R_OK) != 0) {
    const std::string cause = std::generic_category().message(errno);
    throw InputError(fmt::format("cannot read {}: {}", printableLine(path.native()), cause));
  }
  const std::string name = ownNameOf(path);
  const bool single = !folder && !(fs::is_regular_file(path, error) && isArchiveFile(path));
  Inventory inventory = inventoryFor(options, single ? name : "");
  inventory.add(single ? name : "", path);
  if (single) {
    inventory.addNeighbours(path, [&](std::string_view neighbour) {
      return hasReflectionName(neighbour) ||
             (options.language != "command" && mayHoldCode(neighbour, options.games));
    });
  }
  return submissionFrom(inventory, options, printableLine(folder ? name : stemOf(name)));
}

Submission takeInUploads(const std::vector<Upload>& uploads, const IntakeOptions& options) {
  std::vector<std::string> work;
  for (const Upload& upload : uploads) {
    if (!hasReflectionName(upload.name)) work.push_back(upload.name);
  }
  Inventory inventory = inventoryFor(options, work.size() == 1 ? work.front() : "");
  for (const Upload& upload : uploads) inventory.add(upload.name, upload.location);
  return submissionFrom(inventory, options, "");
}

}  // namespace hangjury
