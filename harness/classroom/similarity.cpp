#include "harness/classroom/similarity.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "harness/intake/code/tokens.h"
#include "harness/intake/files/file_name.h"
#include "harness/sandbox/host_command.h"
#include "reference/support/digest.h"
#include "reference/support/disk.h"
#include "reference/support/encoding.h"
#include "reference/support/input_error.h"
#include "reference/support/numbers.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace fs = std::filesystem;
namespace {

constexpr size_t kLargestComparedText = kMebibyte / 4;
constexpr size_t kMostComparedFiles = 20'000;
constexpr int kPercentToPropose = 25;
constexpr int kPercentToList = 50;
constexpr size_t kFewestCodeTokens = 100;
constexpr size_t kFewestReflectionWords = 20;

/// Line for line, only plain words and symbols. SIM then reads any language, and cannot be upset
/// by a comment or a literal that never ends.
std::vector<std::string> plainLines(const ComparedText& source) {
  std::vector<std::string> lines;
  if (source.kind == "reflection") {
    for (const std::string& line : splitLines(source.text))
      lines.push_back(join(nameWords(line), " "));
    return lines;
  }
  lines.emplace_back();
  for (const Token& token : tokenize(source.text, source.kind == "command" ? "//" : source.kind)) {
    const bool symbol = token.kind == Token::Kind::Symbol &&
                        token.text.find_first_of("#\\'\"`") == std::string::npos;
    if (token.kind == Token::Kind::Literal) {
      lines.back() += "0 ";
    } else if (token.kind == Token::Kind::Word || symbol) {
      lines.back() += std::string(token.text) + " ";
    }
    lines.resize(lines.size() + std::ranges::count(token.text, '\n'));
  }
  return lines;
}

/// The texts of one kind. They are kept in files that are named by their number.
class TextsOfAKind {
 public:
  TextsOfAKind(std::string kind, const Comparison& comparison) : kind_(std::move(kind)) {
    for (const auto* starters : {&comparison.builtInStarters, &comparison.courseStarters}) {
      for (const ComparedText& starter : *starters) {
        if (starter.kind != kind_) continue;
        std::ranges::copy(plainLines(starter), std::inserter(starterLines_, starterLines_.end()));
      }
    }
  }

  /// The students' come first. One that adds too little to the starter is left out.
  void add(const ComparedText& source, bool ofStudent) {
    std::string plain;
    for (const std::string& line : plainLines(source)) {
      const bool given = starterLines_.contains(line) && !nameWords(line).empty();
      plain += (given ? "" : line) + "\n";
    }
    if (splitWords(plain).size() <
        (kind_ == "reflection" ? kFewestReflectionWords : kFewestCodeTokens))
      return;
    writeFile(fileOf(labels_.size()), plain);
    writeFile(fileOf(labels_.size()) + ".shown", source.text);
    labels_.push_back(source.label);
    if (ofStudent) students_ = labels_.size();
  }

  using Pair = std::array<size_t, 2>;

  std::set<Pair> proposedPairs() const {
    if (students_ == 0 || labels_.size() < 2) return {};
    std::vector<std::string> arguments{"-p", "-a", fmt::format("-t{}", kPercentToPropose)};
    for (size_t number = 0; number < labels_.size(); ++number) {
      if (number == students_) arguments.emplace_back("/");
      arguments.push_back(fileOf(number));
    }
    std::set<Pair> pairs;
    for (const Share& share : sharesIn(runSim(arguments))) pairs.insert(share.pair);
    return pairs;
  }

  SimilarPair measure(Pair pair) const {
    SimilarPair measured{0, kind_ == "reflection" ? kind_ : "code", labels_.at(pair[0]),
                         labels_.at(pair[1])};
    for (const Share& share : sharesIn(runSim({"-p", "-a", fileOf(pair[0]), fileOf(pair[1])}))) {
      measured.percent = std::max(measured.percent, share.percent);
    }
    return measured;
  }

  /// SIM writes "FILE: line 4-20   |FILE: line 7-23   [96]" for each passage.
  std::array<PairSide, 2> sidesOf(Pair pair) const {
    std::array<PairSide, 2> sides;
    const std::string passages =
        runSim({"-n", "-S", "-w1000", fileOf(pair[0]), "/", fileOf(pair[1])});
    for (size_t side = 0; side < sides.size(); ++side) {
      sides.at(side).text = readFile(fileOf(pair.at(side)) + ".shown");
      const std::string lead = fileOf(pair.at(side)) + ": line ";
      for (size_t at = passages.find(lead); at != std::string::npos;
           at = passages.find(lead, at + 1)) {
        const size_t start = at + lead.size();
        const auto ends = split(
            passages.substr(start, passages.find_first_not_of("0123456789-", start) - start), '-');
        const int last = parseNumber<int>(ends.back()).value_or(0);
        for (int line = parseNumber<int>(ends.front()).value_or(1); line <= last; ++line) {
          sides.at(side).sharedLines.insert(line);
        }
      }
    }
    return sides;
  }

