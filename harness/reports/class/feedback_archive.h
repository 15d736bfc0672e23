#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace hangjury {

class ArchiveWriter;

/// A file to hand back, under the name it was downloaded with.
struct ReturnedFile {
  std::string downloadedAs;  ///< Of the file, or of the student's archive that held it.
  std::string inArchive;     ///< Empty unless an archive held it.
  std::string text;
};

/// feedback.zip, written one student at a time. Throws std::system_error.
class FeedbackArchive {
 public:
  explicit FeedbackArchive(std::filesystem::path path);
  FeedbackArchive(const FeedbackArchive&) = delete;
  FeedbackArchive& operator=(const FeedbackArchive&) = delete;
  ~FeedbackArchive();

  /// All of one student's files. Those that came in an archive go back in one of its name and kind.
  void add(const std::vector<ReturnedFile>& files);

  /// Until this is called, the file at the path is the old one.
  void finish();

 private:
  std::filesystem::path path_;
  std::filesystem::path draft_;
  std::unique_ptr<ArchiveWriter> writer_;
};

}  // namespace hangjury
