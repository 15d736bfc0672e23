#include "harness/cli/evil/loaded_implementation.h"

#include "reference/evil/reference.h"
#include "reference/support/input_error.h"

namespace hangjury {

LoadedImplementation::LoadedImplementation(const std::string& path, GradingFlags flags)
    : rubric_(rubricFor(flags.grading, "evil")) {
  requireConsoleGame(rubric_);
  if (!path.empty() || rubric_.ownRule.isSet()) {
    warnOfMissingLayers(sandbox_.emplace(layersFromEnvironment()));
  }
  if (rubric_.ownRule.isSet()) {
    flags.grading.mayLackSolution &= !path.empty();
    rubric_ = GradingSetup(flags.grading, "evil", *sandbox_).rubric;
  }
  if (path.empty()) {
    implementation_ = makeReference(rubric_.rules());
    return;
  }
  flags.intake.assignment = rubric_.assignment;
  flags.settle();
  submission_ = takeIn(path, flags.intake);
  if (!submission_.otherCourse.empty()) throw InputError(submission_.otherCourse);
  if (submission_.status != Intake::Found) throw InputError(submission_.message);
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