 private:
  struct Share {
    Pair pair;
    int percent;
  };

  std::string fileOf(size_t number) const { return folder_.path() / std::to_string(number); }

  std::string runSim(std::vector<std::string> arguments) const {
    const std::string program = kind_ == "reflection" ? "sim_text"
                                : kind_ == "cpp"      ? "sim_c++"
                                                      : "sim_java";
    arguments.insert(arguments.begin(), {program, "-T"});
    HostCommandResult result = runHostCommand(std::move(arguments));
    if (!result.succeeded) throw InputError(program + " failed: " + quotedOutput(result.output));
    return std::move(result.output);
  }

  /// SIM writes "FILE consists for 87 % of FILE material".
  std::vector<Share> sharesIn(const std::string& output) const {
    std::vector<Share> shares;
    for (const std::string& line :
         splitLines(replaceAll(output, folder_.path().string() + "/", ""))) {
      const std::vector<std::string> words = splitWords(line);
      if (words.size() != 8 || words[1] != "consists") continue;
      const size_t one = parseNumber<size_t>(words[0]).value_or(0);
      const size_t other = parseNumber<size_t>(words[6]).value_or(0);
      if (one == other) continue;
      shares.push_back(
          {{std::min(one, other), std::max(one, other)}, parseNumber<int>(words[3]).value_or(0)});
    }
    return shares;
  }

  std::string kind_;
  std::set<std::string> starterLines_;
  TemporaryFolder folder_;
  std::vector<std::string> labels_;
  size_t students_ = 0;
};

}  // namespace

std::optional<ComparedText> comparedText(const std::string& path, std::string_view bytes) {
  const std::string extension = lowercased(extensionOf(path));
  std::string kind = sourceNameOf(path).language;
  if (isAmong(extension, {"c", "js", "mjs", "ts", "cs", "kt", "go", "rs", "rb"})) kind = "command";
  if (isAmong(extension, {"txt", "md"})) kind = hasReflectionName(path) ? "reflection" : "";
  if (kind.empty()) return std::nullopt;
  return ComparedText{printableLine(path), kind, decodeText(bytes).text};
}

std::vector<ComparedText> comparedTextsAt(const fs::path& place) {
  std::error_code unreadable;
  std::set<fs::path> files(fs::recursive_directory_iterator(place, unreadable), {});
  files.insert(place);
  std::vector<ComparedText> texts;
  for (const fs::path& file : files) {
    if (!fs::is_regular_file(file, unreadable) || !comparedText(file, "") ||
        fs::file_size(file) > kLargestComparedText) {
      continue;
    }
    if (texts.size() == kMostComparedFiles) {
      throw InputError(fmt::format("{} holds more than {} files to compare",
                                   printableLine(place.native()), kMostComparedFiles));
    }
    if (auto text = comparedText(file, readFile(file))) texts.push_back(std::move(*text));
  }
  if (!texts.empty()) return texts;
  throw InputError(printableLine(place.native()) +
                   " is no folder with source files or reflections; unpack an archive first");
}

std::string comparisonDigest(const ClassRecord& record, Comparison comparison) {
  comparison.digest.clear();
  comparison.pairs.clear();
  std::string all = encodeRecord(comparison);
  for (const Enrolled& student : record.students) all += student.id + student.handedIn;
  return sha256(all);
}

void findSimilarPairs(const ResultsFolder& folder, const ClassRecord& record,
                      const Comparison& comparison, const PairVisitor& visit) {
  std::map<std::string, TextsOfAKind> kinds;
  const auto add = [&](ComparedText text, bool ofStudent) {
    text.text = shortened(text.text, kLargestComparedText);
    kinds.try_emplace(text.kind, text.kind, comparison).first->second.add(text, ofStudent);
  };
  for (const Enrolled& student : record.students) {
    const Submission own = folder.readOwnWork(student).submission;
    std::string code;
    for (const SourceFile& source : own.sources) {
      if (!source.standIn) code += source.text + "\n";
    }
    add({student.id, own.language, code}, /*ofStudent=*/true);
    if (own.reflection) add({student.id, "reflection", own.reflection->text}, /*ofStudent=*/true);
  }
  for (const ComparedText& other : comparison.others) add(other, /*ofStudent=*/false);

  struct Found {
    SimilarPair measured;
    const TextsOfAKind* texts;
    TextsOfAKind::Pair pair;
  };
  std::vector<Found> found;
  for (const auto& [kind, texts] : kinds) {
    for (const TextsOfAKind::Pair& pair : texts.proposedPairs()) {
      SimilarPair measured = texts.measure(pair);
      if (measured.percent >= kPercentToList) found.push_back({std::move(measured), &texts, pair});
    }
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const Found& one) { return one.measured.percent; });
  for (const Found& one : found) visit(one.measured, one.texts->sidesOf(one.pair));
}

}  // namespace hangjury
