#include "harness/classroom/compared_tokens.h"

#include <algorithm>
#include <span>

#include "harness/intake/code/tokens.h"
#include "harness/intake/course/person.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// The shortest runs that SIM counts as a match.
constexpr size_t kShortestCodeMatch = 24;
constexpr size_t kShortestProseMatch = 8;

/// So many tokens that are exactly the starter's, names and all, are taken to come from it.
constexpr size_t kShortestStarterRun = 8;

bool isBrace(const std::string& token) { return token == "{" || token == "}"; }

}  // namespace

ComparedTokens::ComparedTokens(const std::string& text, const std::string& kind)
    : isProse_(kind == "reflection") {
  size_t line = 0;
  if (isProse_) {
    for (const std::string& words : splitLines(text)) {
      for (std::string& word : nameWords(words)) tokens_.push_back({std::move(word), line});
      ++line;
    }
    return;
  }
  for (const Token& token : tokenize(text, kind == "command" ? "//" : kind)) {
    const bool word = token.kind == Token::Kind::Word;
    const bool symbol = token.kind == Token::Kind::Symbol &&
                        token.text.find_first_of("#\\'\"`") == std::string::npos;
    if (token.kind == Token::Kind::Literal) tokens_.push_back({"0", line, true});
    if (word || symbol) tokens_.push_back({std::string(token.text), line, word});
    line += std::ranges::count(token.text, '\n');
  }
}

std::string ComparedTokens::text() const {
  std::string text;
  size_t line = 0;
  for (const Placed& token : tokens_) {
    text += std::string(token.line - line, '\n') + token.text + " ";
    line = token.line;
  }
  return text + "\n";
}

std::vector<uint64_t> ComparedTokens::fingerprints() const {
  std::vector<uint64_t> hashes = runHashes(tokens_, shortestMatch(), /*byName=*/false);
  std::ranges::sort(hashes);
  hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
  return hashes;
}

size_t ComparedTokens::shortestMatch() const {
  return isProse_ ? kShortestProseMatch : kShortestCodeMatch;
}

std::vector<uint64_t> ComparedTokens::runHashes(const std::vector<Placed>& tokens, size_t length,
                                                bool byName) {
  constexpr uint64_t kOddMultiplier = 0x9E3779B97F4A7C15;
  std::vector<uint64_t> ofTokens;
  ofTokens.reserve(tokens.size());
  for (const Placed& token : tokens) {
    ofTokens.push_back(token.isName && !byName ? 1 : std::hash<std::string>()(token.text));
  }
  std::vector<uint64_t> hashes;
  for (size_t start = 0; start + length <= tokens.size(); ++start) {
    uint64_t& hash = hashes.emplace_back();
    for (const uint64_t token : std::span(ofTokens).subspan(start, length)) {
      hash = hash * kOddMultiplier + token;
    }
  }
  return hashes;
}

std::vector<StarterTokens::Run> StarterTokens::runsOf(const ComparedTokens& text) {
  std::vector<ComparedTokens::Placed> tokens = text.tokens_;
  std::erase_if(tokens, [](const auto& token) { return isBrace(token.text); });
  std::vector<Run> runs;
  for (const bool byName : {true, false}) {
    const size_t length = byName ? kShortestStarterRun : text.shortestMatch();
    size_t start = 0;
    for (const uint64_t hash : ComparedTokens::runHashes(tokens, length, byName)) {
      runs.push_back({start++, length, hash});
    }
  }
  // A reflection's headings and questions may be shorter than any run, so its lines count too.
  for (size_t start = 0, end = 0; text.isProse_ && start < tokens.size(); start = end) {
    std::string line;
    for (; end < tokens.size() && tokens[end].line == tokens[start].line; ++end) {
      line += tokens[end].text + " ";
    }
    runs.push_back({start, end - start, std::hash<std::string>()(line)});
  }
  return runs;
}

void StarterTokens::add(const ComparedTokens& starter) {
  for (const Run& run : runsOf(starter)) runs_.insert(run.hash);
}

void StarterTokens::removeFrom(ComparedTokens& work) const {
  std::vector<bool> given(work.size());
  for (const Run& run : runsOf(work)) {
    if (runs_.contains(run.hash))
      std::fill_n(given.begin() + static_cast<ptrdiff_t>(run.start), run.length, true);
  }
  // A brace goes with the token before it.
  std::vector<ComparedTokens::Placed> own;
  size_t next = 0;
  bool isGiven = false;
  for (ComparedTokens::Placed& token : work.tokens_) {
    if (!isBrace(token.text)) isGiven = given[next++];
    if (!isGiven) own.push_back(std::move(token));
  }
  work.tokens_ = std::move(own);
}

}  // namespace hangjury
