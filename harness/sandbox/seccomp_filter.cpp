#include "harness/sandbox/seccomp_filter.h"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <cstring>
#include <memory>

#include "harness/sandbox/kernel.h"
#include "reference/support/disk.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

// Stands for the program's own id until `bindTo`. No process id is this large.
constexpr uint32_t kOwnPid = 0x7E1F7E1F;

// The numbers of some ioctls hold its size. The kernel's header for it clashes with <termios.h>.
struct termios2 {  // NOLINT(readability-identifier-naming)
  char bytes[44];
};

class SyscallRules {
 public:
  SyscallRules() : context_(seccomp_init(SCMP_ACT_ERRNO(EPERM)), seccomp_release) {
    if (!context_) couldNot("make a system call filter");
  }

  void allow(std::string_view names) { add(SCMP_ACT_ALLOW, names, nullptr); }

  /// Allows the calls if an argument, masked, has one of the values.
  void allowIf(std::string_view names, unsigned argument, std::initializer_list<uint32_t> values,
               uint32_t mask = ~0U) {
    for (const uint32_t value : values) {
      const scmp_arg_cmp condition{argument, SCMP_CMP_MASKED_EQ, mask, value};
      add(SCMP_ACT_ALLOW, names, &condition);
    }
  }

  /// The calls do nothing, and report `error`; zero is success.
  void answer(std::string_view names, int error) { add(SCMP_ACT_ERRNO(error), names, nullptr); }

  std::string compile() const {
    const Descriptor file = memoryFile();
    check(seccomp_export_bpf(context_.get(), file.get()), "compile the system call filter");
    lseek(file.get(), 0, SEEK_SET);
    return readUpTo(file.get(), BPF_MAXINSNS * sizeof(sock_filter)).value();
  }

 private:
  static void check(int result, std::string_view action) {
    errno = -result;
    if (result < 0) couldNot(action);
  }

  void add(uint32_t action, std::string_view names, const scmp_arg_cmp* condition) {
    for (const std::string& name : splitWords(names)) {
      const int number = seccomp_syscall_resolve_name(name.c_str());
      if (number < 0 && number != __NR_SCMP_ERROR) continue;  // Another architecture's.
      check(seccomp_rule_add_array(context_.get(), action, number, condition ? 1 : 0, condition),
            "filter " + name);
    }
  }

