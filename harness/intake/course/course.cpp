#include "harness/intake/course/course.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "harness/intake/course/course_archive.h"
#include "harness/intake/course/layouts/layout.h"
#include "harness/intake/files/file_name.h"
#include "harness/intake/intake_limits.h"
#include "reference/support/digest.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

struct SiteLayout {
  std::string_view name;
  SortedStudents (*sort)(const DownloadListing&);
  std::string_view ownFile;  ///< The site's, which `sort` reads.
};

/// Canvas is last, because the others' names can hold two numbers in a row too.
constexpr std::array<SiteLayout, 5> kSiteLayouts{
    {{"Gradescope", sortGradescope, kGradescopeMetadata},
     {"Moodle", sortMoodle},
     {"Blackboard", sortBlackboard},
     {"Brightspace", sortBrightspace},
     {"Canvas", sortCanvas}}};

DownloadListing listDownload(const fs::path& folder, const CourseOptions& options,
                             std::vector<SetAside>& setAside) {
  DownloadListing listing;
  std::error_code error;
  for (fs::directory_iterator child(folder, error), end; !error && child != end;
       child.increment(error)) {
    std::error_code ignored;
    const DownloadEntry entry{child->path().filename(), child->path(),
                              child->is_directory(ignored)};
    const auto isEntry = [&](const fs::path& path) {
      return fs::equivalent(path, entry.location, ignored);
    };
    if (isWrittenByTools(entry.name) || std::ranges::any_of(options.excluded, isEntry)) continue;
    if (entry.folder || child->is_regular_file(ignored)) {
      listing.push_back(entry);
    } else {
      setAside.push_back({.path = entry.name, .reason = "it is a broken link or a special file"});
    }
  }
  if (error) {
    throw InputError(
        fmt::format("cannot read {}: {}", printableLine(folder.native()), error.message()));
  }
  std::ranges::sort(listing, {}, &DownloadEntry::name);
  return listing;
}

DownloadListing unplaced(DownloadListing listing, const SortedStudents& students) {
  std::set<std::string_view> placed;
  for (const SortedStudent& sorted : students) {
    for (const DownloadedFile& file : sorted.student.files) placed.insert(file.downloadedAs);
    for (const SetAside& item : sorted.setAside) placed.insert(item.path);
  }
  std::erase_if(listing, [&](const DownloadEntry& entry) { return placed.contains(entry.name); });
  return listing;
}

DownloadListing workIn(DownloadListing listing, const CourseOptions& options) {
  std::erase_if(listing, [&](auto& entry) { return !looksLikeWork(entry, options.intake.games); });
  return listing;
}

/// Such as work.zip or hw4.zip, whose name says what it holds and not whose it is.
bool isUnnamedArchive(const DownloadEntry& entry) {
  constexpr std::array<std::string_view, 13> kWords{
      "archive", "assignment", "code", "files",      "handin", "homework", "hw",
      "project", "solution",   "src",  "submission", "upload", "work"};
  std::string word = lowercased(stemOf(entry.name));
  word.erase(word.find_last_not_of("0123456789-_ ()") + 1);
  return !entry.folder && hasArchiveName(entry.name) && std::ranges::count(kWords, word) > 0;
}

/// Whether it is the outermost folder of the course's Java package or Python module.
bool isPackageFolder(const DownloadEntry& entry, const ExpectedWork& game) {
  return entry.folder && ((game.javaPackage + ".").starts_with(entry.name + ".") ||
                          game.pythonModule.starts_with(entry.name + "/"));
}

