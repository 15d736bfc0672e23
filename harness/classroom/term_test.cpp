// Whole terms, generated, against a small model of what the grades should be.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <array>
#include <set>

#include "harness/classroom/marking_session.h"
#include "harness/classroom/test_class.h"
#include "reference/support/disk.h"

namespace hangjury {
namespace {

enum class Move {
  Download,
  OldDownload,
  AddCode,
  AddReflection,
  Mark,
  Undo,
  FillSheet,
  SaveSheetAnew,
  Confirm,
  ChangeTieRule,
  ChangeMaximum,
  GiveTime,
  Count
};

struct TermStep {
  Move move;
  size_t student;
  int number;  ///< From 0 to 5.
};

[[maybe_unused]] std::ostream& operator<<(std::ostream& out, const TermStep& step) {
  return out << "move " << static_cast<int>(step.move) << " student " << step.student << " number "
             << step.number;
}

/// The code has the tie bug if its version is odd.
struct ModelWork {
  int code = 1;
  int reflection = 0;
  std::optional<int> daysLate;
  bool byHand = false;
};

struct ModelBasis {
  int code;
  int reflection;
  int maximum;

  bool operator==(const ModelBasis&) const = default;
};

/// Points for `tie-break`, given in the browser.
struct ModelMark {
  int points;
  int code;
  bool failed;
};

struct ModelStudent {
  std::string id;
  std::vector<ModelWork> attempts{{}};
  int sheetPoints = 0;
  std::map<int, ModelBasis> sheetBases;  ///< By the points that a row gave.
  size_t confirmations = 0;
  std::vector<ModelMark> marks;  ///< In the order in which they can be undone.
};

class Term {
 public:
  Term() {
    for (ModelStudent& student : students_) {
      course_.handIn(student.id, codeText(1), "Words 0");
      student.sheetBases.emplace(0, basisNow(student));
    }
    writeSheet();
    giveRubric();
    course_.grade();
    session_ = std::make_unique<MarkingSession>(course_.results());
  }

  void takeAndCheck(const TermStep& step) {
    const std::map<std::string, Grade> before = course_.grades;
    const std::string earlierLog = log();
    const std::function<void()> command = prepare(step, students_.at(step.student));
    command();
    RC_ASSERT(log().starts_with(earlierLog));
    session_->refresh();
    for (const ModelStudent& student : students_) {
      const std::optional<double> score = course_.scoreOf(student.id);
      RC_ASSERT(score.value_or(-1) == expectedScore(student).value_or(-1));
      const StudentResult inBrowser =
          session_->classroom().resultOf(session_->memberNamed(student.id));
      RC_ASSERT(inBrowser.grade.score.value_or(-1) == score.value_or(-1));
      RC_ASSERT(inBrowser.student.attempts.size() == student.attempts.size());
      const bool listedWithCause =
          std::ranges::any_of(course_.result.report.changes, [&](const std::string& line) {
            return line.starts_with(student.id) && line.find("scored again") == line.npos;
          });
      RC_ASSERT(listedWithCause || score == before.at(student.id).score);
    }
    const std::string laterLog = log();
    command();
    RC_ASSERT(log() == laterLog);
  }

 private:
  static std::string codeText(int version) {
    return fmt::format("{} {}", version % 2 == 1 ? "ties" : "right", version);
  }
  std::string log() const { return readFile(course_.results() / "records/log.jsonl"); }
  bool failsTies(const ModelStudent& student) const {
    return student.attempts.back().code % 2 == 1 && !anyTie_;
  }
  ModelBasis basisNow(const ModelStudent& student) const {
    return {student.attempts.back().code, student.attempts.back().reflection, maximum_};
  }

  /// Takes the step in the model, and returns the command that takes it in the folder.
  std::function<void()> prepare(const TermStep& step, ModelStudent& student) {
    const int fresh = 2 * ++serial_ + step.number % 2;
    const ModelWork last = student.attempts.back();
    switch (step.move) {
      case Move::Download:
        student.attempts.push_back({fresh, fresh});
        course_.handIn(student.id, codeText(fresh), fmt::format("Words {}", fresh));
        return [this] { course_.grade(); };
      case Move::OldDownload:
        course_.handIn(student.id, codeText(1), "Words 0");
        return [this] { course_.grade(); };
      case Move::AddCode:
        student.attempts.push_back({.code = fresh, .reflection = last.reflection, .byHand = true});
        return [this, &student, fresh] { course_.add(student.id, codeText(fresh)); };
      case Move::AddReflection:
        student.attempts.push_back({.code = last.code, .reflection = fresh, .byHand = true});
        return [this, &student, fresh] {
          course_.add(student.id, "", fmt::format("Words {}", fresh));
        };
      case Move::Mark:
        student.marks.push_back({step.number, last.code, failsTies(student)});
        return send(
            student,
            {std::to_string(fresh),
             {{.student = student.id, .check = "tie-break", .points = std::to_string(step.number)}},
             standingMarks(student)});
      case Move::Undo:
        if (!student.marks.empty()) student.marks.pop_back();
        return send(student, {.id = std::to_string(fresh), .undo = true});
      case Move::FillSheet:
        student.sheetPoints = step.number;
        student.sheetBases.emplace(step.number, basisNow(student));
        break;
      case Move::Confirm:
        student.sheetBases.at(student.sheetPoints) = basisNow(student);
        ++student.confirmations;
        break;
      case Move::ChangeTieRule:
        anyTie_ = !anyTie_;
        return [this] {
          giveRubric();
          course_.grade();
        };
      case Move::ChangeMaximum:
        maximum_ = 30 - maximum_;
        return [this] {
          giveRubric();
          course_.report();
        };
      case Move::GiveTime:
        student.attempts.back().daysLate = step.number % 3;
        return [this, row = fmt::format("{},2027-02-0{} 09:{:02}\n", student.id,
                                        4 + step.number % 3, serial_)] {
          course_.giveTimes(row);
          course_.report();
        };
      default:
        break;
    }
    writeSheet();
    return [this] { course_.report(); };
  }

