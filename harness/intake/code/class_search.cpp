#include "harness/intake/code/class_search.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "harness/intake/code/explanations.h"
#include "harness/intake/code/sources.h"
#include "harness/intake/code/tokens.h"
#include "harness/intake/intake_limits.h"
#include "reference/support/nearest.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

struct LanguageRules {
  std::string_view name;
  bool (*declares)(const CodeFile&, std::string_view);
  Selection (*select)(const CodeFile&, std::span<const CodeFile>, const ExpectedWork&);
};

constexpr std::array<LanguageRules, 3> kLanguageRules{
    {{"java", declaresJavaClass, selectJavaSources},
     {"cpp", declaresCppClass, selectCppSources},
     {"python", declaresPythonClass, selectPythonSources}}};

/// One game in one language.
struct SearchTarget {
  const ExpectedWork& work;
  const LanguageRules& language;
};

/// In order of preference.
std::vector<SearchTarget> searchTargets(ExpectedGames games, std::string_view onlyLanguage) {
  std::vector<SearchTarget> targets;
  for (const ExpectedWork& work : games) {
    for (const std::string& name : work.languages) {
      const auto* rules = std::ranges::find(kLanguageRules, name, &LanguageRules::name);
      if (rules != kLanguageRules.end() && isAmong(onlyLanguage, {"", name}))
        targets.push_back({work, *rules});
    }
  }
  return targets;
}

/// For a file such as WordGame.txt, whose name tells no language.
std::string languageByContent(const CodeFile& file, ExpectedGames games) {
  const auto declaresOne = [&](auto declares) {
    return std::ranges::any_of(games, [&](auto& work) { return declares(file, work.className); });
  };
  if (file.text.find("def ") != std::string::npos && declaresOne(declaresPythonClass))
    return "python";
  if (file.text.find("#include") != std::string::npos) return "cpp";
  return declaresOne(declaresJavaClass) ? "java" : "";
}

std::vector<CodeFile> codeFilesAmong(std::span<const HandedFile> files, ExpectedGames games) {
  std::vector<CodeFile> code;
  for (const HandedFile& file : files) {
    if (!file.bytes && file.unread.empty()) continue;
    const bool named = !sourceNameOf(file.path).language.empty();
    if (!named && hasReflectionName(file.path)) continue;
    CodeFile& added = code.emplace_back(file);
    if (!named) added.name.language = languageByContent(added, games);
  }
  return code;
}

struct ClassCandidate {
  const SearchTarget* target;
  const CodeFile* file;
  NameFit fit;
  bool declares;
  bool inOtherPackage;

  /// Why there is no text; else empty. Such a file must not be passed over for a draft.
  std::string unread() const {
    return file->notSource.empty() ? file->handed->unread : "it is " + file->notSource;
  }
  bool isBlank() const { return unread().empty() && trimmed(file->text).empty(); }
  /// A C++ source file that leaves the class to a header.
  bool isBody() const {
    return file->name.language == "cpp" && !file->name.isHeader() && !declares;
  }
  /// The lowest is best.
  auto rank() const {
    return std::tuple(isBlank(), file->isBackup, isBody(), fit, inOtherPackage,
                      file->handed->archiveDepth, !declares);
  }
};

/// The best first.
std::vector<ClassCandidate> candidatesFor(const SearchTarget& target,
                                          std::span<const CodeFile> files) {
  const auto& [work, language] = target;
  const bool ownModule = language.name == "python" && !work.pythonModule.empty();
  const bool packaged = language.name == "java" && !work.javaPackage.empty();
  std::vector<ClassCandidate> candidates;
  for (const CodeFile& file : files) {
    if (file.handed->neighbour || file.name.language != language.name) continue;
    if (!isAmong(file.notSource, {"", kNotText})) continue;
    const ClassCandidate candidate{
        &target, &file, nameFit(file, ownModule ? stemOf(work.pythonModule) : work.className),
        language.declares(file, work.className),
        packaged && javaPackageOf(file) != work.javaPackage};
    if (candidate.declares || candidate.fit != NameFit::Other) candidates.push_back(candidate);
  }
  std::ranges::stable_sort(candidates, {}, [](const ClassCandidate& candidate) {
    return std::pair(candidate.rank(), std::ranges::count(candidate.file->path(), '/'));
  });
  return candidates;
}

