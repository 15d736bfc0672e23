#pragma once

#include <string>
#include <string_view>

namespace hangjury {

/// Whether a text is a web page or an XML document, by its file's name or by how it starts.
bool isMarkup(std::string_view path, std::string_view text);

/// What a reader would see of it, a paragraph a line: no tags, comments, styles or scripts.
std::string markupText(std::string_view markup);

}  // namespace hangjury
