#include "harness/reports/html/similar_groups.h"

#include <gmock/gmock.h>

namespace hangjury {
namespace {

TEST(SimilarGroups, HoldAllWhomPairsConnectAndTheClosestSource) {
  const std::vector<SimilarGroup> groups = groupsOf({{100, "code", "ann", "bob"},
                                                     {95, "reflection", "ann", "di"},
                                                     {90, "code", "cy", "near.java"},
                                                     {80, "code", "bob", "cy"},
                                                     {60, "code", "ann", "far.java"}},
                                                    {"ann", "bob", "cy", "di"});
  ASSERT_EQ(groups.size(), 2);
  EXPECT_THAT(groups[0].members, testing::ElementsAre("ann", "bob", "cy"));
  EXPECT_EQ(groups[0].source, 2);
  EXPECT_THAT(groups[1].members, testing::ElementsAre("ann", "di"));
  EXPECT_FALSE(groups[1].source);
}

}  // namespace
}  // namespace hangjury
