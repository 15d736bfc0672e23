#include "harness/cli/evil/loaded_implementation.h"

#include "reference/evil/reference.h"
#include "reference/support/input_error.h"

namespace hangjury {

Rubric consoleRubric(const GradingOptions& options) {
  Rubric rubric = rubricFor(options, "evil");
  requireConsoleGame(rubric);
  return rubric;
}

LoadedImplementation::LoadedImplementation(const std::string& path, GradingFlags flags)
    : rubric_(consoleRubric(flags.grading)) {
  if (path.empty()) {
    implementation_ = makeReference(rubric_.contract);
    return;
  }
  flags.intake.assignment = rubric_.assignment;
  flags.settle();
  submission_ = takeIn(path, flags.intake);
  if (!submission_.otherCourse.empty()) throw InputError(submission_.otherCourse);
  if (submission_.status != Intake::Found) throw InputError(submission_.message);
  sandbox_.emplace(layersFromEnvironment());
  warnOfMissingLayers(*sandbox_);
  cell_.emplace(*sandbox_);
  build_ = languageNamed(submission_.language)
               .makeToolchain(*sandbox_)
               ->build(submission_, {.rubric = rubric_, .command = flags.grading.command}, *cell_);
  if (!build_.built) throw InputError(build_.message + "\n" + build_.errors);
  auto remote = std::make_unique<Remote>(*cell_, build_, submission_);
  if (remote->adapterFailure()) throw InputError(*remote->adapterFailure());
  code_ = remote->studentCode();
  implementation_ = std::move(remote);
}

}  // namespace hangjury
