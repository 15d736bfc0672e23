#pragma once

#include <map>
#include <string>

#include "reference/evil/rules.h"

namespace hangjury {

/// How calls, values and statements are written in one language, for one course's API.
///
/// Each language has a file of `key = template` lines in dialects/. The keys are those of
/// plain.txt, which also fills in what a file leaves out. `show-pattern`, `show-words`,
/// `show-guesses` and `show-dictionary` replace `show` for one call, and `show-same` for `same`.
///
/// The template of each call is made from the API. `int record(char guess)` becomes
/// `{record-name}('{letter}')` under the key `record`, and `record-name` is `record`.
class Dialect {
 public:
  /// `language` names a file; an unknown one gives the plain dialect.
  explicit Dialect(std::string_view language, Rules rules = {});
  Dialect() : Dialect("plain") {}

  /// Replaces a template, as an adapter does when the student's spelling differs.
  void respell(const std::string& key, std::string text);

  using Values = std::initializer_list<std::pair<std::string_view, std::string>>;

  bool has(const std::string& key) const { return templates_.contains(key); }
  std::string fill(const std::string& key, Values values = {}) const;

  /// The dictionary as an expression; a long one is cut short when `brief`.
  std::string dictionary(const Setup& setup, bool brief = false) const;

  /// The expression that passes the file which `writeDictionary` wrote.
  std::string dictionaryFile(const Setup& setup, int manager) const;

  /// The statement that writes a manager's dictionary to its file; empty if none is needed.
  std::string writeDictionary(const Setup& setup, int manager) const;

  /// "record('a')", or the whole constructor call. `dictionary` is the expression to pass, if any
  /// is passed; by default it is a brief one.
  std::string call(const Call& call, const Setup& setup, std::string dictionary = {}) const;

  /// What `method` gave, as a value: `2`, `"- a"`, `[a, b]`, `IllegalStateException`, `no
  /// exception`.
  std::string value(const Outcome& outcome, Method method = Method::Words) const;

  /// The same as a predicate: "returned 2", "threw java.lang.NullPointerException".
  std::string deed(const Outcome& outcome, Method method = Method::Words) const;

  const Rules& rules() const { return rules_; }

 private:
  std::string nameOf(const Member& member) const;
  std::string callTemplate(const Member& member) const;
  std::string wordsOf(const Setup& setup, bool brief) const;
  bool readsFile() const { return isFile(rules_.dictionaryForm()); }

  Rules rules_;
  std::map<std::string, std::string> templates_;
};

/// How to speak to one student about their code.
struct StudentCode {
  Dialect dialect;
  std::map<Method, Frame> declarations;  ///< Where their methods are, as far as is known.
};

}  // namespace hangjury
