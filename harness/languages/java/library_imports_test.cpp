#include "harness/languages/java/library_imports.h"

#include <gmock/gmock.h>

#include "reference/support/strings.h"

namespace hangjury {
namespace {

std::string importsLeftIn(const std::string& source) {
  return std::string(
      trimmed(withoutUnusedImports(source + " class A { Used u = 2 * 3; }", {"a.b"})));
}

TEST(LibraryImports, ThoseThatAreNotUsedGo) {
  EXPECT_THAT(importsLeftIn("import a.b.C; import a.b.c.*;\nimport static a.b.C.f;"),
              testing::StartsWith("class A"));
}

TEST(LibraryImports, ThoseThatAreUsedOrForeignOrBrokenStay) {
  for (const std::string line : {"import a.b.Used;", "import a.bc.D;", "import a.b.C"}) {
    EXPECT_THAT(importsLeftIn(line), testing::StartsWith(line));
  }
}

}  // namespace
}  // namespace hangjury
