#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/reports/html/student_page.h"
#include "harness/reports/html/view.h"

namespace hangjury {

/// A student's sources as their page lists them: the first 5,000 lines in all, and 2,000 bytes of
/// each line.
class Listing {
 public:
  /// `sources` must outlive the listing.
  Listing(const std::vector<PageSource>& sources, std::string language);

  /// The id of that line on the page; empty if it is not listed.
  std::string anchorOf(const Location& place) const;

  /// Writes a remark under each line that `check` names. It links to the id `anchor`.
  void annotate(const ScoredCheck& check, const std::string& anchor);

  /// The same for a person's comment on a line. With no file named, it is the first one's.
  void annotate(const Mark& mark, const std::string& anchor);

  Views views() const;

 private:
  struct File {
    const PageSource* source = nullptr;
    std::vector<std::string> lines;
    size_t unlisted = 0;
    std::map<size_t, Views> remarks;  ///< By line number.
  };

  /// The index of the file that lists `place`, if any does.
  std::optional<size_t> fileOf(const Location& place) const;

  std::vector<File> files_;
  std::string language_;
};

}  // namespace hangjury
