#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

/// Tokens of C++, in which an operator such as `<=` is one.
using CppCode = std::span<const std::string_view>;

/// Each token is a view of `source`. Comments and the preprocessor's lines are left out.
std::vector<std::string_view> cppTokens(std::string_view source);

/// The index of the first `token` from `first` on that is outside all brackets, or else the size.
size_t findOutsideBrackets(CppCode code, std::string_view token, size_t first = 0);

std::string onOneLine(CppCode code);

struct CppVariant {
  std::string_view kind;  ///< Of the edit.
  std::string text;
};

/// The code with one operator or constant changed. No types are known, so a few will not compile.
std::vector<CppVariant> variantsOf(CppCode code);

/// Those of a condition, which may also lose a part.
std::vector<CppVariant> variantsOfTest(CppCode test);

}  // namespace hangjury
