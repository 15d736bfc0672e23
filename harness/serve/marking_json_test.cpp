#include "harness/serve/marking_json.h"

#include <gmock/gmock.h>

#include "harness/classroom/test_class.h"
#include "harness/serve/marking_queue.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string pageDataOf(const TestClass& course, const std::string& id) {
  const MarkingSession session(course.results());
  return studentJson(session, session.classroom().resultOf(session.memberNamed(id)), "{}");
}

TEST(MarkingQueue, SendsOnlyWhatHasChanged) {
  TestClass course;
  course.handIn("ann", "ties");
  course.handIn("bob", "ties");
  course.grade();
  MarkingSession session(course.results());
  MarkingQueue queue(session, std::chrono::hours(1));
  EXPECT_THAT(queue.entriesSince(0), AllOf(testing::SizeIs(2), Each(HasSubstr(R"("score":9.0)"))));
  const int64_t revision = queue.revision();
  EXPECT_THAT(queue.entriesSince(revision), IsEmpty());
  session.save("kim", parseAction(R"({"id": "1", "give": [
      {"student": "bob", "check": "total", "points": "12"}]})"));
  EXPECT_THAT(queue.entriesSince(revision), ElementsAre(HasSubstr(R"("score":12.0)")));
}

TEST(MarkingQueue, OutOfTimeSendsTheMarksAndNeverAnOldGrade) {
  TestClass course;
  course.handIn("ann", "ties");
  course.grade();
  MarkingSession session(course.results());
  MarkingQueue queue(session, std::chrono::milliseconds(0));
  queue.entryOf(session.classroom().resultOf(session.memberNamed("ann")));
  EXPECT_THAT(queue.entriesOf({"ann"}), ElementsAre(HasSubstr(R"("grade")")));
  session.save("kim", {.id = "1", .give = {{.student = "*", .check = "adjust", .points = "1"}}});
  EXPECT_THAT(queue.entriesOf({"*"}),
              ElementsAre(AllOf(HasSubstr("adjust"), Not(HasSubstr(R"("grade")")))));
}

TEST(MarkingJson, OffersWhatCanSettleEachReviewAndNamesNoFlagOrFile) {
  TestClass course("[late]\ndue = 2027-02-04T23:59:00Z\npercent_per_day = 10\nmax_days = 1\n");
  course.handIn("ann", "broken");
  course.handIn("bob", "right");
  course.handIn("cy", "");
  course.giveTimes("bob,2027-03-01 10:00\n");
  course.grade();
  EXPECT_THAT(pageDataOf(course, "ann"), HasSubstr(R"("ways":["accept","total"])"));
  EXPECT_THAT(pageDataOf(course, "bob"), HasSubstr(R"(["extension","submitted","accept"])"));
  EXPECT_THAT(pageDataOf(course, "bob"),
              HasSubstr("Accept, for a grade of 0/15 after a late penalty of 100%"));
  course.decide("ann,total,700,\n");
  EXPECT_THAT(pageDataOf(course, "ann"), HasSubstr(R"("ways":["confirm","remove"])"));
  for (const char* id : {"ann", "bob", "cy"})
    EXPECT_THAT(pageDataOf(course, id), Not(testing::ContainsRegex("--[a-z]|\\.csv"))) << id;
}

TEST(MarkingJson, ListsTheFilesThatAreNotGraded) {
  TestClass course;
  course.handIn("ann", "ties");
  course.write("download/ann/notes/todo.md", "Ask about ties.");
  course.write("download/ann/photo.png", std::string("\x89PNG\0", 5));
  course.grade();
  EXPECT_THAT(pageDataOf(course, "ann"),
              HasSubstr(R"("otherFiles":[{"path":"notes/todo.md","readable":true},)"
                        R"({"path":"photo.png","readable":false}])"));
}

TEST(MarkingJson, RefusesWhatIsNoAction) {
  for (const char* text : {"", "[]", R"({"id": "1"})", R"({"id": "1", "give": [{}]})",
                           R"({"id": "1", "withdraw": [1]})", "[[[[[[[[[["}) {
    EXPECT_THROW(parseAction(text), InputError) << text;
  }
}

}  // namespace
}  // namespace hangjury