/// The only folder that could be work, unless it is plainly one student's own.
const DownloadEntry* wrapperIn(const DownloadListing& listing, const CourseOptions& options) {
  const DownloadListing work = workIn(listing, options);
  if (work.size() != 1) return nullptr;
  const DownloadEntry& only = *std::ranges::find(listing, work[0].name, &DownloadEntry::name);
  if (!only.folder) return nullptr;
  std::vector<SetAside> ignored;
  const DownloadListing inside = listDownload(only.location, options, ignored);
  const bool oneStudent = std::ranges::any_of(inside, [&](const DownloadEntry& entry) {
    return isAmong(entry.name, {"src", "sources"}) ||
           std::ranges::any_of(options.intake.games, [&](auto& game) {
             return game.isNamed(sourceNameOf(entry.name).stem) || isPackageFolder(entry, game);
           });
  });
  const DownloadListing workInside = workIn(inside, options);
  if (workInside.size() == 1 && isUnnamedArchive(workInside[0])) return nullptr;
  const bool hasOwnReflection =
      workInside.size() <= 1 && std::ranges::any_of(inside, [&](const DownloadEntry& entry) {
        return hasReflectionName(entry.name) &&
               ownerOfLooseFile(entry.name, options.intake.games).empty();
      });
  return oneStudent || hasOwnReflection || inside.empty() ? nullptr : &only;
}

/// A jar that was uploaded in place of sources is the submission. Beside them it is a library.
void openJars(Student& student, const CourseOptions& options) {
  std::vector<DownloadedFile> files;
  std::vector<DownloadedFile> jars;
  for (const DownloadedFile& file : student.files) {
    const auto& [name, location] = file.upload;
    std::error_code error;
    const bool folder = fs::is_directory(location, error);
    if (folder && ::access(location.c_str(), R_OK) != 0) return;
    std::vector<SetAside> ignored;
    for (const DownloadEntry& entry :
         folder ? listDownload(location, options, ignored) : DownloadListing{{name, location}}) {
      if (looksLikeWork(entry, options.intake.games) && !hasReflectionName(entry.name) &&
          extensionOf(entry.name) != "txt")
        return;
      if (!isArchiveFile(entry.location)) continue;
      jars.push_back({pathIn(file.downloadedAs, folder ? entry.name : ""), {"", entry.location}});
    }
    if (folder || !isArchiveFile(location)) files.push_back(file);
  }
  files.insert(files.end(), jars.begin(), jars.end());
  student.files = std::move(files);
}

/// Goes down through wrapping folders until a layout fits.
SortedStudents sortDownload(fs::path folder, const CourseOptions& options, Course& course) {
  const auto setAside = [&](const DownloadListing& entries, const std::string& reason) {
    for (const DownloadEntry& entry : entries) course.setAside.push_back({entry.name, reason});
  };
  for (size_t depth = 0;; ++depth) {
    DownloadListing listing = listDownload(folder, options, course.setAside);
    for (const SiteLayout& site : kSiteLayouts) {
      SortedStudents students = site.sort(listing);
      if (students.empty()) continue;
      DownloadListing rest = unplaced(listing, students);
      if (workIn(rest, options).size() > listing.size() - rest.size()) continue;
      std::erase_if(rest, [&](const DownloadEntry& entry) { return entry.name == site.ownFile; });
      course.layout = site.name;
      for (SortedStudent& sorted : students) openJars(sorted.student, options);
      setAside(rest, fmt::format("it is not named as {} names a student's work", site.name));
      return students;
    }
    const DownloadEntry* wrapper = wrapperIn(listing, options);
    if (wrapper == nullptr || depth == intake_limits::kFolderDepth) {
      SortedStudents students = sortPlain(listing, options.intake);
      course.layout = kPlainLayout;
      setAside(unplaced(listing, students), "it is not a student's folder, archive or source file");
      return students;
    }
    folder = wrapper->location;
    std::erase_if(listing,
                  [&](const DownloadEntry& entry) { return entry.location == folder.native(); });
    setAside(listing, "it lies outside the folder of submissions");
  }
}

/// A name that has to be changed gets a mark of what it was, so that it cannot meet another.
std::string safeStudentId(const std::string& wanted) {
  constexpr size_t kLongestId = 120;
  const bool safe =
      !wanted.empty() && wanted.size() <= kLongestId && printableLine(wanted) == wanted &&
      wanted.find_first_of("/\\:*?\"<>|") == std::string::npos && wanted.find_first_of(".- ") != 0;
  return safe ? wanted : idFrom(wanted, sha256(wanted).substr(0, 8));
}

void makePrintable(Person& person) {
  for (std::string* text :
       {&person.name, &person.siteId, &person.studentNumber, &person.login, &person.email}) {
    *text = shortened(printableLine(*text), 300);
  }
}

