#include "harness/handouts/gradescope_lateness.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "reference/support/disk.h"
#include "reference/support/temporary_folder.h"

namespace hangjury {
namespace {

Lateness latenessBy(const std::string& metadata) {
  const TemporaryFolder folder;
  writeFile(folder.path() / "metadata", metadata);
  const LatePolicy policy{parseTime("2027-02-04T23:59:00-08:00").value(), "", 10};
  return latenessOnGradescope(policy, folder.path() / "metadata");
}

std::string dueOn(int day) {
  return fmt::format(R"("assignment": {{"due_date": "2027-02-{:02}T23:59:00.000000-08:00"}})", day);
}

int daysLateOnTheSeventh(const std::string& users, int dayOfClass = 4) {
  return latenessBy(R"({"created_at": "2027-02-07T09:00:01.123456-08:00", )" + dueOn(dayOfClass) +
                    R"(, "users": [)" + users + "]}")
      .days;
}

TEST(GradescopeLateness, CountsFromTheRubricsDeadline) {
  EXPECT_EQ(daysLateOnTheSeventh("{}"), 3);
  EXPECT_EQ(daysLateOnTheSeventh("{" + dueOn(20) + "}", 20), 3);
}

TEST(GradescopeLateness, CountsFromAStudentsOwnDeadline) {
  EXPECT_EQ(daysLateOnTheSeventh("{" + dueOn(6) + "}"), 1);
  EXPECT_EQ(daysLateOnTheSeventh("{" + dueOn(4) + "}, {" + dueOn(7) + "}"), 0);
  EXPECT_EQ(daysLateOnTheSeventh("{" + dueOn(2) + "}", 1), 3);
}

TEST(GradescopeLateness, IsUnknownWithoutATime) {
  for (const char* metadata : {"", "[1]", "{}", R"({"created_at": 7})"}) {
    EXPECT_FALSE(latenessBy(metadata).known) << metadata;
  }
}

}  // namespace
}  // namespace hangjury
