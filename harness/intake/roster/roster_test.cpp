#include "harness/intake/roster/roster.h"

#include <gmock/gmock.h>

#include "harness/intake/test_files.h"
#include "reference/support/input_error.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kCanvasRoster =
    "Student,ID,SIS User ID,SIS Login ID,Section,Hangman (5501)\n"
    ",,,,,Manual Posting\n"
    "    Points Possible,,,,,100\n"
    "\"Doe, Jane\",4021,0077,jdoe,A,\n"
    "\"Doe, Jane\",4022,0078,jdoe2,A,\n"
    "\"Roé, Rob\",4023,0079,rroe,A,87.5\n";

RosterMatch matchPeople(const std::string& layout, const std::vector<Person>& people,
                        std::string_view csv) {
  Course course{.layout = layout};
  for (const Person& person : people) course.students.push_back({.person = person});
  return matchRoster(course, parseRoster(csv, "roster.csv"));
}

std::string rosterError(std::string_view bytes) {
  try {
    parseRoster(bytes, "roster.csv");
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

TEST(Roster, ACanvasExportReadsTheSameHoweverExcelSavedIt) {
  const std::string clean = kCanvasRoster;
  const auto with = [&](const char* delimiter) {
    return replaceAll(
        replaceAll(replaceAll(clean, ",", delimiter), delimiter + std::string(" "), ", "), "\n,",
        std::string("\n") + delimiter);
  };
  for (const std::string& bytes :
       {clean, "\uFEFF" + replaceAll(clean, "\n", "\r\n"),
        "sep=;\n" + replaceAll(with(";"), "\"", ""), asUtf16(with("\t")),
        "Grades, spring\n,,,\n" + clean + ",,,,,\n", replaceAll(clean, "é", "\xE9")}) {
    const Roster roster = parseRoster(bytes, "roster.csv");
    EXPECT_EQ(roster.kind, "Canvas");
    EXPECT_EQ(roster.table.header.back(), "Hangman (5501)");
    EXPECT_EQ(roster.table.rows.at(roster.pointsPossibleRow.value()).cells.back(), "100");
    ASSERT_EQ(roster.entries.size(), 3);
    EXPECT_THAT(roster.table.rows[roster.entries[2].row].cells,
                ElementsAre("Roé, Rob", "4023", "0079", "rroe", "A", "87.5"));
  }
}

TEST(Roster, AMoodleWorksheetIsRecognisedInAnyLanguage) {
  for (const std::string header :
       {"Identifier,Full name,Email address,Status,Grade,Last modified (grade)",
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Zuletzt geändert",
        "Identifikátor,Celé meno,Adresa,Stav,Známka,Zmena"}) {
    const Roster roster =
        parseRoster(header + "\nTeilnehmer/in7312,Jane Doe,j@example.edu,x,,-\n", "w.csv");
    EXPECT_EQ(roster.kind, "Moodle") << header;
    const Person& person = roster.entries.at(0).person;
    EXPECT_EQ(person.siteId + "|" + person.name + "|" + person.email,
              "7312|Jane Doe|j@example.edu");
  }
}

TEST(Roster, APlainListNeedsOnlyOneTellingColumn) {
  EXPECT_EQ(parseRoster("Name\nDoe, Jane\n", "r").entries.at(0).person.name, "Doe, Jane");
  EXPECT_EQ(parseRoster("Last Name;First Name\nDoe;Jane", "r").entries.at(0).person.name,
            "Jane Doe");
}

TEST(Roster, RowsThatAreNoPeopleAreKeptButNotMatched) {
  const Roster roster =
      parseRoster("Identifier,Full name,Grade\n,,%\nParticipant 1,A,\nParticipant 2,B,\n", "r");
  EXPECT_EQ(roster.kind, "Moodle");
  EXPECT_EQ(roster.table.rows.size(), 3);
  EXPECT_EQ(roster.entries.size(), 2);
  EXPECT_EQ(parseRoster("Name,Points\nAnn,1\n---,\nTotal,1\n", "r").entries.size(), 1);
}

TEST(Roster, WhatIsNoRosterGetsAnErrorNamingTheCause) {
  EXPECT_THAT(rosterError(""), HasSubstr("roster.csv is empty"));
  EXPECT_THAT(rosterError(packed({{"xl/workbook.xml", ""}})), HasSubstr("save it as CSV"));
  EXPECT_THAT(rosterError("Name,ID\n\nAnn,1\n\"Bob,2\nCy,3\n"),
              HasSubstr("never closed, on line 4"));
  EXPECT_THAT(rosterError("a,b\n1,2\n"), HasSubstr("lists no students"));
  EXPECT_THAT(rosterError("Name,ID\nAnn,1\nDoe, Jane,2\n"), HasSubstr("line 3"));
}

TEST(Roster, AStrayQuoteNeverJoinsRows) {
  EXPECT_THAT(rosterError("Name,ID\nAnn,1\n\"Roe, Bob,2\n\"Poe, Cy\",3\n"), HasSubstr("on line 3"));
  EXPECT_EQ(
      parseRoster("Name,Note\r\nAnn,\"a \"\"b\"\"\r\n\r\nc\"\r\nBo \"B\" Roe,5\" tall\r\n", "r")
          .entries.size(),
      2);
}

TEST(RosterMatch, EveryMemberOfAMoodleTeamGetsItsGradeWhateverItsNumber) {
  for (const std::string header : {"Identifier,Full name,Status,Group,Grade,Maximum grade",
                                   "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung"}) {
    const RosterMatch match =
        matchPeople("Moodle", {{"Red Team", "2"}, {"RD 1.1", "1"}, {"RD 11", "3"}},
                    header +
                        "\nParticipant 1,Ann Ash,,Red_Team,,9\nParticipant 2,Bo Elm,,R&D 1.1,,9\n"
                        "Participant 3,Cy Fir,,Red_Team,,9\nParticipant 4,Di Oak,,R&D 11,,9\n"
                        "Participant 5,Ed Yew,,,,9\n");
    EXPECT_THAT(match.entriesOf, ElementsAre(ElementsAre(0, 2), ElementsAre(1), ElementsAre(3)));
    EXPECT_THAT(match.handedInNothing, ElementsAre(4));
  }
}

TEST(RosterMatch, AMoodleTeamThatIsInDoubtGetsNoRow) {
  const std::string header = "Identifier,Full name,Status,Group,Grade\n";
  const std::string reds = "Participant 1,Li Ma,Submitted,Red,\nParticipant 2,Bo Elm,";
  const std::vector<std::pair<std::vector<Person>, std::string>> cases{
      {{{"Red", "1"}, {"Red", "2"}}, header + reds + "Submitted,Red,\n"},
      {{{"Red", "1"}}, header + reds + "No submission,Red,\n"},
      {{{"Red", "1"}}, header + reds + "Submitted,Red?,\n"},
      {{{"Team A", "1"}}, header + reds + "Submitted,Red,\n"},
      {{{"Team Ma", "1"}}, "Identifier,Full name,Grade\nParticipant 1,Li Ma,\n"}};
  for (const auto& [teams, csv] : cases) {
    const RosterMatch match = matchPeople("Moodle", teams, csv);
    EXPECT_THAT(match.entriesOf, testing::Each(IsEmpty())) << csv;
    EXPECT_EQ(match.doubts.size(), teams.size()) << csv;
  }
  EXPECT_THAT(matchPeople("Moodle", {{"Team A", "1"}}, "Name,ID\nLi Ma,1\n").notOnRoster,
              ElementsAre(0));
}

TEST(RosterMatch, AMoodleParticipantIsFoundUnderBlindMarkingAndBehindATeamsName) {
  EXPECT_THAT(matchPeople("Moodle", {{"Participant", "2"}, {"Red-Li Ma", "1"}},
                          "Identifier,Full name,Group,Grade\nParticipant 1,Li Ma,Red,\n"
                          "Participant 2,Bo Elm,Red,\n")
                  .entriesOf,
              ElementsAre(ElementsAre(1), ElementsAre(0)));
}

TEST(RosterMatch, IdsTellNamesakesApartAndAnotherIdIsAnotherPerson) {
  const RosterMatch match =
      matchPeople("Canvas", {{"doejane", "4022"}, {"roérob", "9999"}}, kCanvasRoster);
  EXPECT_THAT(match.entriesOf, ElementsAre(ElementsAre(1), IsEmpty()));
  EXPECT_THAT(match.handedInNothing, ElementsAre(0, 2));
  EXPECT_THAT(match.notOnRoster, ElementsAre(1));
}

TEST(RosterMatch, ANameMatchesOnlyWhenItIsUniqueOnBothSides) {
  const RosterMatch match = matchPeople("plain", {{"Jane Doe"}, {"rob_roe"}}, kCanvasRoster);
  EXPECT_THAT(match.entriesOf, ElementsAre(IsEmpty(), ElementsAre(2)));
  ASSERT_EQ(match.doubts.size(), 1);
  EXPECT_THAT(match.doubts[0].reason, HasSubstr("4, 5"));
  EXPECT_THAT(match.handedInNothing, IsEmpty());
  EXPECT_EQ(
      matchPeople("Moodle", {{"Rob Roe", "1"}, {"Rob Roe", "2"}}, kCanvasRoster).doubts.size(), 2);
}

TEST(RosterMatch, NumbersFromAnotherSystemMatchOnlyWithTheName) {
  EXPECT_THAT(matchPeople("Canvas", {{"doejane", "1"}, {"leeann", "2"}},
                          "Name,ID\nRob Roe,1\nAnn B. Lee,2\n")
                  .entriesOf,
              ElementsAre(IsEmpty(), ElementsAre(1)));
}

TEST(RosterMatch, EveryMemberOfAGroupGetsTheirRow) {
  Course course{.layout = "Gradescope"};
  course.students.push_back({.members = {{.studentNumber = "78"}, {.login = "RRoe"}}});
  EXPECT_THAT(matchRoster(course, parseRoster(kCanvasRoster, "r")).entriesOf,
              ElementsAre(ElementsAre(1, 2)));
}

TEST(RosterMatch, ANamesakeWithAnotherLoginIsLeftToAPerson) {
  const RosterMatch match =
      matchPeople("Blackboard", {{.name = "Rob Roe", .login = "rroe2"}}, kCanvasRoster);
  EXPECT_THAT(match.entriesOf, ElementsAre(IsEmpty()));
  ASSERT_EQ(match.doubts.size(), 1);
  EXPECT_THAT(match.doubts[0].reason, HasSubstr("another login"));
}

}  // namespace
}  // namespace hangjury
