#include "harness/classroom/slurm.h"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <map>
#include <set>
#include <thread>

#include "harness/sandbox/host_command.h"
#include "reference/support/disk.h"
#include "reference/support/embedded.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace fs = std::filesystem;

EmbeddedFiles classFiles();

namespace {

constexpr size_t kStudentsPerTask = 25;
constexpr size_t kLargestArray = 1000;  // Slurm's default MaxArraySize.
constexpr int kFruitlessRounds = 3;
constexpr double kLongestPollSeconds = 10;
constexpr double kControllerPatienceSeconds = 600;

/// Notes the signals that ask to stop, so that the job can be cancelled first. Blocking them would
/// not do, since any thread may get one.
class StopRequests {
 public:
  StopRequests() {
    received_ = 0;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
      before_[signal] = std::signal(signal, [](int number) { received_ = number; });
    // Under nohup a closed terminal is no request to stop.
    if (before_[SIGHUP] == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
  }
  StopRequests(const StopRequests&) = delete;
  StopRequests& operator=(const StopRequests&) = delete;
  ~StopRequests() {
    for (const auto& [signal, handler] : before_) std::signal(signal, handler);
  }

  /// The signal that has come by the end of that time, or 0.
  int wait(double seconds) const {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    while (received_ == 0 && std::chrono::steady_clock::now() < end)
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    return received_;
  }

 private:
  static inline std::atomic<int> received_;
  std::map<int, sighandler_t> before_;
};

/// A submitted job array, cancelled unless it was seen to end.
class JobArray {
 public:
  explicit JobArray(const std::vector<std::string>& sbatch) {
    const HostCommandResult result = runHostCommand(sbatch);
    // Warnings may come before "ID" or "ID;CLUSTER".
    for (const std::string& line : splitLines(result.output)) {
      const std::vector<std::string> parts = split(line, ';');
      if (!isNumber(parts[0])) continue;
      id_ = parts[0];
      if (parts.size() > 1) cluster_ = parts[1];
    }
    if (!result.succeeded || id_.empty()) {
      throw InputError(fmt::format("sbatch refused the job: {}", trimmed(result.output)));
    }
  }
  JobArray(const JobArray&) = delete;
  JobArray& operator=(const JobArray&) = delete;
  ~JobArray() {
    try {
      if (!ended_) ask({"scancel", id_});
    } catch (const std::exception&) {
      // Its tasks stop by themselves once their plan is gone.
    }
  }

  const std::string& id() const { return id_; }

  /// `waited` is the time since the last call. A controller may be silent for a while.
  bool hasEnded(double waited) {
    const HostCommandResult result = ask({"squeue", "--noheader", "--format=task %i", "-j", id_});
    const bool forgotten = result.output.find("Invalid job id") != std::string::npos;
    silence_ = result.succeeded || forgotten ? 0 : silence_ + waited;
    if (silence_ > kControllerPatienceSeconds) {
      throw std::runtime_error("squeue keeps failing: " + result.output);
    }
    ended_ = forgotten || (result.succeeded && result.output.find("task ") == std::string::npos);
    return ended_;
  }

 private:
  HostCommandResult ask(std::vector<std::string> command) const {
    if (!cluster_.empty()) command.push_back("--clusters=" + cluster_);
    return runHostCommand(std::move(command));
  }

