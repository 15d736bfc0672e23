#include "harness/grading/grader.h"

#include <chrono>

#include "harness/grading/course_tests.h"
#include "harness/grading/mending.h"
#include "harness/grading/source_findings.h"
#include "harness/scorecard/scoring.h"
#include "harness/scorecard/student_view.h"
#include "reference/support/input_error.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

Scorecard blankCard(const Submission& submission, const Rubric& rubric, const Sandbox& sandbox) {
  constexpr Grading kByIntake[] = {Grading::Graded, Grading::NotFound, Grading::Ambiguous,
                                   Grading::Refused};
  Scorecard card{.assignment = submission.assignment,
                 .seed = rubric.seed,
                 .submissionId = submission.id,
                 .language = submission.language,
                 .submissionSha256 = submission.sha256,
                 .repaired = submission.repaired,
                 .status = kByIntake[static_cast<int>(submission.status)],
                 .message = submission.message,
                 .notes = submission.notes,
                 .run = {.graderVersion = graderVersion(),
                         .layers = sandbox.activeLayers(),
                         .warnings = sandbox.warnings()}};
  for (const SourceFile& source : submission.sources) {
    if (!source.standIn) card.files.push_back(source.path);
  }
  if (!submission.otherCourse.empty()) card.referrals.push_back({true, submission.otherCourse});
  card.unreadDocuments = submission.unreadDocuments;
  card.publicVersion.apiOf = submission.publicApi;
  if (submission.reflection) card.reflection = printable(submission.reflection->text);
  return card;
}

/// The finding for a check that the run did not reach.
Finding unreached(const CheckInfo& check, const Scorecard& card) {
  Finding finding = findingFor(check, Status::Blocked, "Nothing could be graded.");
  if (card.status == Grading::NotBuilt) {
    finding.message = "This cannot be tested until the code compiles.";
    finding.causedBy = {"compiles"};
  }
  return finding;
}

/// Whether games were tried, and not one check on them could be passed.
bool nothingWasJudged(const BehaviorResults& results) {
  const auto count = [&](Status status) {
    return std::ranges::count(results.findings, status, &Finding::status);
  };
  return count(Status::Blocked) > 0 && count(Status::Pass) == 0;
}

/// The rubric's notes that `faults` call for, each after `gap`.
std::string courseNotesOn(const std::string& faults, const Rubric& rubric, const std::string& gap) {
  std::string notes;
  for (const auto& [text, sentence] : rubric.notes) {
    if (!faults.empty() && faults.find(text) != faults.npos) notes += gap + sentence;
  }
  return notes;
}

/// Puts every check of the setup on the card, so that its maximum never depends on the work.
void fillChecks(Scorecard& card, const std::vector<Finding>& findings, const GradingSetup& setup,
                const Submission& submission) {
  const Language& language = languageNamed(submission.language);
  for (const CheckInfo& check : setup.checks) {
    const auto found = std::ranges::find(findings, check.id, &Finding::id);
    Finding finding = found == findings.end() ? unreached(check, card) : *found;
    if (setup.rubric.inapplicable.contains(check.id)) {
      finding = findingFor(check, Status::Skipped, "This does not apply to this course.");
    } else if (setup.leftOut.contains(check.id)) {
      finding = findingFor(check, Status::Skipped, setup.leftOut.at(check.id));
    } else if (!setup.applies(check, language)) {
      finding = findingFor(check, Status::Skipped, "This does not apply to this language.");
    } else if (!setup.wants(check.id)) {
      finding = findingFor(check, Status::Skipped);
      if (card.notFinal.empty() && !isTurnedOff(setup.rubric, check.id, check.group)) {
        markNotFinal(card, "Only some of the checks were run.");
      }
    }
    std::erase_if(finding.causedBy, [&](const std::string& id) { return !setup.wants(id); });
    quoteSourceLines(finding, submission);
    card.checks.push_back({std::move(finding)});
  }
}

}  // namespace

std::string graderVersion() { return HANGJURY_VERSION; }

const GradingSetup& Grader::setupFor(const std::string& assignment) {
  const std::lock_guard lock(mutex_);
  return setups_.try_emplace(assignment, options_, assignment, sandbox_).first->second;
}

Scorecard Worker::grade(const Submission& submission) {
  return grade(submission, grader_.setupFor(submission.assignment));
}

Scorecard Worker::grade(const Submission& submission, const GradingSetup& setup) {
  const auto start = std::chrono::steady_clock::now();
  Scorecard card = blankCard(submission, setup.rubric, grader_.sandbox());
  std::ranges::copy(setup.warnings, std::back_inserter(card.run.warnings));
  if (setup.lacksSolution)
    markNotFinal(card,
                 "The checks that need the course's solution are left out, as it is not here.");
  std::vector<Finding> findings;
  try {
    if (submission.status == Intake::Found) findings = judge(submission, setup, card);
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& fault) {
    toolchains_.clear();
    card.status = Grading::GraderError;
    card.message =
        "The grader failed, through no fault of the submission: " + printable(fault.what());
  }
  fillChecks(card, findings, setup, submission);
  applyRubric(card, setup.rubric);
  card.run.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return card;
}

