#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/intake/submission.h"
#include "reference/api.h"
#include "reference/trace.h"

namespace hangjury {

/// What stands in the class for one of the assignment's members.
struct CppMember {
  std::string name;         ///< It may be misspelt.
  std::string declaration;  ///< Up to the end of its parameters.
  bool isPublic = true;
  Frame place;  ///< Its body, if that stands apart.
};

/// What the text of a submission shows of its class. Only the compiler decides what can be called;
/// this supplies the names to try, and the words for messages.
struct CppOutline {
  std::string name;           ///< Empty if no class was found.
  std::string qualifiedName;  ///< With its namespaces.
  std::map<Method, CppMember> members;
  std::set<std::string> macros;  ///< Those it defines, but for the library's switches.
};

/// Accepts any text.
CppOutline outlineCpp(const std::vector<SourceFile>& sources, const Api& api);

}  // namespace hangjury
