#include "harness/intake/course/course.h"

#include <gmock/gmock.h>

#include "harness/intake/test_files.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kOlderAttempt = "class HangmanManager { int older; }";

Course zippedCourse(const TestFiles& files, Packing packing = Packing::Zip) {
  return openCourse(TestFolder({{"all.zip", packed(files, packing)}}).path() / "all.zip",
                    {.intake = testOptions()});
}

std::vector<std::string> idsOf(const Course& course) {
  std::vector<std::string> ids;
  for (const Student& student : course.students) ids.push_back(student.id);
  return ids;
}

std::vector<std::string> setAsideOf(const Course& course) {
  std::vector<std::string> paths;
  for (const SetAside& item : course.setAside) paths.push_back(item.path);
  return paths;
}

std::string gradedText(const Course& course, size_t student) {
  const Submission submission = takeIn(course, course.students.at(student), testOptions());
  return submission.sources.empty() ? submission.message : submission.sources[0].text;
}

TEST(Course, CanvasKeepsNamesakesApartWithTheirLateFlagsAndLatestFiles) {
  const Course course = zippedCourse(
      {{"doejane_LATE_4021_88107_HangmanManager-1.java", kJavaClass},
       {"doejane_4021_9000_HangmanManager.java", kOlderAttempt},
       {"doejane_LATE_4021_88108_1_reflection.txt", "Fun."},
       {"doejane_4022_88200_work.zip", packed({{"a/HangmanManager.java", kJavaClass}})},
       {"team_7_4030_88300_HangmanManager.java", kJavaClass},
       {"LATE_anon_xY3z_88400_HangmanManager.java", kJavaClass},
       {"roe_4040_text.html", "<p>sorry"},
       {"notes.txt", ""}});
  EXPECT_EQ(course.layout, "Canvas");
  ASSERT_THAT(idsOf(course),
              ElementsAre("anon-xY3z", "doejane-4021", "doejane-4022", "roe-4040", "team-7-4030"));
  EXPECT_TRUE(course.students[0].late);
  EXPECT_TRUE(course.students[1].late);
  EXPECT_FALSE(course.students[2].late);
  const Submission jane = takeIn(course, course.students[1], testOptions());
  EXPECT_EQ(jane.id, "doejane-4021");
  EXPECT_EQ(jane.sources.at(0).text, kJavaClass);
  EXPECT_EQ(jane.reflection.value().text, "Fun.");
  EXPECT_FALSE(jane.repaired);
  EXPECT_EQ(downloadedPath(course.students[1], jane.sources[0].path),
            "doejane_LATE_4021_88107_HangmanManager-1.java");
  EXPECT_EQ(downloadedPath(course.students[2], "work.zip/a/HangmanManager.java"),
            "doejane_4022_88200_work.zip/a/HangmanManager.java");
  EXPECT_THAT(gradedText(course, 3), HasSubstr("text.html"));
  EXPECT_THAT(setAsideOf(course),
              ElementsAre("doejane_4021_9000_HangmanManager.java", "notes.txt"));
  EXPECT_EQ(course.setAside[0].studentId, "doejane-4021");
}

TEST(Course, ALoneArchiveBelongsToItsFolderUnlessItIsNamedAfterSomebody) {
  const std::string work = packed({{"HangmanManager.java", kJavaClass}});
  for (const std::string path : {"ann/work.zip", "all/ann/HW4.zip", "all/ann.zip"}) {
    const Course course = zippedCourse({{path, work}});
    EXPECT_THAT(idsOf(course), ElementsAre("ann")) << path;
    EXPECT_EQ(gradedText(course, 0), kJavaClass) << path;
  }
}