/// The target that is most plainly there; null if none is.
const SearchTarget* bestTarget(std::span<const CodeFile> files,
                               std::span<const SearchTarget> targets, Submission& submission) {
  std::vector<std::vector<ClassCandidate>> present;
  for (const SearchTarget& target : targets) {
    present.push_back(candidatesFor(target, files));
    if (present.back().empty()) present.pop_back();
  }
  if (present.empty()) return nullptr;
  std::ranges::stable_sort(present, {}, [](const std::vector<ClassCandidate>& candidates) {
    const ClassCandidate& best = candidates.front();
    return std::tuple(best.isBlank(), best.file->isBackup, !best.declares);
  });
  const ClassCandidate& chosen = present.front().front();
  for (const auto& candidates : std::span(present).subspan(1)) {
    const SearchTarget& other = *candidates.front().target;
    const bool sameAssignment = &other.work == &chosen.target->work;
    submission.notes.push_back(fmt::format(
        "Graded {}, not {}; for that one use --{} {}.", shownPath(chosen.file->path()),
        shownPath(candidates.front().file->path()), sameAssignment ? "language" : "assignment",
        sameAssignment ? other.language.name : std::string_view(other.work.game)));
  }
  return chosen.target;
}

bool haveSameTexts(const Selection& one, const Selection& other) {
  const auto text = [](const Selection::Item& item) -> auto& { return item.source.text; };
  return std::ranges::equal(one.items, other.items, {}, text, text);
}

/// The best candidate and all that are as good but differ from it, themselves or in what they use.
std::vector<const CodeFile*> tiedCandidates(std::span<const ClassCandidate> candidates,
                                            const Selection& selection,
                                            std::span<const CodeFile> files) {
  constexpr size_t kCopiesComparedInFull = 4;
  const ClassCandidate& best = candidates.front();
  std::vector<const CodeFile*> tied{best.file};
  for (size_t i = 1; i < candidates.size() && candidates[i].rank() == best.rank(); ++i) {
    const CodeFile& other = *candidates[i].file;
    if (other.text != best.file->text ||
        (i < kCopiesComparedInFull &&
         !haveSameTexts(selection,
                        best.target->language.select(other, files, best.target->work)))) {
      tied.push_back(&other);
    }
  }
  return tied.size() > 1 ? tied : selection.undecided;
}

void accept(Selection& selection, std::span<const ClassCandidate> candidates,
            std::span<const CodeFile> files, Submission& submission) {
  submission.status = Intake::Found;
  submission.className = selection.className;
  for (Selection::Item& item : selection.items) {
    if (!item.source.standIn) {
      item.source.text = withoutPastedCharacters(item.file->text, submission.language);
      noteRepairs(*item.file, item.source, submission);
    }
    submission.sources.push_back(item.source);
  }
  std::vector<const CodeFile*> drafts;
  for (const ClassCandidate& candidate : candidates) {
    if (selection.find(candidate.file) == nullptr &&
        candidate.file->text != candidates.front().file->text) {
      drafts.push_back(candidate.file);
    }
  }
  std::vector<const CodeFile*> unused;
  const std::vector<CourseFile>& supplied = candidates.front().target->work.supplied;
  for (const CodeFile& file : files) {
    if (file.name.language == submission.language && !file.handed->neighbour &&
        std::ranges::count(supplied, file.text, &CourseFile::text) == 0 &&
        selection.find(&file) == nullptr &&
        std::ranges::find(candidates, &file, &ClassCandidate::file) == candidates.end()) {
      unused.push_back(&file);
    }
  }
  noteIgnored(*candidates.front().file, drafts, unused, submission);
  hintAtMissingClass(candidates.front().target->work.className, submission);
}

/// The name of the class in a Java file that declares nearly all of the members; else empty.
std::string classWithMembers(const CodeFile& file, const ExpectedWork& work) {
  if (!file.isUsableAs("java") || file.handed->neighbour) return "";
  std::set<std::string> missing;
  for (const std::string& name : work.members) missing.insert(foldedName(name));
  const size_t mayBeMissing = missing.size() / 3;
  std::string name;
  const Tokens tokens(file.text, "java");
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "class" && name.empty()) name = tokens[i + 1];
    const bool endsType = (tokens.isName(i) && tokens[i] != "return") || tokens[i] == ">";
    if (endsType && tokens[i + 2] == "(") missing.erase(foldedName(tokens[i + 1]));
  }
  return missing.size() <= mayBeMissing ? name : "";
}

/// The same work, under each of the names that its class once had, or has in these files.
std::vector<ExpectedWork> underOtherNames(const ExpectedWork& work,
                                          std::span<const CodeFile> files = {}) {
  std::set<std::string> found;
  for (const CodeFile& file : files) {
    if (work.takesAnyName) found.insert(classWithMembers(file, work));
  }
  found.erase("");
  std::vector<std::string> names = work.formerClassNames;
  if (found.size() == 1) names.push_back(*found.begin());
  std::vector<ExpectedWork> all;
  for (const std::string& name : names) {
    if (std::ranges::count(all, name, &ExpectedWork::className) > 0) continue;
    ExpectedWork& former = all.emplace_back(work);
    former.className = name;
    former.pythonModule.clear();
  }
  return all;
}

