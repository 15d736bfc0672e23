#include "harness/grading/watcher.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "reference/support/input_error.h"

namespace hangjury {
namespace {

/// Between looks at the files. A large folder is looked at less often, to spare the processor.
constexpr std::chrono::steady_clock::duration kShortestPause = std::chrono::milliseconds(10);
constexpr int kPausePerLook = 20;
constexpr auto kTimeToSave = std::chrono::milliseconds(50);

/// All of a submission that a scorecard depends on.
std::string fingerprintOf(const Submission& submission) {
  std::string paths;
  for (const SourceFile& source : submission.sources) paths += source.path + '\n';
  return paths + submission.sha256 + submission.message +
         (submission.reflection ? submission.reflection->path + submission.reflection->text : "");
}

}  // namespace

Watcher::Watcher(Worker& worker, std::filesystem::path path, IntakeOptions intake,
                 const Submission& graded)
    : worker_(worker),
      path_(std::move(path)),
      intake_(std::move(intake)),
      graded_(fingerprintOf(graded)) {}

Watcher::Save Watcher::gradeNextSave() {
  worker_.prepareForNext();
  for (;;) {
    const auto start = std::chrono::steady_clock::now();
    std::optional<Submission> submission = look();
    if (!submission || fingerprintOf(*submission) == graded_) {
      const auto lookTook = std::chrono::steady_clock::now() - start;
      std::this_thread::sleep_for(std::max(kShortestPause, kPausePerLook * lookTook));
      continue;
    }
    Scorecard card = worker_.grade(*submission);
    // An editor may save by removing the file and then writing it, so it has to hold still.
    std::this_thread::sleep_until(start + kTimeToSave);
    const std::string seen = fingerprintOf(*submission);
    if (const std::optional<Submission> still = look(); still && fingerprintOf(*still) == seen) {
      graded_ = seen;
      return {std::move(*submission), std::move(card)};
    }
  }
}

std::optional<Submission> Watcher::look() const {
  try {
    return takeIn(path_, intake_);
  } catch (const InputError&) {
    return std::nullopt;  // It is being saved.
  }
}

}  // namespace hangjury
