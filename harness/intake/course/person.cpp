#include "harness/intake/course/person.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {

std::string comparableId(std::string_view id) {
  if (id.ends_with(".0") || id.ends_with(",0")) id.remove_suffix(2);
  if (isNumber(id)) id.remove_prefix(std::min(id.find_first_not_of('0'), id.size() - 1));
  return lowercased(id);
}

std::vector<std::string> idKeys(const Person& person) {
  std::vector<std::string> keys;
  for (const auto& [kind, id] : {std::pair{"site ", person.siteId},
                                 {"number ", person.studentNumber},
                                 {"login ", person.login},
                                 {"email ", person.email}}) {
    if (!id.empty()) keys.push_back(kind + comparableId(id));
  }
  return keys;
}

std::vector<std::string> nameWords(std::string_view name) {
  const std::string valid = toUtf8(codePoints(name));
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str()),
                   static_cast<utf8proc_ssize_t>(valid.size()), &mapped,
                   static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                                  UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (size <= 0) return {};
  std::u32string points = codePoints({reinterpret_cast<char*>(mapped), static_cast<size_t>(size)});
  std::erase_if(points, [](char32_t point) { return point == U'\'' || point == U'’'; });
  for (char32_t& point : points) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(point));
    const bool letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    if (!letter && category != UTF8PROC_CATEGORY_ND) point = U' ';
  }
  return splitWords(toUtf8(points));
}

}  // namespace hangjury
