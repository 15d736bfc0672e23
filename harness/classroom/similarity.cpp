#include "harness/classroom/similarity.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "harness/classroom/compared_tokens.h"
#include "harness/classroom/fingerprint_index.h"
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
constexpr int kPercentToList = 50;
constexpr size_t kFewestCodeTokens = 100;
constexpr size_t kFewestReflectionWords = 20;

/// The texts of one kind. They are kept in files that are named by their number.
class TextsOfAKind {
 public:
  TextsOfAKind(std::string kind, const Comparison& comparison) : kind_(std::move(kind)) {
    for (const auto* starters : {&comparison.builtInStarters, &comparison.courseStarters}) {
      for (const ComparedText& starter : *starters) {
        if (starter.kind == kind_) starter_.add({starter.text, kind_});
      }
    }
  }

  /// The students' come first. One that adds too little to the starter is left out.
  void add(const ComparedText& source, bool ofStudent) {
    ComparedTokens tokens(source.text, kind_);
    starter_.removeFrom(tokens);
    if (tokens.size() < (kind_ == "reflection" ? kFewestReflectionWords : kFewestCodeTokens))
      return;
    const size_t number = texts_.size();
    writeFile(fileOf(number), tokens.text());
    texts_.push_back(source);
    if (ofStudent) students_.push_back(tokens.fingerprints());
    (ofStudent ? classmates_ : outside_).add(number, tokens.fingerprints());
  }

  using Pair = std::array<size_t, 2>;

  std::set<Pair> proposedPairs() const {
    std::set<Pair> pairs;
    for (size_t student = 0; student < students_.size(); ++student) {
      const auto proposeFirst = [&](const std::vector<size_t>& closest, auto isWanted) {
        const auto other = std::ranges::find_if(closest, isWanted);
        if (other != closest.end())
          pairs.insert({std::min(student, *other), std::max(student, *other)});
      };
      // The closest on either side, or two pairs of twins with one text would be two groups.
      const std::vector<size_t> classmates = classmates_.closestTo(students_[student]);
      proposeFirst(classmates, [&](size_t other) { return other < student; });
      proposeFirst(classmates, [&](size_t other) { return other > student; });
      proposeFirst(outside_.closestTo(students_[student]), [](size_t) { return true; });
    }
    return pairs;
  }

  SimilarPair measure(Pair pair) const {
    SimilarPair measured{0, kind_ == "reflection" ? kind_ : "code", texts_.at(pair[0]).label,
                         texts_.at(pair[1]).label};
    // SIM writes "FILE consists for 87 % of FILE material".
    const std::string shares = runSim({"-p", "-a", fileOf(pair[0]), fileOf(pair[1])});
    for (const std::string& line : splitLines(replaceAll(shares, folder_.path().string(), ""))) {
      const std::vector<std::string> words = splitWords(line);
      if (words.size() != 8 || words[1] != "consists" || words[0] == words[6]) continue;
      measured.percent = std::max(measured.percent, parseNumber<int>(words[3]).value_or(0));
    }
    return measured;
  }

  /// SIM writes "FILE: line 4-20   |FILE: line 7-23   [96]" for each passage.
  std::array<PairSide, 2> sidesOf(Pair pair) const {
    std::array<PairSide, 2> sides;
    const std::string passages =
        runSim({"-n", "-S", "-w1000", fileOf(pair[0]), "/", fileOf(pair[1])});
    for (size_t side = 0; side < sides.size(); ++side) {
      sides.at(side).text = texts_.at(pair.at(side)).text;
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

  std::string kind_;
  StarterTokens starter_;
  TemporaryFolder folder_;
  std::vector<ComparedText> texts_;
  std::vector<FingerprintIndex::Fingerprints> students_;
  FingerprintIndex classmates_;
  FingerprintIndex outside_;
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
  // The first word changes with the method, so that pairs which an older one found are not kept.
  std::string all = "fingerprints " + encodeRecord(comparison);
  for (const Attempt& student : record.students)
    all += student.id + student.code + student.reflection;
  return sha256(all);
}

void findSimilarPairs(const ResultsFolder& folder, const ClassRecord& record,
                      const Comparison& comparison, const PairVisitor& visit) {
  std::map<std::string, TextsOfAKind> kinds;
  const auto add = [&](ComparedText text, bool ofStudent) {
    text.text = shortened(text.text, kLargestComparedText);
    kinds.try_emplace(text.kind, text.kind, comparison).first->second.add(text, ofStudent);
  };
  for (const Attempt& student : record.students) {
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