TEST(Course, MoodleIsReadWithAndWithoutFolders) {
  const Course course =
      zippedCourse({{"Ján Doe_7312_assignsubmission_file/src/HangmanManager.java", kJavaClass},
                    {"Ján Doe_7312_assignsubmission_onlinetext/onlinetext.html", "hi"},
                    {"Old Roe_7313_assignsubmission_file_/HangmanManager.java", kJavaClass},
                    {"Participant_7314_assignsubmission_file_HangmanManager.java", kJavaClass}});
  EXPECT_EQ(course.layout, "Moodle");
  ASSERT_THAT(idsOf(course), ElementsAre("jan-doe-7312", "old-roe-7313", "participant-7314"));
  EXPECT_EQ(course.students[0].person.name, "Ján Doe");
  EXPECT_EQ(downloadedPath(course.students[0], "src/HangmanManager.java"),
            "Ján Doe_7312_assignsubmission_file/src/HangmanManager.java");
  for (size_t i = 0; i < 3; ++i) EXPECT_EQ(gradedText(course, i), kJavaClass);
}

TEST(Course, BlackboardTrustsTheReceiptAndKeepsTheNewestAttempt) {
  const std::string stem = "HW_4_j_doe_attempt_2025-03-04-21-15-07";
  const Course course =
      zippedCourse({{stem + ".txt",
                     "Name: Jane Doe (j_doe)\r\nFiles:\r\n\tOriginal filename: "
                     "HangmanManager.java\r\n\tFilename: " +
                         stem + "_Hang.java\r\n"},
                    {stem + "_Hang.java", kJavaClass},
                    {"HW_4_j_doe_attempt_2025-03-01-09-00-00_HangmanManager.java", kOlderAttempt},
                    {"HW_4_r_roe_attempt_2025-03-02-09-00-00.txt", ""}});
  EXPECT_EQ(course.layout, "Blackboard");
  ASSERT_THAT(idsOf(course), ElementsAre("j_doe", "r_roe"));
  EXPECT_EQ(course.students[0].person.name, "Jane Doe");
  EXPECT_EQ(course.students[0].files.at(0).upload.name, "HangmanManager.java");
  EXPECT_EQ(gradedText(course, 0), kJavaClass);
  EXPECT_EQ(takeIn(course, course.students[1], testOptions()).status, Intake::NotFound);
  EXPECT_EQ(course.setAside.size(), 3);
}

TEST(Course, BrightspaceOrdersAttemptsByTheirDatesAndNeverGuessesOne) {
  const Course course = zippedCourse(
      {{"hw/index.html", ""},
       {"hw/1-52 - Jane Doe - Mar 4, 2025 1205 PM/HangmanManager.java", kOlderAttempt},
       {"hw/1-52 - Jane Doe - Mar 4, 2025 115 PM/HangmanManager.java", kJavaClass},
       {"hw/1-52 - Jane Doe - Mar 4, 2025 1159 AM/HangmanManager.java", kOlderAttempt},
       {"hw/2-52 - Kim - Lee - 28 February, 2025 2115 - HangmanManager.java", kOlderAttempt},
       {"hw/2-52 - Kim - Lee - 1 April, 2025 0900 - HangmanManager.java", kJavaClass},
       {"hw/3-52 - Roe - 3-4-2025 915/HangmanManager.java", kOlderAttempt},
       {"hw/3-52 - Roe - 4-3-2025 915/HangmanManager.java", kJavaClass}});
  EXPECT_EQ(course.layout, "Brightspace");
  ASSERT_THAT(idsOf(course), ElementsAre("jane-doe-1", "kim-lee-2", "roe-3"));
  EXPECT_EQ(gradedText(course, 0), kJavaClass);
  EXPECT_EQ(gradedText(course, 1), kJavaClass);
  EXPECT_EQ(takeIn(course, course.students[2], testOptions()).status, Intake::Ambiguous);
  EXPECT_THAT(setAsideOf(course), Contains("index.html"));
}

TEST(Course, BrightspaceNeverTakesANameForAMonthOrANumberForAName) {
  for (const std::string name : {"Janet Marsh", "April May", "June", "Team 2025"}) {
    const std::string stem = "7-52 - X0099 - " + name + "- ";
    const Course course =
        zippedCourse({{stem + "28 October, 2025 915 PM - HangmanManager.java", kOlderAttempt},
                      {stem + "3 November, 2025 915 PM - HangmanManager.java", kJavaClass}});
    ASSERT_EQ(course.students.size(), 1) << name;
    EXPECT_EQ(course.students[0].person.name, name);
    EXPECT_EQ(course.students[0].person.studentNumber, "X0099");
    EXPECT_EQ(gradedText(course, 0), kJavaClass) << name;
  }
}

