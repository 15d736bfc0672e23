// Why a call died, in words that follow the call and are the same in every run.
#pragma once

#include <csignal>
#include <span>
#include <string>
#include <string_view>

namespace hangjury_adapter {

struct Cause {
  std::string_view sign;
  std::string_view words;
};

inline std::string wordsFor(std::span<const Cause> causes, std::string_view report,
                            std::string_view otherwise) {
  for (const Cause& cause : causes) {
    if (report.find(cause.sign) != std::string_view::npos) return std::string(cause.words);
  }
  return std::string(otherwise).append(" (").append(report).append(")");
}

/// `kind` is one of UndefinedBehaviorSanitizer's.
inline std::string undefinedBehavior(std::string_view kind) {
  static constexpr Cause kCauses[] = {
      {"null", "used a null pointer, or a reference to a local variable that no longer exists"},
      {"signed-integer-overflow", "overflowed a signed integer"},
      {"divide-by-zero", "divided by zero"},
      {"shift", "shifted a number by more bits than it has, or by a negative count"},
      {"out-of-bounds", "used an index outside an array"},
      {"missing-return", "reached the end of a function without returning a value"},
      {"invalid-bool", "read a bool that was never given a value"},
      {"pointer", "used a pointer that was never set, or points at nothing"}};
  return wordsFor(kCauses, kind, "did something that C++ leaves undefined");
}

/// `kind` is one of AddressSanitizer's.
inline std::string badMemoryUse(std::string_view kind) {
  static constexpr Cause kCauses[] = {
      {"use-after-free", "used memory that had been freed, as an erased element's iterator does"},
      {"stack-use-after", "used a local variable that no longer exists"},
      {"flow", "read or wrote outside an array or object"},
      {"double-free", "freed the same memory twice"}};
  return wordsFor(kCauses, kind, "misused memory");
}

inline std::string brokenPrecondition(std::string_view condition) {
  static constexpr Cause kCauses[] = {
      {"size()", "used an index past the end of a string or vector"},
      {"empty()", "asked for an element of an empty string or container"},
      {"end()", "used the end() iterator as if it were an element"}};
  return wordsFor(kCauses, condition, "broke a rule of the standard library");
}

inline std::string_view fatalSignal(int signal) {
  switch (signal) {
    case SIGABRT:
      return "made the program crash: it was aborted, by abort() or after memory was misused";
    case SIGFPE:
      return "made the program crash: it divided by zero";
    case SIGILL:
      return "made the program crash: it ran an illegal instruction";
    default:
      return "made the program crash: it used memory that is not its own (a segmentation fault)";
  }
}

}  // namespace hangjury_adapter
