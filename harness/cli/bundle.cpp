#include <algorithm>

#include "harness/cli/course_flags.h"
#include "harness/cli/terminal.h"
#include "harness/handouts/platforms.h"
#include "harness/handouts/starter.h"

namespace hangjury {
namespace {

class BundleCommand : public Subcommand {
 public:
  About about() const override {
    return {"bundle", "Write the upload for Gradescope, PrairieLearn or Autolab",
            "It holds this program, the rubric, and the rubric's transcripts and dictionaries.\n\n"
            "Example:\n"
            "  hangjury bundle gradescope --rubric course.toml --language java"};
  }

  std::vector<Option> options() override {
    std::vector<std::string> names;
    for (const Platform& platform : platforms()) names.push_back(platform.name);
    std::vector<Option> all{
        {"PLATFORM", "PLATFORM", "Where it will run", into(platform_), names, false, true},
        {"-o,--output", "PATH", "Default: gradescope.zip, or a folder named after the platform",
         into(output_)},
        {"--language", "NAME", "Accept only this language", into(language_), starterLanguages()},
        {"--time-limit", "SECONDS", "The platform's limit (default: 600 on Gradescope, else 180)",
         [this](const std::string& text) {
           timeLimit_ = static_cast<int>(wholeNumber("--time-limit", text, 30, 2400));
         }}};
    std::ranges::copy(course_.options(), std::back_inserter(all));
    return all;
  }

  int run() override {
    const Platform& platform = *std::ranges::find(platforms(), platform_, &Platform::name);
    if (output_.empty()) output_ = platform.defaultOutput;
    const Syllabus syllabus = course_.syllabus();
    const std::string advice = platform.write({syllabus, runningStaticProgram(), language_,
                                               timeLimit_.value_or(platform.defaultTimeLimit)},
                                              output_);
    tell("wrote " + output_);
    print(advice + "\n");
    return kPassed;
  }

 private:
  std::string platform_;
  std::string output_;
  std::string language_;
  std::optional<int> timeLimit_;
  CourseFlags course_;
};

}  // namespace

std::unique_ptr<Subcommand> bundleCommand() { return std::make_unique<BundleCommand>(); }

}  // namespace hangjury
