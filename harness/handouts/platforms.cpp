#include "harness/handouts/platforms.h"

#include <fmt/format.h>
#include <sys/auxv.h>

#include <algorithm>
#include <random>

#include "harness/course/points.h"
#include "harness/handouts/course_rules.h"
#include "harness/handouts/starter.h"
#include "harness/intake/archives/archive.h"
#include "harness/languages/junit/jars.h"
#include "harness/reports/formats.h"
#include "harness/scorecard/names.h"
#include "reference/support/disk.h"
#include "reference/support/embedded.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;

EmbeddedFiles platformFiles();

namespace {

/// Seconds by which grading stops before the platform would stop it.
constexpr int kLongestMargin = 30;

std::string packed(const Handout& handout, const std::string& extension) {
  return archiveBytes(extension, [&](ArchiveWriter& writer) {
    for (const HandoutFile& file : handout) writer.add(file.path, file.bytes, file.executable);
  });
}

std::string platformFile(const std::string& name, const Blanks& blanks = {}) {
  return filledIn(embedded(platformFiles(), name), blanks);
}

std::string expectedLanguage(const BundleOrder& order) {
  if (!order.setup.rubric.command.empty()) return "command";
  return order.language.empty() ? languagesOf(order.setup.rubric).front() : order.language;
}

std::vector<GroupPoints> pointsOnOffer(const BundleOrder& order) {
  return pointsByGroup(order.setup, expectedLanguage(order));
}

/// The result that stands unless grading replaces it.
std::string fallbackResult(const std::string& format) {
  return render(format,
                {.status = Grading::GraderError,
                 .notes = {"The grader crashed or ran out of time before it reached a verdict."}},
                {});
}

/// What every platform gets. `home` is the folder in which its image is set up.
Handout gradingKit(const BundleOrder& order, const std::string& format, const std::string& home) {
  const int margin = std::clamp(order.timeLimit / 10, 5, kLongestMargin);
  const Blanks blanks{{"HOME", home},
                      {"JAVA_RELEASE", jdkToInstall(order.setup.rubric)},
                      {"LANGUAGE", order.language},
                      {"DEADLINE", std::to_string(order.timeLimit - margin)}};
  Handout kit = carriedRules(order.setup.rubric);
  kit.insert(kit.end(), {{"hangjury", order.program, true},
                         {"setup.sh", platformFile("setup.sh", blanks), true},
                         {"grading.sh", platformFile("grading.sh", blanks)},
                         {"fallback", fallbackResult(format)}});
  if (order.setup.tests.empty()) return kit;
  int place = 0;  // On the class path, which is in the order of their names.
  for (const fs::path& jar : junitJars()) {
    kit.push_back({fmt::format("junit/{:02}-{}", ++place, jar.filename().string()), readFile(jar)});
  }
  return kit;
}

std::string writeGradescope(const BundleOrder& order, const fs::path& output) {
  if (!output.has_filename() || fs::is_directory(output)) {
    throw InputError(output.string() + " is a folder; for Gradescope, -o names the zip file");
  }
  Handout kit = gradingKit(order, "gradescope", "/autograder/source");
  kit.push_back({"run_autograder", platformFile("gradescope/run_autograder"), true});
  // Gradescope's image may have no list of time zones.
  if (const auto& late = order.setup.rubric.term.late; late && !late->timeZone.empty())
    kit.push_back({"zoneinfo/" + late->timeZone, readFile(zoneFile(late->timeZone))});
  writeFiles({{output.filename(), packed(kit, ".zip")}}, output.parent_path());
  double total = 0;
  for (const GroupPoints& group : pointsOnOffer(order)) total += group.points;
  return fmt::format("Upload it under Configure Autograder, and set the autograder's points to {}.",
                     pointsText(total));
}

std::string randomUuid() {
  std::random_device random;
  return fmt::format("{:08x}-{:04x}-4{:03x}-a{:03x}-{:04x}{:08x}", random(), random() & 0xffff,
                     random() & 0xfff, random() & 0xfff, random() & 0xffff, random());
}

std::string writePrairieLearn(const BundleOrder& order, const fs::path& output) {
  if (order.timeLimit > 600) throw InputError("PrairieLearn allows a --time-limit of 600 at most");
  const Rubric& rubric = order.setup.rubric;
  // A missing required file makes a submission invalid, so at most the class's own is required.
  std::string required;
  if (!order.language.empty()) {
    const fs::path stub = stubNames(rubric, order.language).front();
    required = fmt::format(R"(file-names="{}" )", stub.filename().string());
  }
  const Blanks blanks{{"UUID", randomUuid()},
                      {"TITLE", assignmentTitle(rubric.assignment)},
                      {"JDK", jdkToInstall(rubric)},
                      {"TIME_LIMIT", std::to_string(order.timeLimit)},
                      {"REQUIRED_FILE", required}};
  Handout question = placedIn("tests", gradingKit(order, "prairielearn", "/grade/tests"));
  question.insert(question.end(),
                  {{"tests/run_grader", platformFile("prairielearn/run_grader"), true},
                   {"info.json", platformFile("prairielearn/info.json.in", blanks)},
                   {"question.html", platformFile("prairielearn/question.html", blanks)},
                   {"Dockerfile", platformFile("prairielearn/Dockerfile", blanks)}});
  // Instructors edit the question, and its id must not change.
  writeNewFiles(question, output);
  return std::string("Put the folder under your course's questions/.") +
         (expectedLanguage(order) == "java"
              ? ""
              : " The image in info.json has only Java: build the Dockerfile, and name that one.");
}

std::string writeAutolab(const BundleOrder& order, const fs::path& output) {
  const Blanks blanks{{"NAME_MATTERS", expectedLanguage(order) == "command" ? "yes" : ""}};
  Handout kit = gradingKit(order, "autolab", "/hangjury-bundle");
  kit.insert(kit.end(), {{"run_grader", platformFile("autolab/run_grader", blanks), true},
                         {"fallback-notice", platformFile("autolab/fallback-notice")}});
  writeFiles({{"autograde.tar", packed(placedIn("hangjury-bundle", kit), ".tar")},
              {"autograde-Makefile", platformFile("autolab/autograde-Makefile")}},
             output);
  std::vector<std::string> problems;
  for (const auto& [group, points] : pointsOnOffer(order))
    problems.push_back(group + " " + pointsText(points));
  return fmt::format(
      "Upload both files under Autograder settings, and give the assessment exactly these "
      "problems: {}.",
      join(problems, ", "));
}

}  // namespace

const std::vector<Platform>& platforms() {
  static const std::vector<Platform> all{
      {"gradescope", "gradescope.zip", 600, writeGradescope},
      {"prairielearn", "prairielearn", 180, writePrairieLearn},
      {"autolab", "autolab", 180, writeAutolab},
  };
  return all;
}

int timeLimitForTests(const Rubric& rubric) {
  if (rubric.tests.sources.files.empty()) return 0;
  constexpr int kToStartAndCompile = 30;
  const Budgets& budgets = rubric.budgets;
  const double games =
      budgets.compile + budgets.smallGames + budgets.largeGames + budgets.shrinking;
  return kToStartAndCompile + static_cast<int>(games) +
         std::max(rubric.tests.totalSeconds, rubric.tests.seconds) + kLongestMargin;
}

std::string runningStaticProgram() {
  // The address of the dynamic loader, if there is one.
  if (::getauxval(AT_BASE) != 0) {
    throw InputError(
        "this hangjury needs this machine's shared libraries, so it would not run on the platform. "
        "Use a released one, or build with -DHANGJURY_STATIC=ON.");
  }
  return readFile("/proc/self/exe", 512 * kMebibyte);
}

}  // namespace hangjury
