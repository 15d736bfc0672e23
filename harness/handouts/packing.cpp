#include "harness/handouts/packing.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <ctime>
#include <memory>
#include <stdexcept>

namespace hangjury {
namespace {

la_ssize_t appendPackedBytes(archive*, void* target, const void* bytes, size_t size) {
  static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), size);
  return static_cast<la_ssize_t>(size);
}

/// libarchive marks a zip's names as UTF-8 only if the thread's locale is.
class Utf8Names {
 public:
  Utf8Names() = default;
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() {
    ::uselocale(before_);
    if (utf8_ != nullptr) ::freelocale(utf8_);
  }

 private:
  locale_t utf8_ = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t before_ = ::uselocale(utf8_);
};

}  // namespace

std::string packed(const Handout& handout, Packing packing) {
  const Utf8Names names;
  std::string bytes;
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
  const auto require = [&](la_ssize_t status) {
    if (status >= ARCHIVE_WARN) return;
    const char* reason = archive_error_string(writer.get());
    throw std::runtime_error(std::string("cannot make the archive: ") + (reason ? reason : ""));
  };
  require(packing == Packing::Zip ? archive_write_set_format_zip(writer.get())
                                  : archive_write_set_format_gnutar(writer.get()));
  require(archive_write_set_bytes_in_last_block(writer.get(), 1));
  require(archive_write_open(writer.get(), &bytes, nullptr, appendPackedBytes, nullptr));
  for (const HandoutFile& file : handout) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), file.path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (file.executable ? 0755 : 0644));
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(file.bytes.size()));
    // A day back, since tar warns of files from the future on a host whose clock is behind.
    archive_entry_set_mtime(entry.get(), std::time(nullptr) - std::time_t{24} * 60 * 60, 0);
    require(archive_write_header(writer.get(), entry.get()));
    require(archive_write_data(writer.get(), file.bytes.data(), file.bytes.size()));
  }
  require(archive_write_close(writer.get()));
  return bytes;
}

}  // namespace hangjury
