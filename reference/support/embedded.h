#pragma once

#include <span>
#include <string_view>

namespace hangjury {

/// A file of the project compiled into the program by `hangjury_embed` (cmake/Embed.cmake).
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

/// The bytes of the file called `name`. Throws std::out_of_range if there is none.
std::string_view embedded(EmbeddedFiles files, std::string_view name);

}  // namespace hangjury
