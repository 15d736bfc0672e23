#include "harness/reports/class/feedback_archive.h"

#include <map>

#include "harness/intake/archives/archive.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace fs = std::filesystem;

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
  for (const auto& packed : archives) {
    writer_->add(packed.first, archiveBytes(lowercased(packed.first), [&](ArchiveWriter& inner) {
                   for (const ReturnedFile* file : packed.second)
                     inner.add(file->inArchive, file->text);
                 }));
  }
}

void FeedbackArchive::finish() {
  writer_->close();
  fs::rename(draft_, path_);
}

}  // namespace hangjury
