#include <gmock/gmock.h>
#include <sys/stat.h>
#include <zlib.h>

#include <random>

#include "harness/intake/intake_limits.h"
#include "harness/intake/test_files.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string refusalOf(const Submission& submission) {
  return submission.status == Intake::Refused ? submission.message : "not refused";
}

TEST(Inventory, EveryKindOfArchiveIsOpenedWhateverItIsCalled) {
  for (const Packing packing : {Packing::Zip, Packing::Tar, Packing::TarGz}) {
    for (const char* name : {"work.zip", "download"}) {
      EXPECT_THAT(
          pathsOf(takeInFile(name, packed({{"a/HangmanManager.java", kJavaClass}}, packing))),
          ElementsAre("a/HangmanManager.java"));
    }
  }
}

TEST(Inventory, WindowsNamesAndBackslashesAreRead) {
  const std::string zip =
      replaceAll(packed({{"?l\\src\\HangmanManager.java", kJavaClass}}), "?l\\", "\xE9l\\");
  EXPECT_THAT(pathsOf(takeInFile("w.zip", zip)), ElementsAre("\uFFFDl/src/HangmanManager.java"));
}

TEST(Inventory, NamesFlaggedAsUtf8AreReadInAnyLocale) {
  std::string zip = packed({{"u\u0301loha/HangmanManager.java", kJavaClass}});
  zip[7] |= 8;
  zip[zip.find("PK\1\2") + 9] |= 8;
  EXPECT_THAT(pathsOf(takeInFile("w.zip", zip)), ElementsAre("úloha/HangmanManager.java"));
}

TEST(Inventory, ArchivesNestUpToTheLimit) {
  std::string zip = packed({{"HangmanManager.java", kJavaClass}});
  for (size_t depth = 1; depth < intake_limits::kArchiveDepth; ++depth)
    zip = packed({{"in.zip", zip}});
  EXPECT_EQ(takeInFile("w.zip", zip).status, Intake::Found);
  EXPECT_THAT(refusalOf(takeInFile("w.zip", packed({{"in.zip", zip}}))),
              HasSubstr("inside one another"));
}

TEST(Inventory, EncryptedAndDamagedArchivesSaySo) {
  const TestFiles files{{"HangmanManager.java", kJavaClass}};
  EXPECT_THAT(refusalOf(takeInFile("w.zip", packed(files, Packing::EncryptedZip))),
              HasSubstr("password"));
  EXPECT_THAT(refusalOf(takeInFile("w.zip", packed(files).substr(0, 90))), HasSubstr("damaged"));
  EXPECT_THAT(refusalOf(takeInFile("w.zip", "")), HasSubstr("damaged"));
}

TEST(Inventory, UnsupportedArchivesAndCompressionsSayWhatToDo) {
  for (const char method : {1, 6, 9}) {
    std::string zip = packed({{"HangmanManager.java", kJavaClass}});
    zip[8] = zip[zip.find("PK\1\2") + 10] = method;
    EXPECT_THAT(refusalOf(takeInFile("w.zip", zip)),
                HasSubstr("compression that is not supported"));
  }
  EXPECT_THAT(refusalOf(takeInFolder({{"draft.java", kJavaClass}, {"final.7z", "7z"}})),
              HasSubstr("final.7z is a kind of archive that is not supported"));
  EXPECT_THAT(refusalOf(takeInFile("w.zip", "Rar!")), HasSubstr("as an ordinary zip"));
}

TEST(Inventory, ABadArchiveCostsNothingBesideTheRealWorkButNoDraftIsGradedInItsPlace) {
  const Submission beside = takeInFolder({{"HangmanManager.java", kJavaClass}, {"old.zip", "x"}});
  EXPECT_EQ(beside.status, Intake::Found);
  EXPECT_THAT(beside.notes, ElementsAre(HasSubstr("old.zip is damaged")));
  EXPECT_EQ(takeInFolder({{"draft.java", kJavaClass}, {"final.zip", "x"}}).status, Intake::Refused);
}

TEST(Inventory, ArchivePathsAndLinksStayInside) {
  const TestFolder outside({{"HangmanManager.java", kJavaClass}});
  const std::string link = "-> " + (outside.path() / "HangmanManager.java").string();
  EXPECT_EQ(takeInFile("w.tar", packed({{"HangmanManager.java", link}}, Packing::Tar)).status,
            Intake::NotFound);
  const Submission climbing =
      takeInFile("w.zip", packed({{"../../HangmanManager.java", kJavaClass}}));
  EXPECT_THAT(pathsOf(climbing), ElementsAre("HangmanManager.java"));
  EXPECT_THAT(climbing.notes, ElementsAre(HasSubstr("outside")));
}

