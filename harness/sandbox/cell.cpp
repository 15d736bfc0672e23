#include "harness/sandbox/cell.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "harness/sandbox/folder_tree.h"
#include "harness/sandbox/host.h"
#include "harness/sandbox/kernel.h"
#include "reference/support/disk.h"

namespace hangjury {
namespace {

void requireInsideCell(const std::filesystem::path& path) {
  const auto normal = path.lexically_normal();
  if (path.is_absolute() || !normal.has_filename() || normal == "." || *normal.begin() == "..") {
    throw SandboxError("'" + path.string() + "' does not name a file in a program's folder");
  }
}

void addTo(std::optional<FileIds>& given, const Descriptor& file) {
  struct stat status {};
  if (given && fstat(file.get(), &status) == 0) given->insert(status.st_ino);
}

// Whatever the grader's umask is.
bool handOver(const Descriptor& file, const std::optional<UserLease>& user) {
  return file && fchmod(file.get(), S_IRWXU) == 0 &&
         (!user || fchown(file.get(), user->id(), user->id()) == 0);
}

}  // namespace

Cell::Cell(const Sandbox& sandbox) : host_(*sandbox.host_) {
  if (host_.users) user_.emplace(*host_.users);
  std::string name = host_.root / "cell-XXXXXX";
  if (!mkdtemp(name.data())) couldNot("make a folder in " + host_.root.string());
  folder_ = name;
  handle_ = openFolder(AT_FDCWD, name);
  if (!handOver(handle_, user_)) couldNot("set up " + name);
}

Cell::~Cell() {
  early_.reset();
  removeFolder(folder_);
}

void Cell::write(const std::filesystem::path& relativePath, std::string_view bytes) {
  requireInsideCell(relativePath);
  const auto path = relativePath.lexically_normal();
  const std::string action = "write " + (folder_ / path).string();
  Descriptor parent = openFolder(handle_.get(), ".");
  for (const auto& step : path.parent_path()) {
    unlinkat(parent.get(), step.c_str(), 0);  // Anything in the way that is not a folder.
    mkdirat(parent.get(), step.c_str(), S_IRWXU);
    parent = openFolder(parent.get(), step);
    if (!handOver(parent, user_)) couldNot(action);
    addTo(given_, parent);
  }
  const auto name = path.filename();
  if (unlinkat(parent.get(), name.c_str(), 0) != 0 && errno == EISDIR) {
    emptyFolder(openFolder(parent.get(), name));
    unlinkat(parent.get(), name.c_str(), AT_REMOVEDIR);
  }
  const Descriptor file(
      openat(parent.get(), name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRWXU));
  if (!handOver(file, user_) || !writeAll(file.get(), bytes)) couldNot(action);
  addTo(given_, file);
}

std::optional<std::string> Cell::read(const std::filesystem::path& relativePath,
                                      size_t limit) const {
  requireInsideCell(relativePath);
  const auto path = relativePath.lexically_normal();
  Descriptor parent = openFolder(handle_.get(), ".");
  for (const auto& step : path.parent_path()) parent = openFolder(parent.get(), step);
  // Without O_NONBLOCK, a named pipe would hold us here.
  const Descriptor file(openat(parent.get(), path.filename().c_str(),
                               O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode) ||
      static_cast<size_t>(status.st_size) > limit) {
    return std::nullopt;
  }
  return readUpTo(file.get(), limit);
}

void Cell::clear() {
  given_.reset();
  if (!emptyFolder(handle_)) couldNot("empty " + folder_.string());
}

std::unique_ptr<Process> Cell::start(const Command& command) {
  std::unique_ptr<Process> process = takeEarly(command);
  if (!process) process = launch(command);
  process->send(command.firstInput);
  return process;
}

void Cell::startEarly(const Command& command) {
  early_ = takeEarly(command);
  if (!early_) early_ = launch(command);
  earlyCommand_ = command;
}

std::unique_ptr<Process> Cell::takeEarly(const Command& command) {
  std::unique_ptr<Process> early = std::move(early_);
  earlyCommand_.firstInput = command.firstInput;
  if (!early || command != earlyCommand_) return nullptr;
  early->resetAccounts();
  // It may have waited for hours, and been killed meanwhile.
  const bool isRunning = early->wait(/*untilClock=*/-1) == Process::Event::TimeUp;
  return isRunning ? std::move(early) : nullptr;
}

std::unique_ptr<Process> Cell::launch(const Command& command) {
  if (command.arguments.empty() || !command.arguments.front().starts_with('/')) {
    throw SandboxError("a command must start with the absolute path of a program");
  }
  const std::string& program = command.arguments.front();
  if (command.profile == Profile::Build) {
    given_.reset();
  } else if (given_) {
    removeAllBut(handle_, *given_);
  } else {
    given_ = filesIn(handle_);
  }
  makeFilesRunnable(handle_);
  if (user_) {
    for (const auto& path : command.readable) shareWithAllUsers(path, host_.scratch);
    shareWithAllUsers(program, host_.scratch);
  }
  if (access(program.c_str(), X_OK) != 0) couldNot("run " + program);
  return std::make_unique<Process>(
      Launch{host_, command, folder_, user_ ? std::optional(user_->id()) : std::nullopt});
}

}  // namespace hangjury
