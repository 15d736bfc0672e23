#pragma once

#include <map>
#include <string>

#include "reference/evil/rules.h"

namespace hangjury {

/// How calls, values and statements are written in one language.
///
/// Each language has a file of `key = template` lines in properties/dialects/. The keys are those
/// of plain.txt, which also fills in what a file leaves out. `show-pattern`, `show-words`,
/// `show-guesses` and `show-dictionary` replace `show` for one call, and `show-same` for `same`.
class Dialect {
 public:
  /// `language` names a file; an unknown one gives the plain dialect.
  explicit Dialect(std::string_view language);
  Dialect() : Dialect("plain") {}

  /// Replaces a template, as an adapter does when the student's spelling differs.
  void respell(const std::string& key, std::string text);

  using Values = std::initializer_list<std::pair<std::string_view, std::string>>;

  bool has(const std::string& key) const { return templates_.contains(key); }
  std::string fill(const std::string& key, Values values = {}) const;

  /// The dictionary as an expression; a long one is cut short when `brief`.
  std::string dictionary(const Setup& setup, bool brief = false) const;

  /// "record('a')", or the whole constructor call with a brief dictionary.
  std::string call(const Call& call, const Setup& setup) const;

  /// An outcome as a value: `2`, `"- a"`, `[a, b]`, `IllegalStateException`, `no exception`.
  std::string value(const Outcome& outcome) const;

  /// An outcome as a predicate: "returned 2", "threw java.lang.NullPointerException".
  std::string deed(const Outcome& outcome) const;

 private:
  std::map<std::string, std::string> templates_;
};

}  // namespace hangjury
