#include "harness/intake/code/class_search.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/intake/code/explanations.h"
#include "harness/intake/code/sources.h"
#include "harness/intake/code/tokens.h"
#include "harness/intake/intake_limits.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

/// One thing that can be handed in.
struct Deliverable {
  std::string_view assignment;
  std::string_view language;
  std::string_view className;
  std::string_view fileName;
  bool (*declares)(const CodeFile&, std::string_view);
  Selection (*select)(const CodeFile&, std::span<const CodeFile>, std::string_view);
};

/// In order of preference.
constexpr std::array<Deliverable, 4> kDeliverables{{
    {"evil", "java", "HangmanManager", "HangmanManager.java", declaresJavaClass, selectJavaSources},
    {"evil", "cpp", "HangmanManager", "HangmanManager.h", declaresCppClass, selectCppSources},
    {"evil", "python", "HangmanManager", "hangman_manager.py", declaresPythonClass,
     selectPythonSources},
    {"classic", "java", "ChristmasHangman", "ChristmasHangman.java", declaresJavaClass,
     selectJavaSources},
}};

bool isAskedFor(const Deliverable& deliverable, const IntakeOptions& options) {
  return (options.assignment.empty() || options.assignment == deliverable.assignment) &&
         (options.language.empty() || options.language == deliverable.language);
}

/// For a file such as HangmanManager.txt, whose name tells no language.
std::string languageByContent(const CodeFile& file) {
  if (declaresPythonClass(file, "HangmanManager") && file.text.find("def ") != std::string::npos) {
    return "python";
  }
  if (file.text.find("#include") != std::string::npos) return "cpp";
  const bool java = std::ranges::any_of(kDeliverables, [&](const Deliverable& deliverable) {
    return declaresJavaClass(file, deliverable.className);
  });
  return java ? "java" : "";
}

std::vector<CodeFile> codeFilesAmong(std::span<const HandedFile> files) {
  std::vector<CodeFile> code;
  for (const HandedFile& file : files) {
    if (!file.bytes && file.unread.empty()) continue;
    const bool named = !sourceNameOf(file.path).language.empty();
    if (!named && hasReflectionName(file.path)) continue;
    CodeFile& added = code.emplace_back(file);
    if (!named) added.name.language = languageByContent(added);
  }
  return code;
}

struct ClassCandidate {
  const Deliverable* deliverable;
  const CodeFile* file;
  NameFit fit;
  bool declares;

  bool isBlank() const { return file->handed->bytes && trimmed(file->text).empty(); }
  /// A C++ source file that leaves the class to a header.
  bool isBody() const {
    return file->name.language == "cpp" && !file->name.isHeader() && !declares;
  }
  /// The lowest is best.
  auto rank() const {
    return std::tuple(isBlank(), file->sidelined, isBody(), fit, file->handed->archiveDepth,
                      !declares);
  }
};

/// The best first.
std::vector<ClassCandidate> candidatesFor(const Deliverable& deliverable,
                                          std::span<const CodeFile> files) {
  std::vector<ClassCandidate> candidates;
  for (const CodeFile& file : files) {
    if (file.handed->neighbour || !file.notSource.empty()) continue;
    if (file.name.language != deliverable.language) continue;
    const ClassCandidate candidate{&deliverable, &file, nameFit(file, deliverable.className),
                                   deliverable.declares(file, deliverable.className)};
    if (candidate.declares || candidate.fit != NameFit::Other) candidates.push_back(candidate);
  }
  std::ranges::stable_sort(candidates, {}, [](const ClassCandidate& candidate) {
    return std::pair(candidate.rank(), std::ranges::count(candidate.file->path(), '/'));
  });
  return candidates;
}

/// The candidates for the deliverable that is most plainly there.
std::vector<ClassCandidate> bestCandidates(std::span<const CodeFile> files,
                                           const IntakeOptions& options, Submission& submission) {
  std::vector<std::vector<ClassCandidate>> present;
  for (const Deliverable& deliverable : kDeliverables) {
    if (!isAskedFor(deliverable, options)) continue;
    present.push_back(candidatesFor(deliverable, files));
    if (present.back().empty()) present.pop_back();
  }
  if (present.empty()) return {};
  std::ranges::stable_sort(present, {}, [](const std::vector<ClassCandidate>& candidates) {
    const ClassCandidate& best = candidates.front();
    return std::tuple(best.isBlank(), best.file->sidelined, !best.declares);
  });
  const ClassCandidate& chosen = present.front().front();
  for (const auto& candidates : std::span(present).subspan(1)) {
    const Deliverable& other = *candidates.front().deliverable;
    const bool sameAssignment = other.assignment == chosen.deliverable->assignment;
    submission.notes.push_back(fmt::format(
        "Graded {}, not {}; for that one use --{} {}.", shownPath(chosen.file->path()),
        shownPath(candidates.front().file->path()), sameAssignment ? "language" : "assignment",
        sameAssignment ? other.language : other.assignment));
  }
  return present.front();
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
                        best.deliverable->select(other, files, best.deliverable->className)))) {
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
    if (item.file != nullptr) {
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
  for (const CodeFile& file : files) {
    if (file.name.language == submission.language && !file.handed->neighbour &&
        selection.find(&file) == nullptr &&
        std::ranges::find(candidates, &file, &ClassCandidate::file) == candidates.end()) {
      unused.push_back(&file);
    }
  }
  noteIgnored(*candidates.front().file, drafts, unused, submission);
}

}  // namespace

bool mayHoldCode(std::string_view path) {
  const SourceName name = sourceNameOf(path);
  return !name.language.empty() ||
         (name.stem.find('.') == std::string::npos &&
          std::ranges::any_of(kDeliverables, [&](const Deliverable& deliverable) {
            return foldedName(name.stem).ends_with(foldedName(deliverable.className));
          }));
}

bool searchForClass(std::span<const HandedFile> files, const IntakeOptions& options,
                    Submission& submission) {
  const auto expected = std::ranges::find_if(kDeliverables, [&](const Deliverable& deliverable) {
    return isAskedFor(deliverable, options);
  });
  if (expected == kDeliverables.end()) {
    submission.message = "This assignment is found by name only in Java; use --command instead.";
    return false;
  }
  const std::vector<CodeFile> code = codeFilesAmong(files);
  const std::vector<ClassCandidate> candidates = bestCandidates(code, options, submission);
  if (candidates.empty()) {
    submission.message = explainNotFound(expected->fileName, expected->className, files);
    if (expected->assignment == "classic") {
      submission.message +=
          " A program in another language is graded with --command, as in --command 'python3 "
          "hangman.py'.";
    }
    return false;
  }
  const ClassCandidate& best = candidates.front();
  submission.assignment = best.deliverable->assignment;
  submission.language = best.deliverable->language;
  Selection selection = best.deliverable->select(*best.file, code, best.deliverable->className);
  if (!best.file->handed->bytes || selection.isOverLimit()) {
    submission.status = Intake::Refused;
    submission.message = fmt::format(
        "{} was refused: {}.", shownPath(best.file->path()),
        best.file->handed->bytes
            ? fmt::format("it uses more than the limit of {} files", intake_limits::kSources)
            : best.file->handed->unread);
  } else if (const auto tied = tiedCandidates(candidates, selection, code); !tied.empty()) {
    submission.status = Intake::Ambiguous;
    submission.message = explainAmbiguity(best.deliverable->className, tied);
  } else {
    accept(selection, candidates, code, submission);
  }
  return submission.status == Intake::Found && best.fit == NameFit::Exact && !best.file->sidelined;
}

}  // namespace hangjury
