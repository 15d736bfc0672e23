// The program that the tests confine: `probe ACTION [ARGUMENT]` exits with 0 if the action worked.
// Each is bounded in size and time, and aims only at what the test made, so is harmless unconfined.

#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string>

namespace {

constexpr unsigned kLifeSeconds = 20;
constexpr size_t kMegabyte = 1 << 20;
constexpr int kRequests = 3, kReplies = 4;

struct Argument {
  const char* text;
  int number;
};

bool say(int descriptor, const std::string& text) {
  return write(descriptor, text.data(), text.size()) == static_cast<ssize_t>(text.size());
}

bool linger() { return sleep(kLifeSeconds) == 0; }

bool spin(int milliseconds) {
  while (clock() < milliseconds * (CLOCKS_PER_SEC / 1000)) continue;
  return true;
}

template <typename Action>
bool inChild(Action action) {
  const pid_t child = fork();
  if (child == 0) _exit(action() ? 0 : 1);
  int status = 1;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

bool connectTo(Argument port) {
  const sockaddr_in address{AF_INET, htons(port.number), {htonl(INADDR_LOOPBACK)}, {}};
  return connect(socket(AF_INET, SOCK_STREAM, 0), reinterpret_cast<const sockaddr*>(&address),
                 sizeof address) == 0;
}

bool startThreads(Argument count) {
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, kMegabyte / 4);
  for (int started = 0; started < count.number; ++started) {
    pthread_t thread;
    const auto body = [](void* nothing) { return linger() ? nothing : nullptr; };
    if (pthread_create(&thread, &small, body, nullptr) != 0) return false;
  }
  return true;
}

bool takeMemory(Argument megabytes) {
  void* memory = mmap(nullptr, megabytes.number * kMegabyte, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
  return memory != MAP_FAILED;
}

bool makeFiles(int count, size_t bytes) {
  for (int index = 0; index < count; ++index) {
    const int file = creat(std::to_string(index).c_str(), 0600);
    if (!say(file, std::string(bytes, 'x'))) return false;
    close(file);
  }
  return true;
}

bool holdRemovedFiles(Argument count) {
  for (int index = 0; index < count.number; ++index) {
    const int file = creat("gone", 0600);
    if (unlink("gone") != 0 || !say(file, std::string(kMegabyte / 2, 'x'))) return false;
  }
  return linger();
}

bool nestFolders(Argument depth) {
  for (int level = 0; level < depth.number; ++level) {
    if (mkdir("deeper", 0700) != 0 || chdir("deeper") != 0) return false;
  }
  return mkdir("locked", 0) == 0;
}

bool echo(int from, int to) {
  char buffer[4096];
  for (ssize_t count; (count = read(from, buffer, sizeof buffer)) > 0;) {
    if (!say(to, std::string(buffer, count))) return false;
  }
  return true;
}

bool flood(int descriptor, int megabytes) {
  const std::string block(kMegabyte, 'x');
  while (megabytes-- > 0) say(descriptor, block);
  return true;
}

bool listDescriptors(Argument) {
  for (int number = 0; number < 1024; ++number) {
    if (fcntl(number, F_GETFD) >= 0) printf("%d ", number);
  }
  return true;
}

bool leaveChild(Argument) {
  const pid_t child = fork();
  if (child == 0) _exit(linger());
  return child > 0 && say(kReplies, "started") && linger();
}

// Sets another process's priority and processors to what they are already.
bool keepPriority(Argument pid) {
  return setpriority(PRIO_PROCESS, pid.number, getpriority(PRIO_PROCESS, pid.number)) == 0;
}

bool keepAffinity(Argument pid) {
  cpu_set_t set;
  return sched_getaffinity(pid.number, sizeof set, &set) == 0 &&
         sched_setaffinity(pid.number, sizeof set, &set) == 0;
}

// For calls given arguments that make them fail harmlessly once the kernel has them.
bool reachedKernel(long result) { return result >= 0 || errno != EPERM; }

const struct {
  const char* name;
  bool (*perform)(Argument);
} kActions[] = {
    {"read", [](Argument path) { return open(path.text, O_RDONLY) >= 0; }},
    {"write", [](Argument path) { return say(open(path.text, O_WRONLY | O_CREAT, 0600), "x"); }},
    {"truncate", [](Argument path) { return open(path.text, O_RDONLY | O_TRUNC) >= 0; }},
    {"remove", [](Argument path) { return unlink(path.text) == 0; }},
    {"chmod", [](Argument path) { return chmod(path.text, 0777) == 0; }},
    {"chown", [](Argument path) { return chown(path.text, getuid(), getgid()) == 0; }},
    {"touch", [](Argument path) { return utimensat(AT_FDCWD, path.text, nullptr, 0) == 0; }},
    {"xattr", [](Argument path) { return reachedKernel(removexattr(path.text, "user.probe")); }},
    {"link", [](Argument path) { return symlink(path.text, "link") == 0; }},
    {"connect", connectTo},
    {"socket", [](Argument) { return socket(AF_UNIX, SOCK_STREAM, 0) >= 0; }},
    {"fork", [](Argument) { return inChild([] { return true; }); }},
    {"setsid", [](Argument) { return inChild([] { return setsid() > 0; }); }},
    {"setpgid", [](Argument) { return inChild([] { return setpgid(0, 0) == 0; }); }},
    {"signal", [](Argument pid) { return kill(pid.number, 0) == 0; }},
    {"setown", [](Argument pid) { return fcntl(kRequests, F_SETOWN, pid.number) == 0; }},
    {"prlimit", [](Argument pid) { return prlimit(pid.number, RLIMIT_AS, nullptr, nullptr) == 0; }},
    {"priority", keepPriority},
    {"affinity", keepAffinity},
    {"ptrace", [](Argument) { return reachedKernel(ptrace(PTRACE_CONT, getpid(), 0, 0)); }},
    {"type", [](Argument) { return reachedKernel(ioctl(kRequests, TIOCSTI, "x")); }},
    // TCGETS2, whose structure cannot be declared beside the C library's.
    {"isatty",
     [](Argument) { return reachedKernel(ioctl(kRequests, _IOR('T', 0x2A, char[44]), 0)); }},
    {"drain", [](Argument) { return reachedKernel(ioctl(kRequests, TCSBRK, 1)); }},
    {"memfd", [](Argument) { return memfd_create("probe", 0) >= 0; }},
    {"shm", [](Argument) { return reachedKernel(shmget(IPC_PRIVATE, 0, 0600)); }},
    {"share",
     [](Argument) { return mmap(nullptr, 1, 0, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED; }},
    {"outlive", [](Argument) { return prctl(PR_SET_PDEATHSIG, 0) == 0; }},
    {"threads", startThreads},
    {"hold-threads", [](Argument count) { return startThreads(count), linger(); }},
    {"memory", takeMemory},
    {"hold-memory", [](Argument megabytes) { return takeMemory(megabytes) && linger(); }},
    {"big-file", [](Argument megabytes) { return makeFiles(1, megabytes.number * kMegabyte); }},
    {"half-megabyte-files", [](Argument count) { return makeFiles(count.number, kMegabyte / 2); }},
    {"empty-files", [](Argument count) { return makeFiles(count.number, 0); }},
    {"removed-files", holdRemovedFiles},
    {"nest", nestFolders},
    {"spin", [](Argument milliseconds) { return spin(milliseconds.number); }},
    {"spin-in-child", [](Argument time) { return inChild([=] { return spin(time.number); }); }},
    {"sleep", [](Argument) { return linger(); }},
    {"leave-child", leaveChild},
    {"echo", [](Argument) { return echo(kRequests, kReplies); }},
    {"prompt-slowly", [](Argument) { return usleep(30'000) == 0 && say(1, "? ") && echo(0, 1); }},
    {"flood-output", [](Argument size) { return flood(1, size.number) && say(kReplies, "done"); }},
    {"flood-replies", [](Argument size) { return flood(kReplies, size.number) && linger(); }},
    {"descriptors", listDescriptors},
    {"user", [](Argument) { return printf("%u", getuid()) > 0; }},
    {"raise", [](Argument signal) { return raise(signal.number) == 0; }},
};

}  // namespace

int main(int count, char** arguments) {
  alarm(kLifeSeconds);
  const char* text = count > 2 ? arguments[2] : "";
  for (const auto& action : kActions) {
    if (count > 1 && strcmp(arguments[1], action.name) == 0) {
      return action.perform({text, static_cast<int>(strtol(text, nullptr, 10))}) ? 0 : 1;
    }
  }
  return 2;
}
