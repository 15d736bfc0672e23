#include <dlfcn.h>

#include <cstdlib>
#include <new>

#include "harness/conformance/verdicts.h"

namespace hangjury {
namespace {

// Global, because `operator new` takes no argument of ours.
thread_local size_t allocationCount = 0;

}  // namespace

size_t allocationsSoFar() { return allocationCount; }

}  // namespace hangjury

/// Counts, and leaves the work to the library's or a sanitizer's own, so `delete` still matches.
[[gnu::weak]] void* operator new(size_t size) {  // NOLINT(misc-new-delete-overloads)
  static auto* const original = reinterpret_cast<void* (*)(size_t)>(::dlsym(RTLD_NEXT, "_Znwm"));
  ++hangjury::allocationCount;
  // A static program has no other.
  void* const memory = original != nullptr ? original(size) : std::malloc(size == 0 ? 1 : size);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
