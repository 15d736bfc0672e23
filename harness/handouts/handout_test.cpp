#include "harness/handouts/handout.h"

#include <gmock/gmock.h>

#include "harness/handouts/platforms.h"
#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

TEST(FilledIn, LeavesOtherAtSignsAndFilledTextAlone) {
  EXPECT_EQ(filledIn("a@v4 @A@@B@ $@", {{"A", "@B@"}, {"B", "b"}}), "a@v4 @B@b $@");
}

TEST(WriteNewFiles, WritesNothingWhenAFileStandsWhereAFolderGoes) {
  const TemporaryFolder folder;
  writeFile(folder.path() / "course", "mine");
  EXPECT_THROW(writeNewFiles({{"first", ""}, {"course/log", ""}}, folder.path()), InputError);
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "first"));
}

TEST(WriteNewFiles, DoesNotWriteThroughADanglingLink) {
  const TemporaryFolder folder;
  std::filesystem::create_symlink("elsewhere", folder.path() / "stub");
  EXPECT_THROW(writeNewFiles({{"stub", ""}}, folder.path()), InputError);
}

// Test programs are linked dynamically.
TEST(RunningStaticProgram, RefusesADynamicProgram) {
  EXPECT_THAT([] { runningStaticProgram(); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("HANGJURY_STATIC")));
}

}  // namespace
}  // namespace hangjury
