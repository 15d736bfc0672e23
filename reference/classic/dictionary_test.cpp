#include "reference/classic/dictionary.h"

#include <gmock/gmock.h>

#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/temporary_folder.h"

namespace hangjury::classic {

static std::vector<std::string> phrasesOf(const Category& category) {
  std::vector<std::string> phrases;
  while (phrases.size() < category.size()) phrases.push_back(category.phrase(phrases.size()));
  return phrases;
}

TEST(ClassicDictionary, HowAFileWasSavedMakesNoDifference) {
  const TemporaryFolder folder;
  writeFile(folder.path() / "winter.txt",
            "\uFEFFsneh\r\n\r\n \t\r\n---\r\n Ticha\u0301\u00A0 noc ");
  EXPECT_THAT(phrasesOf(loadCategories({folder.path()}).at(0)),
              testing::ElementsAre("sneh", "Tichá noc"));
}

TEST(ClassicDictionary, EachTextFileOfAFolderIsACategory) {
  const TemporaryFolder folder;
  writeFile(folder.path() / "trees.txt", "oak\n");
  writeFile(folder.path() / "birds.TXT", "owl\n");
  writeFile(folder.path() / ".DS_Store", "junk");
  writeFile(folder.path() / "photo.png", "junk");
  EXPECT_THAT(loadCategories({folder.path()}),
              testing::ElementsAre(testing::Property(&Category::name, "birds"),
                                   testing::Property(&Category::name, "trees")));
}

TEST(ClassicDictionary, AnEmptyMissingOrBinaryOneIsAnError) {
  const TemporaryFolder folder;
  EXPECT_THROW(loadCategories({folder.path()}), InputError);
  writeFile(folder.path() / "blank.txt", "\n \n");
  writeFile(folder.path() / "words.docx", std::string_view("PK\3\4\0\0words", 11));
  for (const char* name : {"blank.txt", "missing.txt", "words.docx"}) {
    EXPECT_THAT([&] { loadCategories({folder.path() / name}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(name)));
  }
}

TEST(ClassicDictionary, BothLanguagesHaveAChristmasList) {
  EXPECT_EQ(builtInCategories(SpokenLanguage::English).at(0).name(), "Christmas");
  EXPECT_THAT(phrasesOf(builtInCategories(SpokenLanguage::Slovak).at(0)),
              testing::Contains("Štedrý večer"));
}

}  // namespace hangjury::classic
