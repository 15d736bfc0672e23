#include "harness/cli/opponent.h"

#include "reference/evil/reference.h"
#include "reference/support/input_error.h"

namespace hangjury {

Opponent::Opponent(const std::string& path, GradingFlags flags)
    : rubric_(rubricFor(flags.grading, "evil")) {
  if (path.empty()) {
    implementation_ = makeReference(rubric_.contract);
    return;
  }
  flags.intake.assignment = "evil";
  flags.settle();
  submission_ = takeIn(path, flags.intake);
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
