#include "harness/classroom/fixes.h"

#include <fmt/format.h>

#include <algorithm>
#include <dtl/dtl.hpp>
#include <map>
#include <set>

#include "harness/intake/files/file_name.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

/// Their bytes, by their paths within the fix.
std::map<fs::path, std::string> filesOfFix(const fs::path& fix) {
  std::map<fs::path, std::string> files;
  std::error_code missing;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(fix, missing)) {
    const std::string name = entry.path().filename();
    const bool litter = name.starts_with('.') || name.ends_with('~') || isWrittenByTools(name);
    if (entry.is_regular_file() && !litter)
      files[entry.path().lexically_relative(fix)] = readFile(entry);
  }
  return files;
}

Submission fixedSubmission(const Submission& own, const fs::path& fix,
                           const IntakeOptions& options) {
  const TemporaryFolder merged;
  std::set<fs::path> replaced;
  for (const auto& file : filesOfFix(fix)) {
    const fs::path& path = file.first;
    const auto source = std::ranges::find_if(own.sources, [&](const SourceFile& one) {
      return !one.standIn && (fs::path(one.name).filename() == path.filename() ||
                              fs::path(one.path).filename() == path.filename());
    });
    const fs::path name = source == own.sources.end() ? path : fs::path(source->name);
    writeFile(merged.path() / name, file.second);
    replaced.insert(name);
  }
  for (const SourceFile& source : own.sources) {
    if (source.standIn) continue;
    if (!replaced.contains(source.name)) writeFile(merged.path() / source.name, source.text);
    if (source.executable)
      fs::permissions(merged.path() / source.name, fs::perms::owner_exec, fs::perm_options::add);
  }
  Submission fixed = takeInUploads({{"", merged.path()}}, options);
  fixed.id = own.id;
  fixed.otherFiles.insert(fixed.otherFiles.end(), own.otherFiles.begin(), own.otherFiles.end());
  if (!fixed.reflection) fixed.reflection = own.reflection;
  return fixed;
}

std::string changedLines(const std::string& before, const std::string& after) {
  dtl::Diff<std::string> difference(splitLines(before), splitLines(after));
  difference.onHuge();
  difference.compose();
  std::string text;
  int oldLine = 0;
  int newLine = 0;
  const auto edits = difference.getSes().getSequence();
  for (const auto& [line, edit] : edits) {
    if (edit.type != dtl::SES_ADD) ++oldLine;
    if (edit.type != dtl::SES_DELETE) ++newLine;
    if (edit.type == dtl::SES_DELETE) text += fmt::format("- {:4} | {}\n", oldLine, line);
    if (edit.type == dtl::SES_ADD) text += fmt::format("+ {:4} | {}\n", newLine, line);
  }
  return text;
}

}  // namespace

std::string fixDigest(const ResultsFolder& folder, const std::string& id) {
  std::string listing;
  for (const auto& [path, bytes] : filesOfFix(folder.fix(id)))
    listing += path.string() + sha256(bytes);
  return listing.empty() ? "" : sha256(listing);
}

void applyFix(Attempt& student, IntakeOptions options, const ResultsFolder& folder) {
  const std::string fix = fixDigest(folder, student.id);
  const bool madeForOtherCode = fix == student.fix && student.fixedWork.empty();
  student.fix = fix;
  student.fixedWork.clear();
  if (fix.empty() || madeForOtherCode) return;

  const Work own = folder.readOwnWork(student);
  options.assignment = student.assignment;
  Work fixed{fixedSubmission(own.submission, folder.fix(student.id), options)};
  for (Placement place : own.placements) {
    const auto source = std::ranges::find(own.submission.sources, place.source, &SourceFile::path);
    if (source == own.submission.sources.end()) continue;
    place.source = source->name;
    fixed.placements.push_back(std::move(place));
  }
  student.fixedWork = folder.keep(fixed);
}

std::string differenceOf(const Submission& own, const Submission& fixed) {
  std::string text;
  for (const SourceFile& source : fixed.sources) {
    if (source.standIn) continue;
    const auto before = std::ranges::find(own.sources, source.name, &SourceFile::name);
    const std::string lines =
        changedLines(before == own.sources.end() ? "" : before->text, source.text);
    if (!lines.empty()) text += source.name + "\n" + lines;
  }
  return text;
}

}  // namespace hangjury
