#include "harness/intake/files/file_content.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include "harness/intake/files/file_name.h"
#include "reference/support/descriptor.h"
#include "reference/support/disk.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {

std::string nonTextKind(std::string_view bytes) {
  if (bytes.starts_with("%PDF-")) return "a PDF";
  if (bytes.starts_with("{\\rtf")) return "an RTF document";
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) return "a Word document";
  if (bytes.starts_with("PK\3\4")) return "a Word document or a zip archive";
  if (bytes.starts_with("\xCA\xFE\xBA\xBE")) return "a compiled class";
  if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF")) return "a picture";
  const std::string sample = decodeText(bytes.substr(0, 4096)).text;
  const size_t controls = std::ranges::count_if(sample, [](unsigned char c) {
    return c < ' ' && c != '\t' && c != '\n' && c != '\f' && c != '\x1B';
  });
  return controls * 25 > sample.size() ? std::string(kNotText) : "";
}

std::string nonTextKindOfName(std::string_view path) {
  const std::string extension = extensionOf(path);
  if (extension == "pdf") return "a PDF";
  if (extension == "rtf") return "an RTF document";
  if (isAmong(extension, {"doc", "docx"})) return "a Word document";
  if (isAmong(extension, {"odt", "pages"})) return "a word-processor document";
  if (isAmong(extension, {"class", "jar", "o", "obj", "exe", "pyc"})) return "compiled code";
  if (isAmong(extension, {"png", "jpg", "jpeg", "gif", "heic"})) return "a picture";
  if (isAmong(extension, {"mp4", "mov", "mkv", "mp3", "m4a"})) return "a recording";
  if (hasUnsupportedArchiveName(path)) return "an archive, but no zip or tar";
  if (isAmong(extension, {"lnk", "url", "webloc", "gdoc"})) return "a shortcut";
  return "";
}

std::optional<std::string> readStart(const std::filesystem::path& path, size_t count) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return readUpTo(file.get(), std::min<size_t>(count, status.st_size));
}

}  // namespace hangjury