  std::string id_;
  std::string cluster_;
  double silence_ = 0;
  bool ended_ = false;
};

std::set<std::string> idsDoneIn(const fs::path& planFolder) {
  std::set<std::string> ids;
  for (const auto& entry : fs::directory_iterator(planFolder / "done")) {
    if (!entry.path().filename().string().starts_with('.')) ids.insert(entry.path().filename());
  }
  return ids;
}

/// Writes what the tasks need, and returns the command that submits them.
std::vector<std::string> planArray(const Students& students, const fs::path& planFolder,
                                   const SlurmOptions& options) {
  const size_t wanted =
      options.tasks > 0 ? options.tasks : (students.size() - 1) / kStudentsPerTask + 1;
  SlurmPlan plan;
  plan.shares.resize(std::min({wanted, students.size(), kLargestArray}));
  for (size_t i = 0; i < students.size(); ++i) {
    plan.shares[i % plan.shares.size()].push_back(students[i]->id);
  }
  writeFile(planFolder / "plan.json", encodeRecord(plan));
  writeFile(planFolder / "task.sh", embedded(classFiles(), "slurm_task.sh"));
  fs::create_directory(planFolder / "done");
  // The nodes may not see this program where it is, and it may be rebuilt while tasks wait.
  fs::path program = planFolder / "hangjury";
  fs::copy_file("/proc/self/exe", program);
  if (access(program.c_str(), X_OK) != 0) program = fs::read_symlink("/proc/self/exe");

  std::vector<std::string> command{
      "sbatch", "--job-name=hangjury",
      "--output=" + replaceAll(planFolder.string(), "%", "%%") + "/%a.log"};
  std::ranges::copy(options.sbatch, std::back_inserter(command));
  command.insert(command.end(), {"--parsable", fmt::format("--array=0-{}", plan.shares.size() - 1),
                                 planFolder / "task.sh", program});
  std::ranges::copy(options.taskArguments, std::back_inserter(command));
  command.push_back(planFolder);
  return command;
}

/// What one of the tasks said, if any did.
std::string taskComplaint(const fs::path& planFolder) {
  for (const auto& entry : fs::directory_iterator(planFolder)) {
    if (entry.path().extension() != ".log" || entry.file_size() == 0) continue;
    return " A task said: " + shortened(printable(trimmed(readFile(entry.path()))), 600);
  }
  return "";
}

size_t slurmNumber(const char* variable, size_t otherwise) {
  const char* text = std::getenv(variable);
  return text == nullptr ? otherwise : std::strtoul(text, nullptr, 10);
}

}  // namespace

int gradeOnSlurm(const Students& students, const ResultsFolder& folder,
                 const SlurmOptions& options) {
  const StopRequests stopRequests;
  fs::create_directories(folder.slurm());
  Students left = students;
  for (int fruitless = 0; !left.empty() && fruitless < kFruitlessRounds;) {
    const TemporaryFolder plan(fs::absolute(folder.slurm()));
    JobArray job(planArray(left, plan.path(), options));
    options.tell(
        fmt::format("submitted Slurm job {} for {}", job.id(), counted(left.size(), "submission")));
    double pause = 0.2;
    do {
      pause = std::min(pause * 1.1, kLongestPollSeconds);
      if (const int signal = stopRequests.wait(pause)) {
        options.tell("cancelling Slurm job " + job.id());
        return signal;
      }
      options.progress(students.size() - left.size() + idsDoneIn(plan.path()).size());
    } while (!job.hasEnded(pause));

    const std::set<std::string> done = idsDoneIn(plan.path());
    std::erase_if(left, [&](const Attempt* student) { return done.contains(student->id); });
    fruitless = done.empty() ? fruitless + 1 : 0;
    if (left.empty()) break;
    options.tell(fmt::format(
        "Slurm job {} left {} undone; {}.{}", job.id(), counted(left.size(), "submission"),
        fruitless < kFruitlessRounds ? "resubmitting"
                                     : "giving up (can the nodes see the results folder?)",
        taskComplaint(plan.path())));
  }
  return stopRequests.wait(0);
}

void runSlurmTask(const fs::path& planFolder, const ClassRecord& record,
                  const ResultsFolder& folder, Grader& grader) {
  const auto plan = decodeRecord<SlurmPlan>(readFile(planFolder / "plan.json"));
  const size_t task = slurmNumber("SLURM_ARRAY_TASK_ID", plan.shares.size());
  if (task >= plan.shares.size()) {
    throw InputError("--slurm-task is only for the tasks that --slurm starts");
  }
  const std::set<std::string> share(plan.shares[task].begin(), plan.shares[task].end());
  Students students;
  for (const Attempt& student : record.students) {
    if (share.contains(student.id) && !fs::exists(planFolder / "done" / student.id)) {
      students.push_back(&student);
    }
  }
  const size_t jobs = std::max<size_t>(1, slurmNumber("SLURM_CPUS_PER_TASK", 1));
  gradeStudents(students, record, folder, grader, jobs, [&](const Attempt& student) {
    if (!fs::exists(planFolder / "plan.json")) throw InputError("the run has ended");
    writeFile(planFolder / "done" / student.id, "");
  });
}

}  // namespace hangjury
