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

/// C++'s `Build::propose`. The edited copy takes the place of the program.
Proposals compileEditedCpp(const Gcc& gcc, const Submission& submission, const Api& api,
                           const CppOutline& outline, Cell& cell, double seconds);

}  // namespace hangjury
