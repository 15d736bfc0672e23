#include "harness/languages/command/staging.h"

#include <gmock/gmock.h>

#include "reference/support/disk.h"
#include "reference/support/input_error.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

void requireScriptInSample(const char* line) {
  requireScript(line, {.sources = {{.name = "work/adapter.js"}, {.name = "work/lib/run"}}}, {});
}

TEST(RequireScript, RefusesAFileThatNobodyHas) {
  for (const char* line : {"node adaptr.js", "A=b node --no-warnings lib/adapter.js", "./rn",
                           "bin/run", "python3 -W ignore -u adapter.py", "java -jar adapter.jar",
                           "/usr/bin/python3 ./adapter.py", "java -cp lib Adapter.java"}) {
    EXPECT_THROW(requireScriptInSample(line), InputError) << line;
  }
}

TEST(RequireScript, TakesNoClassModuleOrArgumentForAFile) {
  for (const char* line : {"node adapter.js out.log", "node ./work/adapter.js", "lib/run out.log",
                           "python3 -m course.adapter", "python3 -c 'import os.path'",
                           "java -cp a.jar:. course.main", "java Adapter out.log"}) {
    EXPECT_NO_THROW(requireScriptInSample(line)) << line;
  }
}

TEST(AdoptCommand, TakesTheCallersFilesAndLeavesTheStudentsAndTheSystems) {
  const TemporaryFolder folder;
  const std::filesystem::path adapter = folder.path() / "my adapter.js";
  writeFile(adapter, "");
  Rubric rubric{.api = referenceApi()};
  adoptCommand("/bin/sh '" + adapter.string() + "' README.md", rubric);
  EXPECT_EQ(rubric.command, "/bin/sh './my adapter.js' README.md");
  EXPECT_THAT(rubric.commandFiles, testing::ElementsAre(adapter));
  EXPECT_THROW(adoptCommand("node /course/adaptr.js", rubric), InputError);
}

}  // namespace
}  // namespace hangjury
