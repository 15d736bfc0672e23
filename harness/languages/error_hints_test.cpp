#include "harness/languages/error_hints.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace hangjury {
namespace {

using testing::HasSubstr;

TEST(ErrorHints, NameTheHeaderThatIsMissing) {
  EXPECT_THAT(hintForError("cpp", "'map' is not a member of 'std'"), HasSubstr("#include <map>"));
  EXPECT_THAT(hintForError("cpp", "'logic_error' is not a member of 'std'"),
              HasSubstr("<stdexcept>"));
}

TEST(ErrorHints, TellALibraryNameFromAMisspeltOne) {
  EXPECT_THAT(hintForError("cpp", "'string' does not name a type"), HasSubstr("`std::`"));
  EXPECT_THAT(hintForError("cpp", "'wrods' was not declared in this scope"),
              HasSubstr("No `wrods` is known"));
}

TEST(ErrorHints, PreferTheMoreExactReading) {
  EXPECT_THAT(hintForError("python", "IndentationError: expected an indented block after 'if'"),
              HasSubstr("`pass`"));
  EXPECT_THAT(hintForError("python", "IndentationError: unexpected indent"),
              HasSubstr("same column"));
}

TEST(ErrorHints, AreNotGuessedAt) {
  EXPECT_EQ(hintForError("python", "SyntaxError: invalid syntax"), "");
  EXPECT_EQ(hintForError("cpp", "expected ':' before 'int'"), "");
}

}  // namespace
}  // namespace hangjury
