#pragma once

#include <clocale>

namespace hangjury {

/// libarchive mishandles accented names unless the calling thread's locale is UTF-8.
class Utf8Locale {
 public:
  Utf8Locale() : previous_(::uselocale(shared())) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { ::uselocale(previous_); }

 private:
  static locale_t shared() {
    static const locale_t locale = [] {
      const locale_t neutral = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
      return neutral != nullptr ? neutral : ::newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
    }();
    return locale;
  }

  locale_t previous_;
};

}  // namespace hangjury