  std::vector<std::string> standingMarks(const ModelStudent& student) const {
    std::vector<std::string> ids;
    for (const Decision* one :
         session_->classroom().decisionsOn(session_->memberNamed(student.id))) {
      if (one->source == Source::Browser) ids.push_back(one->id);
    }
    return ids;
  }

  /// Each student has a marker of their own.
  std::function<void()> send(const ModelStudent& student, const Action& action) {
    return [this, &student, action] {
      session_->save("marker of " + student.id, action);
      course_.report();
    };
  }

  /// Each time with other comments, another separator and another order.
  void writeSheet() {
    const char gap = serial_ % 2 == 0 ? ',' : ';';
    std::vector<std::string> rows;
    for (const ModelStudent& student : students_) {
      rows.push_back(fmt::format("{1}{0}comments{0}{2}{0}Saved {3}\n", gap, student.id,
                                 student.sheetPoints, serial_));
      rows.insert(rows.end(), student.confirmations,
                  fmt::format("{1}{0}confirm{0}comments{0}\n", gap, student.id));
    }
    if (serial_ % 3 == 0) std::ranges::reverse(rows);
    course_.write("results/overrides/ta.csv",
                  fmt::format("student{0}check{0}points{0}comment\n{1}", gap, fmt::join(rows, "")));
  }

  void giveRubric() {
    course_.giveRubric(
        fmt::format("contract.tie_rule = '{}'\nmanual.comments.points = {}\n"
                    "late = {{due = 2027-02-04T23:59:00Z, percent_per_day = 10}}",
                    anyTie_ ? "any" : "first-pattern", maximum_));
  }

  std::optional<double> expectedScore(const ModelStudent& student) const {
    const ModelWork& work = student.attempts.back();
    const bool fails = failsTies(student);
    if (student.sheetBases.at(student.sheetPoints) != basisNow(student)) return std::nullopt;
    int ties = fails ? 0 : 6;
    if (!student.marks.empty() && (fails || !student.marks.back().failed)) {
      const ModelMark& mark = student.marks.back();
      if (mark.code != work.code || mark.failed != fails) return std::nullopt;
      ties = mark.points;
    }
    const bool mayBeLate =
        work.byHand || std::ranges::any_of(student.attempts, [](const ModelWork& earlier) {
          return earlier.daysLate.has_value();
        });
    if (!work.daysLate && mayBeLate) return std::nullopt;
    return (4 + ties + 5 + student.sheetPoints) * (10 - work.daysLate.value_or(0)) / 10.0;
  }

  std::array<ModelStudent, 2> students_{{{"ann"}, {"bob"}}};
  bool anyTie_ = false;
  int maximum_ = 10;
  int serial_ = 0;
  TestClass course_;
  std::unique_ptr<MarkingSession> session_;
};

/// RC_PARAMS="max_success=500 seed=1" plays more terms, or others.
TEST(Terms, KeepEveryFactAndGiveTheGradesOfTheModel) {
  ::setenv("RC_PARAMS", "max_success=4 seed=143", /*overwrite=*/0);
  const auto step = rc::gen::apply(
      [](int move, size_t student, int number) {
        return TermStep{static_cast<Move>(move), student, number};
      },
      rc::gen::inRange(0, static_cast<int>(Move::Count)), rc::gen::inRange<size_t>(0, 2),
      rc::gen::inRange(0, 6));
  std::set<Move> taken;
  EXPECT_TRUE(rc::check([&] {
    const auto steps = *rc::gen::resize(
        30, rc::gen::container<std::vector<TermStep>>(rc::gen::resize(rc::kNominalSize, step)));
    Term term;
    for (const TermStep& one : steps) {
      term.takeAndCheck(one);
      taken.insert(one.move);
    }
  }));
  EXPECT_EQ(taken.size(), static_cast<size_t>(Move::Count)) << "Some kind of step was never taken.";
}

}  // namespace
}  // namespace hangjury