Course twoBrightspaceAttempts(const std::string& older, const std::string& newer) {
  return zippedCourse({{"1-52 - Ann - " + older + "/HangmanManager.java", kOlderAttempt},
                       {"1-52 - Ann - " + newer + "/hw.java", kJavaClass}});
}

TEST(Course, BrightspaceReadsTheUsualStylesOfDate) {
  const std::pair<const char*, const char*> pairs[] = {
      {"Dec 31, 2025 1159 PM", "Jan 1, 2026 1201 AM"},
      {"Sept. 2nd, 2025 at 9_15 a.m.", "Sept. 2nd, 2025 at 1_05 p.m."},
      {"Friday, 9 May 2025 9 AM", "Friday, 9 May 2025 915AM"},
      {"2025-03-04T211507", "2025-03-04T211530"},
      {"30 juin 2025 21h15", "1 juil. 2025 09h00"},
      {"9 de abril de 2025 915 p. m.", "2 de agosto de 2025 915 a. m."}};
  for (const auto& [older, newer] : pairs) {
    EXPECT_EQ(gradedText(twoBrightspaceAttempts(older, newer), 0), kJavaClass) << newer;
  }
}

TEST(Course, BrightspaceLeavesDatesThatItCannotReadToAPerson) {
  const std::pair<const char*, const char*> pairs[] = {
      {"1 syyskuuta 2025 915", "1 marraskuuta 2025 915"},
      {"2025-03-04 午前 915", "2025-03-04 午後 115"},
      {"03-04-25 915", "04-03-25 915"}};
  for (const auto& [older, newer] : pairs) {
    const Course course = twoBrightspaceAttempts(older, newer);
    EXPECT_EQ(takeIn(course, course.students.at(0), testOptions()).status, Intake::Ambiguous)
        << newer;
    EXPECT_THAT(gradedText(course, 0), HasSubstr(newer));
  }
}

TEST(Course, ALooseHelperJoinsItsOwnerButAnotherSolutionDoesNot) {
  const char* user = "public class HangmanManager { Helper helper; }\n";
  const char* helper = "public class Helper {}\n";
  const Course course = zippedCourse({{"ann_HangmanManager.java", user},
                                      {"ann_Helper.java", helper},
                                      {"ann_lee.java", user},
                                      {"ann_lee_Helper.java", helper},
                                      {"HangmanManager-bo.java", user},
                                      {"Helper-bo.java", helper}});
  ASSERT_THAT(idsOf(course), ElementsAre("HangmanManager-bo", "ann_HangmanManager", "ann_lee"));
  const std::vector<std::string> helpers{"Helper-bo.java", "ann_Helper.java",
                                         "ann_lee_Helper.java"};
  for (size_t i = 0; i < helpers.size(); ++i) {
    const Submission submission = takeIn(course, course.students[i], testOptions());
    ASSERT_THAT(namesOf(submission), ElementsAre("HangmanManager.java", "Helper.java"));
    EXPECT_EQ(downloadedPath(course.students[i], submission.sources[1].path), helpers[i]);
  }
}

TEST(Course, AJarIsOpenedUnlessItLiesBesideSources) {
  const std::string jar = packed(
      {{"HangmanManager.java", kJavaClass}, {"a.bin", std::string(3 << 20, 'x')}}, Packing::Tar);
  const std::string library = packed({{"HangmanManager.java", kOlderAttempt}});
  for (const TestFiles& files : std::vector<TestFiles>{
           {{"ann.jar", jar}},
           {{"ann_4021_881_work.jar", jar}, {"ann_4021_882_reflection.txt", "Fun."}},
           {{"Ann_12_assignsubmission_file/work.jar", jar}},
           {{"ann_4021_881_lib.jar", library}, {"ann_4021_882_hw.java", kJavaClass}}}) {
    const Course course = zippedCourse(files);
    EXPECT_EQ(gradedText(course, 0), kJavaClass) << files[0].first;
  }
}

