#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "reference/classic/wording.h"

namespace hangjury::classic {

/// One dictionary file.
struct Category {
  std::string name;  ///< The file's name without its extension.
  std::vector<std::string> phrases;

  bool operator==(const Category&) const = default;
};

/// The lines of a dictionary, however it was saved, with white space tidied. A line without a
/// letter leaves nothing to guess and is dropped.
std::vector<std::string> phrasesIn(std::string_view bytes);

/// A category for each file. A folder stands for the `.txt` files and files without an extension
/// directly in it, in order of name. Throws InputError if a file is missing, is not text, is over
/// 64 MiB or has no phrase, or if a folder has no such file.
std::vector<Category> loadCategories(const std::vector<std::filesystem::path>& paths);

/// The word lists that come with the program.
std::vector<Category> builtInCategories(SpokenLanguage language);

}  // namespace hangjury::classic
