#pragma once

#include <string_view>

namespace hangjury {

/// What the edits of one kind say about a line, in any language. None gives the edit away.
struct EditKind {
  std::string_view name;
  std::string_view reason;     ///< It completes "FILE:LINE: ". Braces stand for the subject.
  std::string_view hint;       ///< Empty unless the kind is one known mistake.
  bool isHabit = false;        ///< Whether that mistake is often made in several places.
  std::string_view companion;  ///< For a habit: the kind without which it can mend nothing.
  /// A check of which such a line is the likeliest cause, even if no edit there is confirmed.
  std::string_view usualCauseOf;
};

/// The kind "none" changes nothing, and only shows that its line ran. Throws for an unknown name.
const EditKind& editKindNamed(std::string_view name);

/// Whether an edit of this kind may well hide a mistake that lies elsewhere.
bool mayBeMakeshift(const EditKind& kind);

/// Lower for a kind that more plainly mends a mistake, and less likely only makes up for one.
int rankOf(const EditKind& kind);

}  // namespace hangjury