TEST(Course, GradescopeNamesGroupsAndSurvivesOddMetadata) {
  const Course course = zippedCourse({{"export/submission_metadata.yml", R"(---
submission_1:
  :results:
    output: 'text
      :submitters:

'
  :submitters:
  - :name: Rob Roe
    :sid: '7'
  - :email: jane@example.edu
    :name: !binary |-
      SsOhbiBEb2U=
    :sid: '4021'
  :created_at: 2025-03-04 21:15:07.000000000 Z
...
submission_2:
  :submitters: [unclosed
submission_3:
  submitters:
  - name: Ann Lee
    sid:
    email: ann@example.edu
)"},
                                      {"export/submission_1/HangmanManager.java", kJavaClass},
                                      {"export/submission_2/HangmanManager.java", kJavaClass},
                                      {"export/submission_4/HangmanManager.java", kJavaClass}});
  EXPECT_EQ(course.layout, "Gradescope");
  ASSERT_THAT(idsOf(course), ElementsAre("ann-lee-ann@example.edu", "jan-doe-4021", "submission_2",
                                         "submission_4"));
  EXPECT_THAT(course.students[1].members,
              ElementsAre(Field(&Person::name, "Ján Doe"), Field(&Person::name, "Rob Roe")));
  EXPECT_EQ(gradedText(course, 1), kJavaClass);
  EXPECT_TRUE(course.setAside.empty());
}

TEST(Course, APlainFolderTakesFoldersArchivesAndLooseFiles) {
  const std::string zip = packed({{"HangmanManager.java", kJavaClass}});
  const TestFolder folder({{"ann/src/HangmanManager.java", kJavaClass},
                           {"ann.zip", zip},
                           {"bob.zip", zip},
                           {"cy.java", kJavaClass},
                           {"cy_reflection.txt", "Fun."},
                           {"di.pdf", "%PDF-"},
                           {"e?\n/HangmanManager.java", kJavaClass},
                           {"roster.csv", ""},
                           {"results/grades.csv", ""}});
  const Course course =
      openCourse(folder.path(), {.excluded = {folder.path() / "results"}, .intake = testOptions()});
  EXPECT_EQ(course.layout, "plain");
  ASSERT_THAT(idsOf(course), ElementsAre("ann", "ann.zip", "bob", "cy", "di",
                                         testing::MatchesRegex("e-[0-9a-f]{8}")));
  EXPECT_THAT(setAsideOf(course), ElementsAre("roster.csv"));
  EXPECT_EQ(pathsOf(takeIn(course, course.students[2], testOptions())),
            pathsOf(takeIn(folder.path() / "bob.zip", testOptions())));
  EXPECT_EQ(takeIn(course, course.students[3], testOptions()).reflection.value().text, "Fun.");
  EXPECT_FALSE(takeIn(course, course.students[4], testOptions()).reflection);
}

TEST(Course, WrappingFoldersAreEnteredButNotALoneStudentsOwn) {
  const Course course = zippedCourse({{"a/hw-submissions/hw-ann/HangmanManager.java", kJavaClass}});
  ASSERT_THAT(idsOf(course), ElementsAre("hw-ann"));
  EXPECT_EQ(course.students[0].person.login, "ann");
}

TEST(Course, ALoneStudentIsNotNamedAfterTheCoursesPackage) {
  IntakeOptions options = testOptions();
  options.games[0].javaPackage = "game.evil";
  const TestFolder folder({{"ann/game/evil/HangmanManager.java", kJavaClass}});
  EXPECT_THAT(idsOf(openCourse(folder.path(), {.intake = options})), ElementsAre("ann"));
}

TEST(Course, ACopyMarkIsNotTakenForALogin) {
  const Course course =
      zippedCourse({{"4021.java", kJavaClass}, {"HangmanManager-1.java", kJavaClass}});
  EXPECT_EQ(course.students.at(0).person.login, "4021");
  EXPECT_EQ(course.students.at(1).person.login, "");
}

TEST(Course, DatedNamesAreNotMistakenForCanvas) {
  EXPECT_EQ(zippedCourse({{"ann_2025_12_hw.java", kJavaClass}, {"bob_2025_12_hw.java", kJavaClass}})
                .layout,
            "plain");
}

TEST(Course, OneStudentsHostileFilesRefuseOnlyThatStudent) {
  const Course course = zippedCourse({{"all/ann/HangmanManager.java", kJavaClass},
                                      {"all/ann/link", "-> ../bob"},
                                      {"all/big/HangmanManager.java", std::string(3 << 20, ' ')},
                                      {"all/clash/a", "file"},
                                      {"all/clash/a/HangmanManager.java", kJavaClass},
                                      {"all/long/" + std::string(300, 'x'), "x"},
                                      {"all/up/../ann/HangmanManager.java", kOlderAttempt}},
                                     Packing::TarGz);
  ASSERT_THAT(idsOf(course), ElementsAre("ann", "big", "clash", "long", "up"));
  EXPECT_EQ(gradedText(course, 0), kJavaClass);
  for (size_t i = 1; i <= 3; ++i)
    EXPECT_EQ(takeIn(course, course.students[i], testOptions()).status, Intake::Refused) << i;
  EXPECT_THAT(setAsideOf(course), Contains("all/ann/link"));
}

TEST(Course, UnpackedFilesLiveAsLongAsTheCourse) {
  const TestFolder folder({{"all.zip", packed({{"ann.java", kJavaClass}})}});
  const TemporaryFolder scratch;
  {
    const Course course =
        openCourse(folder.path() / "all.zip", {.scratch = scratch.path(), .intake = testOptions()});
    EXPECT_FALSE(std::filesystem::is_empty(scratch.path()));
    EXPECT_THAT(course.setAside, IsEmpty());
  }
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST(Course, ADownloadThatCannotBeReadWholeIsAnInputError) {
  const TestFiles files{{"ann.java", kJavaClass}, {"bob.java", kJavaClass}};
  const TestFolder folder({{"cut.zip", packed(files).substr(0, 170)},
                           {"locked.zip", packed(files, Packing::EncryptedZip)},
                           {"none/roster.csv", ""},
                           {"one.java", kJavaClass}});
  for (const char* name : {"cut.zip", "locked.zip", "one.java", "missing", "none"}) {
    EXPECT_THROW(openCourse(folder.path() / name, {.intake = testOptions()}), InputError) << name;
  }
}

TEST(Course, GradescopesMetadataIsReadHoweverLargeItIs) {
  const std::string metadata = "submission_1:\n  :output: " + std::string(3 << 20, 'x') +
                               "\n  :submitters:\n  - :name: Rob Roe\n    :sid: '7'\n";
  EXPECT_THAT(idsOf(zippedCourse({{"export/submission_metadata.yml", metadata},
                                  {"export/submission_1/HangmanManager.java", kJavaClass}})),
              ElementsAre("rob-roe-7"));
}

TEST(Course, ALooseReflectionJoinsAnArchiveNamedAfterItsOwnerAndTheClass) {
  const std::string work = packed({{"HangmanManager.java", kJavaClass}});
  const Course course = zippedCourse(
      {{"ann_HangmanManager.zip", work}, {"ann_reflection.txt", "Mine."}, {"bob_.zip", work}});
  ASSERT_THAT(idsOf(course), ElementsAre("ann_HangmanManager", "bob_"));
  EXPECT_EQ(course.students[1].person.login, "bob_");
  EXPECT_EQ(course.students[0].person.login, "ann");
  EXPECT_EQ(takeIn(course, course.students[0], testOptions()).reflection.value().text, "Mine.");
}

TEST(Course, CodeUnderAnyNameIsFoundBesideAReflection) {
  const Course course =
      zippedCourse({{"doe_4021_881_hw4.txt", kJavaClass}, {"doe_4021_882_reflection.txt", "Yes."}});
  EXPECT_EQ(takeIn(course, course.students.at(0), testOptions()).status, Intake::Found);
}

}  // namespace
}  // namespace hangjury
