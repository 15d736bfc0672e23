#include "harness/intake/test_files.h"

#include <archive.h>
#include <archive_entry.h>

#include "reference/support/disk.h"
#include "reference/support/encoding.h"

namespace hangjury {

std::string packed(const TestFiles& files, Packing packing) {
  std::string bytes;
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
  if (packing == Packing::Zip || packing == Packing::EncryptedZip) {
    archive_write_set_format_zip(writer.get());
  } else {
    archive_write_set_format_gnutar(writer.get());
  }
  if (packing == Packing::TarGz) archive_write_add_filter_gzip(writer.get());
  if (packing == Packing::EncryptedZip) {
    archive_write_set_options(writer.get(), "zip:encryption=traditional");
    archive_write_set_passphrase(writer.get(), "secret");
  }
  archive_write_set_bytes_in_last_block(writer.get(), 1);
  const auto append = [](archive*, void* target, const void* block, size_t size) -> la_ssize_t {
    static_cast<std::string*>(target)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_open(writer.get(), &bytes, nullptr, append, nullptr);
  for (const auto& [path, content] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    const bool link = content.starts_with("-> ");
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(
        entry.get(), (link ? AE_IFLNK : AE_IFREG) | (content.starts_with("#!") ? 0755 : 0644));
    archive_entry_set_size(entry.get(), link ? 0 : static_cast<la_int64_t>(content.size()));
    if (link) archive_entry_set_symlink(entry.get(), content.c_str() + 3);
    archive_write_header(writer.get(), entry.get());
    if (!link) archive_write_data(writer.get(), content.data(), content.size());
  }
  archive_write_close(writer.get());
  return bytes;
}

TestFolder::TestFolder(const TestFiles& files) {
  for (const auto& [name, bytes] : files) writeFile(path() / name, bytes);
}

IntakeOptions testOptions(const std::string& language) {
  return {.language = language,
          .games = {{"evil", "HangmanManager", {"record"}, {"java", "cpp", "python"}},
                    {"classic", "ChristmasHangman", {}, {"java"}}}};
}

Submission takeInFolder(const TestFiles& files, const IntakeOptions& options) {
  return takeIn(TestFolder(files).path(), options);
}

Submission takeInFile(const std::string& name, const std::string& bytes) {
  return takeIn(TestFolder({{name, bytes}}).path() / name, testOptions());
}

std::vector<std::string> namesOf(const Submission& submission) {
  std::vector<std::string> names;
  for (const SourceFile& source : submission.sources) names.push_back(source.name);
  return names;
}

std::vector<std::string> pathsOf(const Submission& submission) {
  std::vector<std::string> paths;
  for (const SourceFile& source : submission.sources) paths.push_back(source.path);
  return paths;
}

std::string asUtf16(std::string_view utf8) {
  std::string bytes = "\xFF\xFE";
  for (const char32_t point : codePoints(utf8)) {
    bytes += {static_cast<char>(point & 0xFF), static_cast<char>(point >> 8)};
  }
  return bytes;
}

}  // namespace hangjury
