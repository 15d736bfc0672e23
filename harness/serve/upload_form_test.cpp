#include "harness/serve/upload_form.h"

#include <gmock/gmock.h>

#include "reference/support/input_error.h"

namespace hangjury {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

const IntakeOptions kWordGame{.games = {{"words", "WordGame", {}, {"java", "cpp", "python"}}}};

std::string part(const std::string& disposition, const std::string& content) {
  return "--cut\r\nContent-Disposition: form-data; " + disposition + "\r\n\r\n" + content + "\r\n";
}

UploadForm formOf(const std::string& body) {
  return readUploadForm(
      {.headers = {{"content-type", "multipart/form-data; boundary=\"cut\""}}, .body = body},
      kWordGame);
}

TEST(UploadForm, KeepsTheBytesOfEachFileAndDropsItsFolders) {
  const std::string bytes("a\0\r\n\r\n--cu\r\n", 12);
  const UploadForm form =
      formOf(part(R"(name="f"; filename="../a; b.zip")", bytes) + part("name=passcode", "žaba") +
             part(R"(name="f"; filename="C:\x\empty.txt")", "") + "--cut--\r\n");
  EXPECT_THAT(form.files, ElementsAre(FieldsAre("a; b.zip", bytes), FieldsAre("empty.txt", "")));
  EXPECT_EQ(form.passcode, "žaba");
}

TEST(UploadForm, RefusesAFormThatIsCutShortAnywhere) {
  const std::string whole = part(R"(name="f"; filename="A.java")", "class A {}") + "--cut--";
  for (size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THROW(formOf(whole.substr(0, size)), InputError) << size;
  }
}

TEST(UploadForm, NamesPastedCodeByItsLanguage) {
  const auto nameOf = [](const std::string& code, const std::string& typed = "") {
    return formOf(part("name=code", code) + part("name=name", typed) + "--cut--").files.at(0).name;
  };
  EXPECT_EQ(nameOf("class Other:\r\n  def play(self):\r\n    pass"), "word_game.py");
  EXPECT_EQ(nameOf("// Mine\n#include <set>\nclass WordGame {};"), "WordGame.h");
  EXPECT_EQ(nameOf("public class WordGame { /*\n def play(self):\n */ }"), "WordGame.java");
  EXPECT_EQ(nameOf("print(1)", "game.py"), "game.py");
}

TEST(UploadForm, SaysWhichFilesToSend) {
  IntakeOptions python = kWordGame;
  python.language = "python";
  EXPECT_EQ(filesToSend(python, false),
            "Send word_game.py, and any other files of yours that it needs.");
}

}  // namespace
}  // namespace hangjury
