#pragma once

#include <string>
#include <string_view>

namespace hangjury::classic {

/// The characters of `utf8` in Unicode's composed form (NFC), so that `Ľ` is one character however
/// it was typed. Each invalid byte becomes U+FFFD.
std::u32string composed(std::string_view utf8);

/// Whether it is a letter in any alphabet.
bool isLetter(char32_t character);

char32_t uppercased(char32_t character);
std::u32string uppercased(std::u32string text);

/// `L` for `Ľ`. A character without an accent is returned as it is.
char32_t withoutAccent(char32_t character);

}  // namespace hangjury::classic
