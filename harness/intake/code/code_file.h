#pragma once

#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "harness/intake/files/file_name.h"
#include "harness/intake/files/inventory.h"
#include "harness/intake/submission.h"
#include "reference/support/encoding.h"

namespace hangjury {

/// A file that by its name may hold source code, decoded.
struct CodeFile {
  explicit CodeFile(const HandedFile& file);

  const HandedFile* handed;
  SourceName name;
  std::string text;
  Encoding encoding = Encoding::Utf8;
  std::string notSource;  ///< What it is instead, such as "a PDF"; else empty.
  bool isBackup;          ///< A backup, or in a folder of build output or history.

  const std::string& path() const { return handed->path; }
  bool isUsableAs(std::string_view language) const;
};

/// How well a file's name fits a class, from best to worst.
enum class NameFit { Exact, Misspelt, Copy, Other };

/// Only Java insists on one spelling; the others take `ClassName` and `class_name`.
NameFit nameFit(const CodeFile& file, std::string_view className);

/// Orders the files that could serve `user`; the lowest is best. A supplied file comes last.
std::tuple<bool, bool, size_t, NameFit> closeness(const CodeFile& file, const CodeFile& user,
                                                  std::string_view wantedStem);

/// Whether a toolchain can safely be given this relative path.
bool isSafeSourceName(std::string_view name);

/// The files chosen for compiling, each under the name that the toolchain needs.
struct Selection {
  struct Item {
    const CodeFile* file;  ///< Null for a header that forwards to another.
    SourceFile source;
  };

  std::vector<Item> items;
  std::string className;
  std::vector<const CodeFile*> undecided;  ///< Different, equally good files for one part.

  /// False if the name is unsafe or clashes with an earlier one, or the selection is full.
  bool add(const CodeFile* file, const std::string& name);
  Item* find(const CodeFile* file);
  bool isOverLimit() const;
};

}  // namespace hangjury