void enrolAll(SortedStudents students, Course& course) {
  std::set<std::string> ids;
  course.students.reserve(students.size());
  for (auto& [student, setAside] : students) {
    if (student.person.name.empty()) student.person.name = student.id;
    student.id = safeStudentId(student.id);
    const std::string mark = student.files.empty() ? "" : student.files[0].downloadedAs;
    const std::string wanted = student.id;
    while (!ids.insert(student.id).second) {
      student.id = wanted + "-" + sha256(student.id + mark).substr(0, 8);
    }
    makePrintable(student.person);
    for (Person& member : student.members) makePrintable(member);
    for (const SetAside& item : setAside)
      course.setAside.push_back({item.path, item.reason, student.id});
    course.students.push_back(std::move(student));
  }
  std::ranges::sort(course.students, {}, &Student::id);
}

void chargeLosses(const std::vector<UnpackingLoss>& losses, Course& course) {
  if (losses.empty()) return;
  std::map<std::string, Student*> owners;
  for (Student& student : course.students) {
    for (const DownloadedFile& file : student.files) owners[file.upload.location] = &student;
  }
  for (const UnpackingLoss& loss : losses) {
    Student* owner = nullptr;
    for (std::string_view path = loss.path; !path.empty() && owner == nullptr;
         path = folderOf(path)) {
      const auto found = owners.find(course.unpacked->path() / path);
      if (found != owners.end()) owner = found->second;
    }
    course.setAside.push_back({loss.path, loss.reason, owner != nullptr ? owner->id : ""});
    if (owner != nullptr && loss.refuses) {
      owner->refusal = fmt::format("{} was not unpacked: {}.", shownPath(loss.path), loss.reason);
    }
  }
}

}  // namespace

Course openCourse(const fs::path& download, const CourseOptions& options) {
  const std::string shown = printableLine(download.native());
  std::error_code error;
  fs::path folder = fs::canonical(download, error);
  if (error) throw InputError(fmt::format("cannot read {}: {}", shown, error.message()));
  Course course;
  std::vector<UnpackingLoss> losses;
  if (!fs::is_directory(folder, error)) {
    if (!fs::is_regular_file(folder, error) || !isArchiveFile(download)) {
      throw InputError(shown + " is neither a folder of submissions nor a zip or tar archive");
    }
    course.unpacked = std::make_unique<TemporaryFolder>(
        options.scratch.empty() ? fs::temp_directory_path() : options.scratch);
    folder = course.unpacked->path();
    losses = unpackCourse(download, folder);
  }
  enrolAll(sortDownload(folder, options, course), course);
  chargeLosses(losses, course);
  for (SetAside& item : course.setAside) item.path = printableLine(item.path);
  std::ranges::stable_sort(course.setAside, {}, &SetAside::path);
  if (course.students.empty()) {
    throw InputError(shown +
                     " holds no submissions: expected a course site's download, or a "
                     "folder, archive or source file for each student");
  }
  return course;
}

Submission takeIn(const Course& /*keepsTheFilesUnpacked*/, const Student& student,
                  const IntakeOptions& options) {
  std::vector<Upload> uploads;
  if (student.refusal.empty() && student.doubt.empty()) {
    for (const DownloadedFile& file : student.files) uploads.push_back(file.upload);
  }
  Submission submission = takeInUploads(uploads, options);
  submission.id = student.id;
  if (!student.refusal.empty()) {
    submission.status = Intake::Refused;
    submission.message = student.refusal;
  } else if (!student.doubt.empty()) {
    submission.status = Intake::Ambiguous;
    submission.message = student.doubt;
  }
  submission.notes.insert(submission.notes.end(), student.notes.begin(), student.notes.end());
  return submission;
}

std::string downloadedPath(const Student& student, std::string_view path) {
  std::string inWholeFolder;
  for (const DownloadedFile& file : student.files) {
    const std::string name = printableLine(file.upload.name);
    if (path == name) return file.downloadedAs;
    if (path.starts_with(name + "/"))
      return pathIn(file.downloadedAs, path.substr(name.size() + 1));
    if (name.empty()) inWholeFolder = pathIn(file.downloadedAs, path);
  }
  return inWholeFolder;
}

}  // namespace hangjury
