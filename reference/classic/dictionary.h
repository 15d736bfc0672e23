#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "reference/classic/wording.h"

namespace hangjury::classic {

/// One dictionary file.
class Category {
 public:
  /// `text` is decoded, with a phrase on each line. A line without a letter leaves nothing to
  /// guess, and does not count.
  Category(std::string name, std::string text);

  /// The file's name without its extension.
  const std::string& name() const { return name_; }
  size_t size() const { return size_; }

  /// With its white space tidied. It is looked for anew, so that a huge file is held only once.
  std::string phrase(size_t index) const;

 private:
  std::string name_;
  std::string text_;
  size_t size_ = 0;
};

/// A category for each file. A folder stands for the `.txt` files and files without an extension
/// directly in it, in order of name. Throws InputError if a file is missing, is not text, is over
/// 64 MiB or has no phrase, or if a folder has no such file.
std::vector<Category> loadCategories(const std::vector<std::filesystem::path>& paths);

/// The word lists that come with the program.
std::vector<Category> builtInCategories(SpokenLanguage language);

}  // namespace hangjury::classic
