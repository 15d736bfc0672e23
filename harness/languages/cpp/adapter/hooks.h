// What the adapter takes over from the C and C++ libraries and the sanitizers, to see allocations,
// threads, throws and deaths. A submission's own definition wins over a weak one.
#pragma once

#include <dlfcn.h>
#include <pthread.h>

#include <csignal>
#include <cstdlib>
#include <cstring>

#include "causes.h"
#include "player.h"

namespace hangjury_adapter {

template <typename Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

[[noreturn]] inline void die(std::string_view cause) {
  if (player != nullptr) player->reportDeath(cause);
  ::_exit(1);
}

inline void onSignal(int signal, siginfo_t* fault, void*) {
  // The stack's limit is 8 MB, and the program's arguments lie at its top.
  const auto depth = reinterpret_cast<uintptr_t>(program_invocation_name) -
                     reinterpret_cast<uintptr_t>(fault->si_addr);
  if (signal != SIGSEGV || depth < (7 << 20) || depth > (64 << 20)) die(fatalSignal(signal));
  player->recoverFromOverflow();
  die("made the program crash: it overflowed the stack");
}

inline void watchForDeaths() {
  // The first trace loads a library, which is no work for a signal handler.
  Stack().capture();
  static char spareStack[1 << 20];
  const stack_t stack{.ss_sp = spareStack, .ss_flags = 0, .ss_size = sizeof spareStack};
  ::sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
    ::sigaction(signal, &action, nullptr);
  }
  std::set_terminate([] {
    die(std::current_exception() != nullptr
            ? "made the program crash: it threw an exception where nothing can catch one"
            : "made the program crash: std::terminate was called, as for a thread never joined");
  });
  std::atexit([] { player->reportDeath(""); });
}

}  // namespace hangjury_adapter

[[gnu::weak]] void* operator new(size_t size) {
  static auto* const allocate = hangjury_adapter::original<void*(size_t)>("_Znwm");
  ++hangjury_adapter::allocations;
  // A field that is never set then has the same wrong value in every run.
  return std::memset(allocate(size), 0xBE, std::min<size_t>(size, 4096));
}

namespace std {
void __glibcxx_assert_fail(const char*, int, const char*, const char* condition) noexcept {
  hangjury_adapter::die(hangjury_adapter::brokenPrecondition(condition ? condition : ""));
}
}  // namespace std

namespace __cxxabiv1 {
extern "C" void __cxa_throw(void* exception, std::type_info* type, void (*destructor)(void*)) {
  static auto* const raise = hangjury_adapter::original<decltype(__cxa_throw)>("__cxa_throw");
  if (hangjury_adapter::player != nullptr) hangjury_adapter::player->noteThrow();
  raise(exception, type, destructor);
  __builtin_unreachable();
}
}  // namespace __cxxabiv1

extern "C" {

void __assert_fail(const char* condition, const char*, unsigned, const char*) noexcept {
  hangjury_adapter::die("failed its own assert(" + std::string(condition) + ")");
}

int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*run)(void*),
                   void* argument) noexcept {
  using hangjury_adapter::liveThreads;
  using Work = std::pair<void* (*)(void*), void*>;
  static auto* const create = hangjury_adapter::original<decltype(pthread_create)>(__func__);
  const auto counted = [](void* given) {
    const Work work = *static_cast<Work*>(given);
    delete static_cast<Work*>(given);
    void* const result = work.first(work.second);
    --liveThreads;
    return result;
  };
  ++liveThreads;
  const int error = create(thread, attributes, counted, new Work(run, argument));
  if (error != 0) --liveThreads;
  return error;
}

void __ubsan_get_current_report_data(const char** kind, const char** message, const char** file,
                                     unsigned* line, unsigned* column, char** address);

void __ubsan_on_report() {
  const char *kind, *message, *file;
  unsigned line, column;
  char* address;
  __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
  hangjury_adapter::die(hangjury_adapter::undefinedBehavior(kind));
}

#ifdef __SANITIZE_ADDRESS__
const char* __asan_get_report_description();

void __asan_on_error() {
  hangjury_adapter::die(hangjury_adapter::badMemoryUse(__asan_get_report_description()));
}
#endif
}
