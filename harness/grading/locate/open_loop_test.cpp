#include "harness/grading/locate/open_loop.h"

#include <gtest/gtest.h>

namespace hangjury {
namespace {

constexpr std::string_view kLoops = R"(void f() {
  for (const auto& word : words) {
    while (i < n) {  // while (true) {
      for (int j = 0; j < n; ++j) g("}");
      if (a) b();
      else c();
    }
    h();
  }
  for (size_t k = n; k >= 0; k--)
    g(k);
  do {
    g(1);
  } while (more());
})";

TEST(OpenLoop, IsTheSameForEveryLineInIt) {
  for (const int line : {3, 4, 5, 6, 7}) EXPECT_EQ(openLoopAround(kLoops, line), 3);
  for (const int line : {10, 11}) EXPECT_EQ(openLoopAround(kLoops, line), 10);
  for (const int line : {12, 13, 14}) EXPECT_EQ(openLoopAround(kLoops, line), 12);
}

TEST(OpenLoop, IsNeverALoopThatPlainlyEnds) {
  for (const int line : {1, 2, 8, 15}) EXPECT_EQ(openLoopAround(kLoops, line), std::nullopt);
}

}  // namespace
}  // namespace hangjury
