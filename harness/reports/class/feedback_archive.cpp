#include "harness/reports/class/feedback_archive.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <map>
#include <system_error>

#include "files/disk.h"
#include "files/temporary_folder.h"
#include "text/strings.h"

// libarchive's table of formats names this writer, which would bring libxml2 and ICU into a static
// link. The linker takes this one instead.
extern "C" int archive_write_set_format_xar(archive* /*unused*/) { return ARCHIVE_FATAL; }

namespace hangjury {
namespace fs = std::filesystem;

/// Writes a zip or tar file, whichever `name` calls for.
class ArchiveWriter {
 public:
  ArchiveWriter(const fs::path& path, const std::string& name) : path_(path) {
    const bool gzipped = name.ends_with(".gz") || name.ends_with(".tgz");
    if (gzipped) check(archive_write_add_filter_gzip(archive_.get()));
    check(gzipped || name.ends_with(".tar")
              ? archive_write_set_format_pax_restricted(archive_.get())
              : archive_write_set_format_zip(archive_.get()));
    check(archive_write_open_filename(archive_.get(), path.c_str()));
  }

  void add(const std::string& name, std::string_view bytes) {
    // A fixed date, so that the same feedback gives the same file.
    constexpr time_t kDate = 946'728'000;
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    archive_entry_set_mtime(entry.get(), kDate, 0);
    // libarchive marks names as UTF-8 only under such a locale.
    const locale_t before = uselocale(utf8_.get());
    const int result = archive_write_header(archive_.get(), entry.get());
    uselocale(before);
    check(result == ARCHIVE_WARN ? ARCHIVE_OK : result);
    check(archive_write_data(archive_.get(), bytes.data(), bytes.size()));
  }

  void close() { check(archive_write_close(archive_.get())); }

 private:
  void check(la_ssize_t result) const {
    if (result >= 0) return;
    const int error = archive_errno(archive_.get());
    throw std::system_error(error > 0 ? error : EIO, std::generic_category(),
                            "cannot write an archive in " + path_.parent_path().string());
  }

  fs::path path_;
  std::unique_ptr<std::remove_pointer_t<locale_t>, void (*)(locale_t)> utf8_{
      newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr), freelocale};
  std::unique_ptr<archive, int (*)(archive*)> archive_{archive_write_new(), archive_write_free};
};

FeedbackArchive::FeedbackArchive(fs::path path)
    : path_(std::move(path)),
      draft_(path_.parent_path() / ".draft-feedback"),
      writer_(std::make_unique<ArchiveWriter>(draft_, "feedback.zip")) {}

FeedbackArchive::~FeedbackArchive() {
  std::error_code ignored;
  fs::remove(draft_, ignored);
}

void FeedbackArchive::add(const std::vector<ReturnedFile>& files) {
  std::map<std::string, std::vector<const ReturnedFile*>> archives;
  for (const ReturnedFile& file : files) {
    if (file.inArchive.empty()) {
      writer_->add(file.downloadedAs, file.text);
    } else {
      archives[file.downloadedAs].push_back(&file);
    }
  }
  for (const auto& [name, members] : archives) {
    const TemporaryFolder folder;
    ArchiveWriter inner(folder.path() / "archive", lowercased(name));
    for (const ReturnedFile* file : members) inner.add(file->inArchive, file->text);
    inner.close();
    writer_->add(name, readFile(folder.path() / "archive"));
  }
}

void FeedbackArchive::finish() {
  writer_->close();
  fs::rename(draft_, path_);
}

}  // namespace hangjury