void Worker::prepareForNext() {
  if (lastAdapter_.firstInput.empty()) return;
  try {
    nextCell_ = std::make_unique<Cell>(grader_.sandbox());
    nextCell_->startEarly(lastAdapter_);
  } catch (const SandboxError&) {
    nextCell_.reset();  // If the fault lasts, the next scorecard reports it.
  }
}

Build Worker::build(const Submission& submission, const GradingSetup& setup, Cell& cell) {
  std::unique_ptr<Toolchain>& toolchain = toolchains_[submission.language];
  if (!toolchain) toolchain = languageNamed(submission.language).makeToolchain(grader_.sandbox());
  const GradingOptions& options = grader_.options();
  return toolchain->build(submission, {setup.rubric, options.thorough, options.command}, cell);
}

std::vector<Finding> Worker::judge(const Submission& submission, const GradingSetup& setup,
                                   Scorecard& card) {
  const std::unique_ptr<Cell> ownCell =
      nextCell_ ? std::move(nextCell_) : std::make_unique<Cell>(grader_.sandbox());
  Cell& cell = *ownCell;
  const auto buildIn = [&](const Submission& one, Cell& its) { return build(one, setup, its); };
  Build built = buildIn(submission, cell);
  const std::optional<Reading> reading =
      bestReading(submission, built, setup, buildIn, grader_.sandbox());
  const Submission& work = reading ? reading->copy : submission;
  if (reading) {
    built = buildIn(work, cell);
    built.mends = reading->mends;
  }
  lastAdapter_ = built.adapter;
  card.run.tools = built.tools;
  card.run.warnings.insert(card.run.warnings.end(), built.warnings.begin(), built.warnings.end());
  const Candidate candidate{work, built, cell, std::bind_front(&GradingSetup::wants, &setup),
                            std::bind_front(&GradingSetup::counts, &setup)};
  BehaviorResults results = built.built ? setup.judge->play(candidate) : BehaviorResults();
  std::ranges::copy(results.warnings, std::back_inserter(card.run.warnings));
  if (results.adapterFailure) {
    if (!built.greetingRunsSubmission) throw SandboxError(*results.adapterFailure);
    built.built = false;
    built.message = "The program could not be run.";
    built.errors = *results.adapterFailure;
  }
  if (!built.built && !submission.buildHints.empty()) {
    built.message = join(submission.buildHints, " ") + " " + built.message;
  }
  if (!built.built) built.message += courseNotesOn(built.errors, setup.rubric, " ");
  card.referrals.insert(card.referrals.end(), results.referrals.begin(), results.referrals.end());
  if (built.built && card.referrals.empty() &&
      !(built.problems.empty() && results.problems.empty()) && nothingWasJudged(results)) {
    card.referrals.push_back(
        {.held = true,
         .reason = "The class could not be used as it is declared, so no game was judged. See the "
                   "check \"interface\"."});
  }
  std::vector<Finding> findings = std::move(results.findings);
  findings.push_back(compilesFinding(built));
  findings.push_back(reflectionFinding(submission, setup.rubric));
  if (!built.built) {
    card.status = Grading::NotBuilt;
    card.message = built.message;
    return findings;
  }
  findings.push_back(interfaceFinding(built, results, work));
  findings.back().message += courseNotesOn(findings.back().message, setup.rubric, "\n");
  const bool hasSlips = findings.back().status == Status::Fail;
  std::ranges::move(
      courseTestFindings(candidate, hasSlips, setup, grader_.sandbox(), card.referrals),
      std::back_inserter(findings));
  card.mends = built.mends;
  if (!card.mends.empty()) card.referrals.push_back({false, mendingNotice(card.mends)});
  for (Finding& finding : styleFindings(built.style.value_or(std::vector<StyleViolation>()))) {
    if (!results.whyNoStyle.empty()) {
      finding = findingFor({finding.id, finding.group, finding.title}, Status::Blocked,
                           results.whyNoStyle);
    }
    findings.push_back(std::move(finding));
  }
  card.games = results.games;
  card.gamesCutShort = results.gamesCutShort;
  if (card.gamesCutShort > 0) {
    card.referrals.push_back(
        {false, "The code is slow, so " + counted(card.gamesCutShort, "game") +
                    " had to be cut short. A rare bug could have been missed."});
  }
  card.notBegun = results.notBegun;
  card.publicVersion.keepsRule = results.keepsPublicRule;
  card.notes.insert(card.notes.end(), results.notes.begin(), results.notes.end());
  return findings;
}

}  // namespace hangjury
