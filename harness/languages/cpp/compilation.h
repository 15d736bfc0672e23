#pragma once

#include "harness/languages/cpp/gcc.h"
#include "harness/languages/cpp/outline.h"
#include "harness/languages/language.h"

namespace hangjury {

/// Where in its cell a submission's program is left.
constexpr std::string_view kCppProgram = ".hangjury/program";

/// Compiles and links a submission in `seconds` in all, and says in `build` how that went.
void compileCpp(const Gcc& gcc, const Submission& submission, const Api& api,
                const CppOutline& outline, Cell& cell, double seconds, Build& build);

}  // namespace hangjury
