#pragma once

#include <cstdint>
#include <string>
#include <unordered_set>
#include <vector>

namespace hangjury {

/// A text as it is compared: only plain words and symbols, each with its line. SIM then reads any
/// language, and cannot be upset by a comment or a literal that never ends.
class ComparedTokens {
 public:
  /// `kind` is a `Submission::language`, or "reflection".
  ComparedTokens(const std::string& text, const std::string& kind);

  size_t size() const { return tokens_.size(); }

  /// The tokens on their original lines.
  std::string text() const;

  /// A hash of each run of tokens that is long enough for SIM to count, whatever the names in it.
  /// They are sorted, and none occurs twice.
  std::vector<uint64_t> fingerprints() const;

 private:
  friend class StarterTokens;

  struct Placed {
    std::string text;
    size_t line = 0;
    bool isName = false;  ///< In code, a word of any kind.
  };

  /// Hashes of the runs of `length` tokens, by their first. Names count only if `byName`.
  static std::vector<uint64_t> runHashes(const std::vector<Placed>& tokens, size_t length,
                                         bool byName);
  size_t shortestMatch() const;

  std::vector<Placed> tokens_;
  bool isProse_;
};

/// What was handed out, which does not count as copied however it has been laid out or renamed.
class StarterTokens {
 public:
  void add(const ComparedTokens& starter);
  void removeFrom(ComparedTokens& work) const;

 private:
  struct Run {
    size_t start;
    size_t length;
    uint64_t hash;
  };

  /// Those by which a starter is recognised. They are counted in tokens other than braces, which
  /// a formatter may add or remove.
  static std::vector<Run> runsOf(const ComparedTokens& text);

  std::unordered_set<uint64_t> runs_;
};

}  // namespace hangjury
