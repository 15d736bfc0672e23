#include "reference/support/embedded.h"

#include <stdexcept>
#include <string>

namespace hangjury {

std::string_view embedded(EmbeddedFiles files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.bytes;
  }
  throw std::out_of_range("no embedded file is called " + std::string(name));
}

}  // namespace hangjury
