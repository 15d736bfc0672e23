#include "harness/intake/archive_writer.h"

#include <archive.h>
#include <archive_entry.h>

#include <system_error>

#include "harness/intake/utf8_locale.h"
#include "reference/support/disk.h"
#include "reference/support/temporary_folder.h"

// libarchive's table of formats names this writer, which would bring libxml2 and ICU into a static
// link. The linker takes this one instead.
extern "C" int archive_write_set_format_xar(archive* /*unused*/) { return ARCHIVE_FATAL; }

namespace hangjury {

ArchiveWriter::ArchiveWriter(const std::filesystem::path& path, const std::string& name)
    : path_(path), archive_(archive_write_new(), archive_write_free) {
  const bool gzipped = name.ends_with(".gz") || name.ends_with(".tgz");
  if (gzipped) check(archive_write_add_filter_gzip(archive_.get()));
  check(gzipped || name.ends_with(".tar") ? archive_write_set_format_pax_restricted(archive_.get())
                                          : archive_write_set_format_zip(archive_.get()));
  check(archive_write_open_filename(archive_.get(), path.c_str()));
}

void ArchiveWriter::add(const std::string& name, std::string_view bytes, bool executable) {
  constexpr time_t kFixedDate = 946'728'000;
  const Utf8Locale locale;
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                       archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | (executable ? 0755 : 0644));
  archive_entry_set_size(entry.get(), std::ssize(bytes));
  archive_entry_set_mtime(entry.get(), kFixedDate, 0);
  const int result = archive_write_header(archive_.get(), entry.get());
  check(result == ARCHIVE_WARN ? ARCHIVE_OK : result);
  check(archive_write_data(archive_.get(), bytes.data(), bytes.size()));
}

void ArchiveWriter::close() { check(archive_write_close(archive_.get())); }

void ArchiveWriter::check(long result) const {
  if (result >= 0) return;
  const int error = archive_errno(archive_.get());
  throw std::system_error(error > 0 ? error : EIO, std::generic_category(),
                          "cannot write an archive in " + path_.parent_path().string());
}

std::string archiveBytes(const std::string& name, const std::function<void(ArchiveWriter&)>& fill) {
  const TemporaryFolder folder;
  ArchiveWriter writer(folder.path() / "archive", name);
  fill(writer);
  writer.close();
  return readFile(folder.path() / "archive", 1024 * kMebibyte);
}

}  // namespace hangjury
