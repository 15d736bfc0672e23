#include "reference/support/disk.h"

#include <gtest/gtest.h>

#include "reference/support/input_error.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {

TEST(WriteFile, MakesFoldersReplacesAndLeavesNoDraft) {
  const TemporaryFolder folder;
  const auto path = folder.path() / "a" / "b.txt";
  writeFile(path, "first");
  writeFile(path, "two\r\n");
  EXPECT_EQ(readTextFile(path), "two\n");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
}

TEST(WriteFile, ReportsAFullDisk) { EXPECT_THROW(writeFile("/dev/full", "x"), std::system_error); }

TEST(ReadFile, RefusesWhatIsMissingAFolderOrEndless) {
  const TemporaryFolder folder;
  EXPECT_THROW(readFile(folder.path() / "missing"), InputError);
  EXPECT_THROW(readFile(folder.path()), InputError);
  EXPECT_THROW(readFile("/dev/zero", 1000), InputError);
}

}  // namespace hangjury
