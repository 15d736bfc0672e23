#pragma once

#include <string_view>

#include "properties/engine/catalog.h"

namespace hangjury {

CheckInfo reflectionCheck();

/// The words of a reflection, leaving out the questions that it answers.
size_t countAnswerWords(std::string_view text);

/// Passes a reflection that is long enough, and is blocked if its words cannot be counted. What it
/// says is for a person to judge.
Finding judgeReflection(std::string_view file, std::string_view text, size_t leastWords);

}  // namespace hangjury
