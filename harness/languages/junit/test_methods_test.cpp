#include "harness/languages/junit/test_methods.h"

#include <gmock/gmock.h>

namespace hangjury {
namespace {

std::vector<std::string> testsFoundIn(const std::string& text) {
  std::vector<std::string> found;
  for (const TestMethod& test : testMethodsIn({{"A.java", text}})) {
    found.push_back(test.check.id + " " + test.className);
  }
  return found;
}

}  // namespace

TEST(TestMethods, AreThoseThatJunitWouldRun) {
  EXPECT_THAT(testsFoundIn(R"java(package a.b; class A {
      @BeforeEach void prepare() { f(X.class); }
      // @Test void commented() {}
      @org.junit.jupiter.api.Test @Timeout(value = 1) public void plain() { g("}"); }
      @ParameterizedTest @ValueSource(ints = {1, 2}) void many(int n) {}
      @Disabled("later") @Test void off() {}
      @Disabled @Nested class Off { @Test void inner() {} }
      @Nested class On { @Test void inner() {} }
      void helper() {} })java"),
              testing::ElementsAre("test/plain a.b.A", "test/many a.b.A", "test/inner a.b.A$On"));
}

TEST(TestMethods, TakeTheirClassesNameOnlyWhereTheyMust) {
  EXPECT_THAT(testsFoundIn("class A { @Test void f() {} @Test void g() {} @Test void g(I i) {} }"
                           "class B { @Test void f() {} }"),
              testing::ElementsAre("test/A.f A", "test/g A", "test/B.f B"));
}

TEST(TestMethods, AreTitledByTheirDisplayName) {
  const CourseFile file{
      "A.java", R"java(class A { @DisplayName("Says " + "\"hi\"") @Test void f() {} })java"};
  EXPECT_EQ(testMethodsIn({file}).at(0).check.title, "Says \"hi\"");
}

TEST(TestMethods, AreSoughtInTextThatStopsAnywhere) {
  const std::string text = R"java(package p; class A { @DisplayName("x") @Test void f() {} })java";
  for (size_t size = 0; size < text.size(); ++size) {
    EXPECT_LE(testsFoundIn(text.substr(0, size)).size(), 1);
  }
}

}  // namespace hangjury
