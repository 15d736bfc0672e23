#pragma once

#include <string>

namespace hangjury {

/// What is known of when work came in. Times are text, since their zone is the rubric's to say.
struct HandIn {
  std::string written;        ///< The time as its source has it; empty if there is none.
  std::string source;         ///< Such as "the download".
  bool markedLate = false;    ///< By the course site.
  bool markedOnTime = false;  ///< The site marks late work, and has not marked this.
  std::string extendedUntil;  ///< A later deadline that the site has granted; else empty.
};

}  // namespace hangjury
