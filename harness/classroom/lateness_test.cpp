#include "harness/classroom/lateness.h"

#include <gmock/gmock.h>

#include "reference/support/input_error.h"

namespace hangjury {
namespace {

int daysLate(const std::string& written, const std::string& due = "2027-02-04T23:59:00-08:00") {
  const LatePolicy policy{parseTime(due).value(), "America/Los_Angeles", 10, 3, 15};
  const Lateness lateness = latenessOf(policy, {written}, 0);
  return lateness.known ? lateness.days : -1;
}

TEST(Lateness, CountsEachDayBegunAfterTheGrace) {
  EXPECT_EQ(daysLate("2027-02-05 00:14"), 0);
  EXPECT_EQ(daysLate("2027-02-05 00:14:01"), 1);
  EXPECT_EQ(daysLate("2027-02-06 00:14"), 1);
  EXPECT_EQ(daysLate("2027-02-06 00:15"), 2);
}

TEST(Lateness, ReadsTimesAsCourseSitesWriteThem) {
  for (const char* written :
       {"2027-02-05T08:20:00Z", "2027-02-05 00:20:00.123456000 -08:00", "2027-02-05 08:20:00 UTC",
        "2027-02-05 09:20 +0100", "Friday, 5 February 2027, 12:20 AM", "2027/02/05 0:20"}) {
    const Time time = parseHandInTime(written, "America/Los_Angeles").value_or(Time());
    EXPECT_EQ(isoText(inZone(time, "UTC")), "2027-02-05T08:20:00+00:00") << written;
  }
}

TEST(Lateness, GuessesAtNoDate) {
  for (const char* written : {"03/04", "03/04/2027 10:00", "27-02-05 10:00", "2027-02-05",
                              "2027-02-30 10:00", "5 Feb 2027 10:00 -08", "2027-02-05 10:00 EST"}) {
    EXPECT_EQ(daysLate(written), -1) << written;
  }
}

TEST(Lateness, FollowsTheClockWhenItChanges) {
  EXPECT_EQ(daysLate("2027-11-07 23:50", "2027-11-06T23:59:00-07:00"), 1);
}

TEST(Lateness, IsReadFromAMoodleWorksheet) {
  const Roster roster = parseRoster(
      "Identifier,Full name,Status,Grade,Last modified (submission)\n"
      "Participant 1,Ann,Submitted for grading - 1 day late,,\"Friday, 5 February 2027, 9:00 PM\"\n",
      "sheet.csv");
  const HandIn handIn = handInOnWorksheet(roster, roster.entries.at(0));
  EXPECT_TRUE(handIn.markedLate);
  EXPECT_EQ(daysLate(handIn.written), 1);
}

TEST(TimesFile, IsRefusedWithTheLineOfABadRow) {
  const std::string start = "Student;Submitted\nann;2027-02-05 10:00\n";
  EXPECT_EQ(parseTimes(start + "bob;\n", "t.csv").size(), 1);
  for (const char* row :
       {"bob;03/04/2027 10:00\n", "Ann;2027-02-06 10:00\n", ";2027-02-06 10:00\n"}) {
    EXPECT_THAT([&] { parseTimes(start + row, "t.csv"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("t.csv, line 3")));
  }
}

}  // namespace
}  // namespace hangjury
