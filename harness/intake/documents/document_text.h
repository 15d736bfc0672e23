#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hangjury {

/// The words of a .docx, .odt or RTF document, a paragraph a line; nothing for any other file.
std::optional<std::string> documentText(std::string_view bytes);

}  // namespace hangjury