  std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

void allowComputing(SyscallRules& rules) {
  // Memory that the limits can see. Shared anonymous memory outlives its mapping, so is left out.
  rules.allow("brk munmap mremap mprotect madvise mincore msync membarrier get_mempolicy");
  rules.allowIf("mmap", 3, {0, MAP_SHARED, MAP_ANONYMOUS}, MAP_SHARED | MAP_ANONYMOUS);
  // Threads, time and waiting.
  rules.allow(
      "futex set_robust_list set_tid_address rseq arch_prctl sched_yield exit exit_group "
      "clock_gettime clock_getres gettimeofday time nanosleep clock_nanosleep pause "
      "restart_syscall");
  // Asking about itself and the machine, as runtimes do when they start.
  rules.allow(
      "getpid getppid gettid getuid geteuid getgid getegid getresuid getresgid getgroups getpgrp "
      "getrusage times getrlimit getpriority getcpu sched_getaffinity sched_getparam "
      "sched_getscheduler sched_get_priority_min sched_get_priority_max capget uname sysinfo "
      "getrandom");
  rules.allowIf("prctl", 0, {PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE, PR_CAPBSET_READ});
  // Its own limits, within the hard ones.
  rules.allow("setrlimit");
  rules.allowIf("prlimit64", 0, {0, kOwnPid});
  // Its own signals: abort() sends one, and the JVM handles null pointers with them.
  rules.allow(
      "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait "
      "sigaltstack alarm setitimer getitimer timer_create timer_settime timer_gettime "
      "timer_delete");
  rules.allowIf("kill tgkill", 0, {kOwnPid});
}

void allowDescriptors(SyscallRules& rules) {
  rules.allow(
      "read readv pread64 preadv write writev pwrite64 pwritev lseek sendfile close dup dup2 dup3 "
      "ftruncate fsync fdatasync fadvise64");
  // Event loops, such as node's.
  rules.allow(
      "pipe pipe2 eventfd2 poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl "
      "epoll_wait epoll_pwait");
  // Java makes a pair before it opens any file channel. Without connect, a pair is only a pipe.
  rules.allowIf("socketpair", 0, {AF_UNIX});
  // Not F_SETOWN, which aims signals at others, nor locks and leases, which can hold others up.
  rules.allowIf("fcntl", 1,
                {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ});
  rules.allowIf("ioctl", 1, {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
  // A console program may ask about the terminal that it is given, and set its modes as line
  // editors do. Not TIOCSTI, which types on a terminal.
  rules.allowIf("ioctl", 1, {TCGETS, TIOCGWINSZ, TIOCGPGRP, TIOCGSID, TIOCGETD, TIOCOUTQ, TCGETA});
  rules.allowIf("ioctl", 1, {TCSETS, TCSETSW, TCSETSF, TCFLSH, TCSBRK});
  // From glibc 2.42, isatty, tcgetattr and tcsetattr use these.
  rules.allowIf("ioctl", 1, {TCGETS2, TCSETS2, TCSETSW2, TCSETSF2});
  // These have fallbacks, and fallocate could take disk space past the limit on file size.
  rules.answer("fallocate", EOPNOTSUPP);
  rules.answer("copy_file_range", ENOSYS);
}

void allowFiles(SyscallRules& rules, bool mayWrite) {
  rules.allow(
      "stat lstat fstat newfstatat statx statfs fstatfs access faccessat readlink readlinkat "
      "getdents getdents64 getcwd chdir fchdir umask");
  for (const auto& [name, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
    // Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
    rules.allowIf(name, flags, {O_RDONLY}, O_ACCMODE | O_TRUNC | (mayWrite ? 0 : O_CREAT));
    if (mayWrite) rules.allowIf(name, flags, {O_WRONLY, O_RDWR}, O_ACCMODE);
  }
  if (mayWrite) rules.allow("creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2");
  // Landlock does not guard permissions, and linkers fail unless they can set them. So they only
  // seem to, and Cell::start makes their output runnable.
  rules.answer("chmod fchmod fchmodat", 0);
}

void allowStarting(SyscallRules& rules, Profile profile) {
  // The filter is in place before the program is; and a script may hand over to an interpreter.
  rules.allow("execve wait4 waitid");
  constexpr uint32_t escapes = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                               CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
  if (profile == Profile::Build) {
    rules.allow("fork vfork");
    rules.allowIf("clone", 0, {0}, escapes);
  } else {
    rules.allowIf("clone", 0, {CLONE_THREAD}, escapes | CLONE_THREAD);
  }
}

}  // namespace

bool seccompAvailable() {
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) != 0 && errno == EFAULT;
}

SeccompFilter::SeccompFilter(Profile profile, bool mayWrite)
    // Calls from clone3 on seem not to exist, so that libraries fall back on the older ones, whose
    // arguments a filter can see. Their numbers are the same on every architecture.
    : program_{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
               BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, SYS_clone3, 0, 1),
               BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)} {
  SyscallRules rules;
  allowComputing(rules);
  allowDescriptors(rules);
  allowFiles(rules, mayWrite);
  allowStarting(rules, profile);

  const std::string compiled = rules.compile();
  const size_t start = program_.size();
  program_.resize(start + compiled.size() / sizeof(sock_filter));
  std::memcpy(program_.data() + start, compiled.data(), compiled.size());
}

void SeccompFilter::bindTo(pid_t self) {
  for (sock_filter& instruction : program_) {
    if (instruction.k == kOwnPid) instruction.k = self;
  }
}

bool SeccompFilter::install() {
  const sock_fprog program{static_cast<unsigned short>(program_.size()), program_.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

std::string_view SeccompFilter::bytes() const {
  return {reinterpret_cast<const char*>(program_.data()), program_.size() * sizeof(sock_filter)};
}

}  // namespace hangjury
