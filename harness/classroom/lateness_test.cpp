#include "harness/classroom/lateness.h"

#include <gmock/gmock.h>

#include "reference/support/input_error.h"

namespace hangjury {
namespace {

using testing::HasSubstr;

LatePolicy dueAt(const std::string& due, const std::string& zone = "America/Los_Angeles") {
  return {parseTime(due).value(), zone, 10, 3};
}

LatePolicy february() { return dueAt("2027-02-04T23:59:00-08:00"); }

constexpr int kHeld = -1;

int daysLate(const HandIn& handIn, const LatePolicy& policy = february(), double extension = 0) {
  const Lateness lateness = latenessOf(policy, handIn, extension);
  return lateness.problem.empty() ? lateness.days : kHeld;
}

TEST(Lateness, BeginsWhenTheDeadlinesMinuteIsOver) {
  EXPECT_EQ(daysLate({"2027-02-04 23:59:59.9"}), 0);
  EXPECT_EQ(daysLate({"2027-02-05 00:00"}), 1);
  EXPECT_EQ(daysLate({"2027-02-04 23:59:31"}, dueAt("2027-02-04T23:59:30-08:00")), 1);
}

TEST(Lateness, CountsEachDayBegunAfterTheGrace) {
  LatePolicy policy = february();
  policy.graceMinutes = 15;
  EXPECT_EQ(daysLate({"2027-02-05 00:14:59"}, policy), 0);
  EXPECT_EQ(daysLate({"2027-02-05 00:15"}, policy), 1);
  EXPECT_EQ(daysLate({"2027-02-06 00:14"}, policy), 1);
  EXPECT_EQ(daysLate({"2027-02-06 00:15"}, policy), 2);
  EXPECT_EQ(daysLate({"2027-02-06 12:00"}, policy, 1.5), 0);
}

TEST(Lateness, ReadsTimesAsSitesAndSpreadsheetsWriteThem) {
  for (const char* written :
       {"2027-02-16T17:30:00Z", "2027-02-16 09:30:00.123456000 -08:00", "2027-02-16 17:30:00 UTC",
        "2027-02-16 18:30 +0100", "Tuesday, 16 February 2027, 9:30 AM", "2027/02/16 9:30",
        "2/16/2027 9:30", "16/02/27 09:30", "2/16/27 5:30:00 PM GMT", "16.02.2027 09:30",
        "16-Feb-27 9:30", "46434.395833", "46434,395833", "mar. 16 févr. 2027, 09:30",
        "terça-feira, 16 de fevereiro de 2027 às 09:30", "Tue, 16 Feb 2027 12:30:00 -0500"}) {
    const Time time = latenessOf(february(), {written}, 0).submitted.value_or(Time());
    EXPECT_EQ(isoText(time), "2027-02-16T09:30:00-08:00") << written;
  }
}

TEST(Lateness, GuessesAtNoDate) {
  for (const char* written :
       {"03/04", "03/04/2027 10:00", "27-02-05 10:00", "2027-02-05", "46434", "2027-02-30 10:00",
        "5 Feb 10:00:30", "2027-02-05 10:00 EST", "5 Feb 2027 9:00 abends"}) {
    EXPECT_FALSE(latenessOf(february(), {written}, 0).known) << written;
  }
}

TEST(Lateness, EndsEachDayAtTheDeadlinesTimeOfDay) {
  EXPECT_EQ(daysLate({"2027-11-07 23:50"}, dueAt("2027-11-06T23:59:00-07:00")), 1);
  EXPECT_EQ(daysLate({"2027-03-15 00:10"}, dueAt("2027-03-13T23:59:00-08:00")), 2);
}

TEST(Lateness, GivesAllOfTheGraceWhenTheClocksSkipAnHour) {
  LatePolicy policy = dueAt("2027-03-28T01:50:00+01:00", "Europe/Paris");
  policy.graceMinutes = 30;
  EXPECT_EQ(daysLate({"2027-03-28 03:15"}, policy), 0);
  EXPECT_EQ(daysLate({"2027-03-28 03:25"}, policy), 1);
}

TEST(Lateness, AsksOnlyWhenAChangeOfTheClocksMatters) {
  const LatePolicy noZone = dueAt("2027-11-06T23:59:00-07:00", "");
  EXPECT_THAT(latenessOf(noZone, {"2027-11-08T07:30:00Z"}, 0).problem, HasSubstr("time_zone"));
  EXPECT_EQ(daysLate({"2027-11-08T03:30:00Z"}, noZone), 1);
  EXPECT_EQ(daysLate({"2027-02-06T07:30:00Z"}, dueAt("2027-02-04T23:59:00-08:00", "")), 1);

  const LatePolicy inRepeatedHour = dueAt("2027-11-07T01:30:00-07:00");
  EXPECT_EQ(daysLate({"2027-11-07 01:10"}, inRepeatedHour), kHeld);
  EXPECT_EQ(daysLate({"2027-11-07T01:10:00-08:00"}, inRepeatedHour), 1);
}

TEST(Lateness, IsHeldWhenTheSitesMarkAndTheTimeDisagree) {
  EXPECT_EQ(daysLate({.written = "2027-02-04 20:00", .markedLate = true}), kHeld);
  EXPECT_EQ(daysLate({.written = "2027-02-04 23:59", .markedLate = true}), 0);
  const HandIn unmarked{.written = "2027-02-05 20:00", .markedOnTime = true};
  EXPECT_EQ(daysLate(unmarked), kHeld);
  EXPECT_EQ(daysLate(unmarked, february(), 1), 0);
}

int daysLateOnWorksheet(const std::string& headings, const std::string& status,
                        const std::string& time) {
  const Roster roster =
      parseRoster(headings + "\nPerson 1;Ann;" + status + ";;100;" + time + ";-\n", "sheet.csv");
  return daysLate(roster.entries.at(0).handIn);
}

TEST(MoodleWorksheet, GivesTimesAndExtensions) {
  const auto days = [](const std::string& status, const std::string& time) {
    return daysLateOnWorksheet(
        "Identifier;Full name;Status;Grade;Maximum Grade;Last modified (submission);Last modified "
        "(grade)",
        "Submitted for grading" + status, time);
  };
  const std::string extension = " - Extension granted until: Monday, 8 February 2027, 5:00 PM";
  EXPECT_EQ(days(" - 21 hours 1 min late", "Friday, 5 February 2027, 9:00 PM"), 1);
  EXPECT_EQ(days(" - Graded", "Friday, 5 February 2027, 9:00 PM"), kHeld);
  EXPECT_EQ(days(extension + " - Graded", "Monday, 8 February 2027, 4:00 PM"), 0);
  EXPECT_EQ(days(" - 1 hour late" + extension, "Monday, 8 February 2027, 6:00 PM"), 1);
  EXPECT_EQ(days(" - Extension granted until: 8/2/2027 17:00", "2027-02-06 10:00"), kHeld);
}

TEST(MoodleWorksheet, IsReadInOtherLanguagesOrElseHeld) {
  const std::string italian =
      "Identificativo;Nome;Stato;Valutazione;Massimo;Ultima modifica (consegna);Ultima modifica "
      "(valutazione)";
  const std::string saturday = "sabato, 6 febbraio 2027, 10:00";
  EXPECT_EQ(daysLateOnWorksheet(italian, "Consegnato - 1 giorno in ritardo", saturday), 2);
  EXPECT_EQ(daysLateOnWorksheet(italian, "Consegnato - Proroga fino a: " + saturday, saturday), 0);
  EXPECT_EQ(daysLateOnWorksheet("Tunniste;Nimi;Tila;Arvosana;Suurin;Muokattu (palautus);Muokattu "
                                "(arvosana)",
                                "Palautettu", "lauantai, 6. helmikuuta 2027, 10:00"),
            kHeld);
  EXPECT_EQ(daysLateOnWorksheet("A;B;C;D;E;F;G", "Consegnato", saturday), kHeld);
}

TEST(TimesFile, SettlesTheOrderOfADateByItsColumn) {
  const auto first = [](const std::string& others) {
    return parseTimes("student,submitted\nann,03/04/2027 10:00\n" + others, "t.csv")[0]
        .handIn.written;
  };
  EXPECT_EQ(first("bob,03/14/2027 10:00\n"), "2027-03-04 10:00:00");
  EXPECT_EQ(first("bob,31/03/2027 10:00\ncy,2027-04-01 10:00\n"), "2027-04-03 10:00:00");
  EXPECT_THROW(first("bob,31/03/2027 10:00\ncy,03/31/2027 10:00\n"), InputError);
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
