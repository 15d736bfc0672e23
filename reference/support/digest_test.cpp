#include "reference/support/digest.h"

#include <gtest/gtest.h>

namespace hangjury {

TEST(Sha256, MatchesTheStandardsFirstExample) {
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

}  // namespace hangjury