/// The share of its methods that the best file for a class names, for the one that does best.
double shareOfMethodsFound(ExpectedGames works, std::span<const CodeFile> code) {
  double best = 0;
  for (const SearchTarget& target : searchTargets(works, "")) {
    const std::vector<ClassCandidate> candidates = candidatesFor(target, code);
    if (candidates.empty() || target.work.members.empty()) continue;
    std::set<std::string> missing;
    for (const std::string& name : target.work.members) missing.insert(foldedName(name));
    const auto wanted = static_cast<double>(missing.size());
    const Tokens tokens(candidates.front().file->text, target.language.name);
    for (size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i + 1] == "(") missing.erase(foldedName(tokens[i]));
    }
    best = std::max(best, 1 - static_cast<double>(missing.size()) / wanted);
  }
  return best;
}

/// Whether the files have the class under its very name, with all its methods.
bool hasWholeClass(ExpectedWork work, std::span<const CodeFile> code) {
  work.takesAnyName = false;
  return shareOfMethodsFound({&work, 1}, code) == 1;
}

}  // namespace

void noteOtherCourse(std::span<const HandedFile> files, ExpectedGames games,
                     ExpectedGames (*others)(), Submission& submission) {
  const ExpectedWork& own = *std::ranges::find(games, submission.assignment, &ExpectedWork::game);
  std::vector<ExpectedWork> ownNames = underOtherNames(own);
  ownNames.push_back(own);
  const std::vector<CodeFile> code = codeFilesAmong(files, games);
  const bool lacksMost = shareOfMethodsFound(ownNames, code) <= 0.5;
  if (!lacksMost && (own.isBuiltIn || hasWholeClass(own, code))) return;
  std::vector<std::string> options;
  for (const ExpectedWork& other : others()) {
    if (other.game != own.game) continue;
    const bool hasMost = lacksMost && shareOfMethodsFound({&other, 1}, code) > 0.6;
    if (hasMost) options.push_back("--rubric " + other.rubric);
    if (!own.isBuiltIn && submission.publicApi.empty() && (hasMost || hasWholeClass(other, code)))
      submission.publicApi = other.rubric;
  }
  if (options.empty()) return;
  submission.otherCourse =
      own.isBuiltIn
          ? fmt::format(
                "This looks like work for another version of the assignment. If it is, grade it with {}.",
                join(options, " or "))
          : "Most of the methods that this course asks for are missing or have other names, so the score says little.";
}

bool searchForClass(std::span<const HandedFile> files, ExpectedGames games,
                    std::string_view language, Submission& submission) {
  const std::vector<SearchTarget> targets = searchTargets(games, language);
  if (targets.empty()) {
    submission.message = fmt::format(
        "This assignment is found by name only with --language {}; use --command instead.",
        join(games.front().languages, " or "));
    return false;
  }
  std::vector<CodeFile> code = codeFilesAmong(files, games);
  const SearchTarget* target = bestTarget(code, targets, submission);
  const std::vector<ExpectedWork> former =
      target == nullptr ? underOtherNames(games.front(), code) : std::vector<ExpectedWork>();
  const std::vector<SearchTarget> formerTargets = searchTargets(former, language);
  if (target == nullptr) target = bestTarget(code, formerTargets, submission);
  if (target == nullptr) {
    submission.message = explainNotFound(targets[0].work, language, files);
    return false;
  }
  const auto& [work, rules] = *target;
  std::vector<HandedFile> supplied;
  for (const auto& [path, text] : work.supplied) {
    supplied.push_back({.path = path, .bytes = text, .neighbour = true, .supplied = true});
  }
  for (const HandedFile& file : supplied) code.emplace_back(file);
  const std::vector<ClassCandidate> candidates = candidatesFor(*target, code);
  const ClassCandidate& best = candidates.front();
  submission.assignment = work.game;
  submission.language = rules.name;
  Selection selection = rules.select(*best.file, code, work);
  if (!best.unread().empty() || selection.isOverLimit()) {
    submission.status = Intake::Refused;
    submission.message = fmt::format(
        "{} was refused: {}.", shownPath(best.file->path()),
        selection.isOverLimit()
            ? fmt::format("it uses more than the limit of {} files", intake_limits::kSources)
            : best.unread());
  } else if (const auto tied = tiedCandidates(candidates, selection, code); !tied.empty()) {
    submission.status = Intake::Ambiguous;
    submission.message = explainAmbiguity(work.className, tied);
  } else {
    accept(selection, candidates, code, submission);
  }
  return submission.status == Intake::Found && best.fit == NameFit::Exact && !best.file->isBackup;
}

}  // namespace hangjury
