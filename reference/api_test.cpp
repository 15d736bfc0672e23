#include "reference/api.h"

#include <gmock/gmock.h>

#include "reference/support/input_error.h"

namespace hangjury {
namespace {

TEST(Api, ASignatureIsWrittenAsItWasRead) {
  for (const std::string signature :
       {"Game(Set<String> dictionary, boolean debugOn = false)", "boolean isOver()",
        "TreeMap<String, Integer> makeGuess(char guess) throws Repeated, IOException"}) {
    EXPECT_EQ(signatureOf(parseMember("", signature)), signature);
  }
}

TEST(Api, ASignatureMayBePastedFromJava) {
  EXPECT_EQ(parseMember("record", " public  Set< String >  guess ( char guess ) ;"),
            (Member{"record", "Set<String>", "guess", {{"char", "guess"}}}));
}

TEST(Api, AMistakeInASignatureIsPointedAt) {
  EXPECT_THAT([] { parseMember("", "int record(char)"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("parameter's name at `)`")));
  for (const char* signature :
       {"", "int record(char guess", "int 9()", "f() {}", "Set<String f()"}) {
    EXPECT_THROW(parseMember("", signature), InputError) << signature;
  }
}

TEST(Api, PythonsNamesFollowFromJavas) {
  EXPECT_EQ(snakeCased("guessesLeft"), "guesses_left");
  EXPECT_EQ(snakeCased("WordMakerAI"), "word_maker_ai");
  EXPECT_EQ(snakeCased("get_valid_word"), "get_valid_word");
}

}  // namespace
}  // namespace hangjury
