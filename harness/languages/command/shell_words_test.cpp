#include "harness/languages/command/shell_words.h"

#include <gmock/gmock.h>

#include "reference/support/input_error.h"

namespace hangjury {

TEST(ShellWords, QuotesAndBackslashesWorkAsInAShell) {
  EXPECT_THAT(shellWords(R"( node  'my $file.js' a\ b "c\"d\e"'f' "" )"),
              testing::ElementsAre("node", "my $file.js", "a b", R"(c"d\ef)", ""));
  EXPECT_THAT(shellWords("a \\\n b\r\n"), testing::ElementsAre("a", "b"));
}

TEST(ShellWords, ALineReadsBackAsItsWords) {
  const std::vector<std::string> words = {"node", "./Ann's $1 adapter.js", "", "a\\b|\"c"};
  EXPECT_EQ(shellWords(shellLine(words)), words);
}

TEST(ShellWords, WhatNeedsARealShellIsRefused) {
  for (const char* line : {"make && ./a", "a | b", "a 4>&1", "a $HOME", "a \"`b`\"", "a 'b"}) {
    EXPECT_THROW(shellWords(line), InputError) << line;
  }
}

}  // namespace hangjury
