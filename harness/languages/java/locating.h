#pragma once

#include <vector>

#include "harness/languages/java/java_compiler.h"

namespace hangjury {

/// Java's `Build::propose`. See compiler/LocateRequest.java.
Proposals proposeInJava(JavaCompiler& compiler, const Submission& submission, const Rubric& rubric,
                        int release, Cell& cell);

/// Java's `Build::linesTiedToSignatures`.
std::vector<Location> linesTiedToSignatures(JavaCompiler& compiler, const Submission& submission,
                                            const Rubric& rubric, int release);

}  // namespace hangjury
