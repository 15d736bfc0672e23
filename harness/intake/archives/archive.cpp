#include "harness/intake/archives/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <langinfo.h>

#include <array>
#include <clocale>
#include <system_error>

#include "reference/support/disk.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"
#include "reference/support/temporary_folder.h"

// libarchive's table of formats names this writer, which would bring libxml2 and ICU into a static
// link. The linker takes this one instead.
extern "C" int archive_write_set_format_xar(archive* /*unused*/) { return ARCHIVE_FATAL; }

// libarchive converts names to the character set that this function gives, and loses those that do
// not fit. Our names are UTF-8 even on a host with no locales, so the linker takes this one too.
extern "C" char* nl_langinfo(nl_item item) noexcept {
  static const locale_t plain = ::newlocale(LC_ALL_MASK, "C", nullptr);
  static std::string utf8 = "UTF-8";
  return item == CODESET ? utf8.data() : ::nl_langinfo_l(item, plain);
}

namespace hangjury {
namespace {

ArchiveEntry entryAt(const char* storedPath) {
  const std::string path = replaceAll(storedPath != nullptr ? storedPath : "", "\\", "/");
  ArchiveEntry entry{.escaped = path.starts_with('/')};
  for (const std::string& part : split(path, '/')) {
    if (part == "..") entry.escaped = true;
    if (part.empty() || part == "." || part == "..") continue;
    entry.path += (entry.path.empty() ? "" : "/") + part;
  }
  if (path.ends_with('/')) entry.kind = ArchiveEntry::Kind::Folder;
  if (entry.path.empty()) entry.path = "(unreadable name)";
  return entry;
}

}  // namespace

ArchiveReader::ArchiveReader() : archive_(archive_read_new(), archive_read_free) {
  if (!archive_) throw std::bad_alloc();
  archive_read_support_format_zip(archive_.get());
  archive_read_support_format_tar(archive_.get());
  archive_read_support_filter_gzip(archive_.get());
}

ArchiveReader ArchiveReader::ofFile(const std::filesystem::path& path) {
  ArchiveReader reader;
  reader.checkOpened(archive_read_open_filename(reader.archive_.get(), path.c_str(), 16384));
  return reader;
}

ArchiveReader ArchiveReader::ofBytes(std::string_view bytes) {
  ArchiveReader reader;
  reader.checkOpened(archive_read_open_memory(reader.archive_.get(), bytes.data(), bytes.size()));
  return reader;
}

void ArchiveReader::checkOpened(int result) const {
  if (result < ARCHIVE_WARN) fail();
  // Some browsers gzip a .tar.gz again. More layers than that only multiply a bomb.
  if (archive_filter_count(archive_.get()) > 3) throw ArchiveError("is gzipped more than twice");
}

std::optional<ArchiveEntry> ArchiveReader::next() {
  archive_entry* header = nullptr;
  const int result = archive_read_next_header(archive_.get(), &header);
  if (result == ARCHIVE_EOF) return std::nullopt;
  if (result != ARCHIVE_OK && result != ARCHIVE_WARN) fail();
  encrypted_ = archive_entry_is_encrypted(header) != 0;

  ArchiveEntry entry = entryAt(archive_entry_pathname(header));
  if (const char* target = archive_entry_hardlink(header)) {
    entry.kind = ArchiveEntry::Kind::HardLink;
    entry.target = entryAt(target).path;
  } else if (archive_entry_filetype(header) == AE_IFDIR) {
    entry.kind = ArchiveEntry::Kind::Folder;
  } else if (archive_entry_filetype(header) != AE_IFREG) {
    entry.kind = ArchiveEntry::Kind::Other;
  }
  if (archive_entry_size_is_set(header) != 0) entry.size = archive_entry_size(header);
  entry.modified = archive_entry_mtime(header);
  entry.encrypted = encrypted_;
  entry.executable = (archive_entry_perm(header) & 0100) != 0;
  return entry;
}

bool ArchiveReader::stream(size_t limit, const std::function<void(std::string_view)>& take) {
  std::array<char, 65536> block;
  size_t total = 0;
  while (const la_ssize_t size = archive_read_data(archive_.get(), block.data(), block.size())) {
    if (size < 0) fail();
    total += size;
    if (total > limit) return false;
    take({block.data(), static_cast<size_t>(size)});
  }
  return true;
}

std::optional<std::string> ArchiveReader::read(size_t limit) {
  std::string bytes;
  if (!stream(limit, [&](std::string_view block) { bytes += block; })) return std::nullopt;
  return bytes;
}

bool ArchiveReader::isSolid() const { return archive_filter_count(archive_.get()) > 1; }

void ArchiveReader::fail() const {
  const char* error = archive_error_string(archive_.get());
  const std::string cause = printableLine(trimmed(error != nullptr ? error : "it ends too soon"));
  const auto mentions = [&](const char* word) {
    return lowercased(cause).find(word) != cause.npos;
  };
  if (encrypted_ || mentions("encrypt")) {
    throw ArchiveError("is protected by a password; pack it again without one");
  }
  if (mentions("compression method")) {
    throw ArchiveError("uses a kind of compression that is not supported (" + cause +
                       "); unpack it, and pack it again as an ordinary (Deflate) zip");
  }
  throw ArchiveError("is damaged, or is not a zip or tar archive (" + cause +
                     "); pack the files again as an ordinary zip");
}

bool startsLikeArchive(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6") ||
         bytes.starts_with("\x1F\x8B") || (bytes.size() > 262 && bytes.substr(257, 5) == "ustar");
}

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