TEST(Inventory, LinksOutOfAFolderAndPipesAreIgnored) {
  const TestFolder root({{"other/HangmanManager.java", kJavaClass},
                         {"other/reflection.txt", "mine"},
                         {"o/a.txt", ""}});
  const fs::path own = root.path() / "o";
  fs::create_symlink("../other/HangmanManager.java", own / "HangmanManager.java");
  fs::create_directory_symlink("../other", own / "src");
  fs::create_directory_symlink(".", own / "loop");
  ASSERT_EQ(::mkfifo((own / "reflection.txt").c_str(), 0600), 0);
  const Submission submission = takeIn(own, testOptions());
  EXPECT_EQ(submission.status, Intake::NotFound);
  EXPECT_FALSE(submission.reflection);
  EXPECT_THAT(submission.notes, Contains(HasSubstr("reflection.txt: it is not an ordinary file")));
  EXPECT_THAT(refusalOf(takeIn(own / "reflection.txt", testOptions())),
              HasSubstr("not an ordinary file"));
}

TEST(Inventory, AnOversizedClassIsRefusedEvenBesideADraft) {
  const TestFiles files{{"HangmanManager.java", kJavaClass + std::string(kMebibyte, ' ')},
                        {"draft.java", kJavaClass}};
  EXPECT_THAT(refusalOf(takeInFolder(files)), HasSubstr("1 MiB"));
  EXPECT_THAT(refusalOf(takeInFile("w.zip", packed(files))), HasSubstr("1 MiB"));
}

TEST(Inventory, TooManyEntriesAreRefusedUnlessToolsWroteThem) {
  const auto withManyIn = [](const std::string& folder) {
    TestFiles files{{"HangmanManager.java", kJavaClass}};
    for (size_t i = 0; i < intake_limits::kEntries; ++i)
      files.emplace_back(folder + std::to_string(i), "");
    return takeInFile("w.tar", packed(files, Packing::Tar));
  };
  EXPECT_THAT(refusalOf(withManyIn("data/")), HasSubstr("20000 files"));
  EXPECT_EQ(withManyIn(".git/").status, Intake::Found);
}

TEST(Inventory, DeepFoldersAreRefused) {
  std::string path = "HangmanManager.java";
  for (size_t i = 0; i <= intake_limits::kFolderDepth; ++i) path = "a/" + path;
  EXPECT_THAT(refusalOf(takeInFolder({{path, kJavaClass}})), HasSubstr("folders deep"));
}

TEST(Inventory, LargeFilesThatDoNotMatterAreNotRead) {
  const TestFolder folder(
      {{"HangmanManager.java", kJavaClass}, {"dictionary.txt", ""}, {"demo.mp4", ""}});
  fs::resize_file(folder.path() / "dictionary.txt", 2 * kMebibyte);
  fs::resize_file(folder.path() / "demo.mp4", 2 * intake_limits::kUnpackedBytes);
  const Submission submission = takeIn(folder.path(), testOptions());
  EXPECT_EQ(submission.status, Intake::Found);
  EXPECT_THAT(submission.notes, IsEmpty());
}

TEST(Inventory, TooMuchSourceIsRefusedButLargeReflectionsAreNot) {
  const auto withCopies = [](const std::string& extension, size_t count, size_t size) {
    const TestFolder folder({{"HangmanManager.java", kJavaClass}});
    for (size_t i = 0; i < count; ++i) {
      const fs::path path = folder.path() / ("reflection-" + std::to_string(i) + extension);
      writeFile(path, "");
      fs::resize_file(path, size);
    }
    return takeIn(folder.path(), testOptions());
  };
  EXPECT_THAT(refusalOf(withCopies(".java", 17, kMebibyte)), HasSubstr("16 MiB of source"));
  EXPECT_EQ(withCopies(".docx", 3, 15 * kMebibyte).status, Intake::Found);
}

TEST(Inventory, ATarThatUnpacksPastTheLimitIsRefused) {
  std::string tar = packed({{"zeros", "0"}}, Packing::Tar);
  // Moving a digit of the size field makes it 1 GiB and keeps the header's checksum.
  std::swap(tar[124], tar[134]);
  const TemporaryFolder folder;
  gzFile gzip = gzopen((folder.path() / "w.tgz").c_str(), "w");
  gzwrite(gzip, tar.data(), tar.size());
  gzclose(gzip);
  EXPECT_THAT(refusalOf(takeIn(folder.path() / "w.tgz", testOptions())), HasSubstr("256 MiB"));
}

TEST(Inventory, NotesAreCapped) {
  TestFiles files{{"HangmanManager.java", kJavaClass}};
  for (int i = 0; i < 50; ++i) files.emplace_back("link" + std::to_string(i), "-> nowhere");
  const Submission submission = takeInFile("w.tar", packed(files, Packing::Tar));
  EXPECT_EQ(submission.notes.size(), 10);
  EXPECT_EQ(submission.notes.back(), "41 more notes are left out.");
}

TEST(Inventory, ACorruptedZipIsNeverGradedWithOtherText) {
  const std::string zip = packed({{"HangmanManager.java", kJavaClass}});
  std::mt19937 random(143);
  for (int round = 0; round < 300; ++round) {
    std::string corrupted = zip;
    corrupted[random() % zip.size()] ^= static_cast<char>(1 + random() % 255);
    const Submission submission = takeInFile("w.zip", corrupted);
    if (submission.status == Intake::Found) {
      EXPECT_EQ(submission.sources.at(0).text, kJavaClass) << round;
    } else {
      EXPECT_NE(submission.message, "");
    }
  }
}

}  // namespace
}  // namespace hangjury
