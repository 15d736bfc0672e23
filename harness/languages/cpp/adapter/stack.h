#pragma once

#include <cxxabi.h>
#include <execinfo.h>

#include <algorithm>
#include <cstdlib>

#include "selector.h"

// Debian and Ubuntu ship it with GCC. Without it, no lines are given.
#ifdef HANGJURY_BACKTRACE
#include <backtrace.h>
#endif

// Where the program's own code ends; the linker defines both.
extern "C" const char __executable_start[], etext[];

namespace hangjury_adapter {

inline std::string demangled(const char* symbol) {
  char* const name = abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr);
  const std::string text = name != nullptr ? name : symbol;
  std::free(name);
  return text;
}

/// The calls in progress at one moment.
class Stack {
 public:
  void capture() { depth_ = ::backtrace(addresses_, kDeepest); }

  /// Keeps one of the calls that recur. Which was innermost when the stack ran out is chance.
  void keepRecursion() {
    void** const end = addresses_ + depth_;
    std::sort(addresses_, end);
    void** kept = addresses_;
    for (void** call = addresses_; call + 3 < end; ++call) {
      if (*call == call[3] && (kept == addresses_ || kept[-1] != *call)) *kept++ = *call;
    }
    depth_ = static_cast<int>(kept - addresses_);
  }

  /// Sends the frames that lie in the submission's files.
  void send([[maybe_unused]] Channel& channel) const {
#ifdef HANGJURY_BACKTRACE
    if (hangjury_edits::isTrial) return;
    const auto ignore = [](void*, const char*, int) {};
    static auto* const tables =
        ::backtrace_create_state(program_invocation_name, 0, ignore, nullptr);
    for (int i = 0; i < depth_; ++i) {
      if (addresses_[i] < __executable_start || addresses_[i] >= etext) continue;
      // A return address is that of the instruction after the call.
      const auto call = reinterpret_cast<uintptr_t>(addresses_[i]) - 1;
      ::backtrace_pcinfo(tables, call, sendFrame, ignore, &channel);
    }
#endif
  }

 private:
  static int sendFrame(void* channel, uintptr_t, const char* path, int line, const char* symbol) {
    std::string_view file = path != nullptr ? path : "";
    if (file.starts_with(kSourceRoot)) file.remove_prefix(kSourceRoot.size());
    for (const std::string_view step : {".hangjury/../", "./"}) {
      if (file.starts_with(step)) file.remove_prefix(step.size());
    }
    if (file.empty() || file.starts_with('/') || file.starts_with(".hangjury/")) return 0;
    std::string name = symbol != nullptr ? symbol : "";
    if (name.starts_with("_Z")) name = demangled(symbol);
    name = name.substr(0, name.find_first_of("([", 1));
    if (name.starts_with("_GLOBAL__")) return 0;
    if (name.starts_with("__static_init")) name = "a global's initializer";
    static_cast<Channel*>(channel)->send("frame", {file, std::to_string(line), name});
    return 0;
  }

  static constexpr int kDeepest = 64;

  /// What the compiler is told to call the submission's folder.
  static constexpr std::string_view kSourceRoot = "/submission/";

  void* addresses_[kDeepest];
  int depth_ = 0;
};

}  // namespace hangjury_adapter
