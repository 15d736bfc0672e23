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

/// A spreadsheet drops a number's leading zeros, and may add `.0`.
std::string comparableId(std::string_view id);

/// A key for each id that is known. Two people who share one are the same.
std::vector<std::string> idKeys(const Person& person);

/// The words of a name in lower case, without accents or punctuation.
std::vector<std::string> nameWords(std::string_view name);

}  // namespace hangjury
