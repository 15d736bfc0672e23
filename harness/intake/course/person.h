#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

/// What a download or a roster tells of someone. Each member is `printableLine` and may be empty.
struct Person {
  std::string name;
  std::string siteId;  ///< Canvas's or Brightspace's user id, or Moodle's participant number.
  std::string studentNumber;
  std::string login;
  std::string email;
};

/// The words of a name in lower case, without accents or punctuation.
std::vector<std::string> nameWords(std::string_view name);

}  // namespace hangjury
