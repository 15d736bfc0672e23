#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace hangjury {

/// The pieces between separators, empty ones included.
std::vector<std::string> split(std::string_view text, char separator);

/// The lines of `text` without their line feeds. A final line feed starts no further line.
std::vector<std::string> splitLines(std::string_view text);

/// The runs of text between ASCII white space.
std::vector<std::string> splitWords(std::string_view text);

std::string join(const std::vector<std::string>& pieces, std::string_view separator);

/// "a", "a and b", "a, b and c".
std::string joinedWithAnd(std::vector<std::string> pieces);

/// Without ASCII white space at either end.
std::string_view trimmed(std::string_view text);

/// With ASCII letters in lower case, whatever the locale.
std::string lowercased(std::string_view text);

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words);

/// Whether it is digits and nothing else, however many.
bool isNumber(std::string_view text);

/// The first of each byte, in order.
std::string distinctBytes(std::string_view text);

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);

/// "1 word", "2 words"; `plural` is for nouns that do not just add an s.
std::string counted(size_t count, std::string_view noun, std::string_view plural = {});

}  // namespace hangjury
