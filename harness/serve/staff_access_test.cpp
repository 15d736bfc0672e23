// Who may reach what on the staff's server. The marks themselves are tested with `MarkingSession`.
#include <gmock/gmock.h>

#include <future>

#include "harness/classroom/test_class.h"
#include "harness/serve/staff_site.h"
#include "reference/support/input_error.h"

namespace hangjury {
namespace {

using testing::HasSubstr;

class StaffAccess : public testing::Test {
 protected:
  StaffAccess() {
    course_.handIn("ann", "ties");
    course_.grade();
    secret_ = links_.invite("kim");
    site_ =
        std::make_unique<StaffSite>(course_.results(), std::vector<std::string>{"Marks.example"});
  }

  HttpResponse get(const std::string& path, const std::string& host = "localhost:8080") {
    const auto answer = std::make_shared<std::promise<HttpResponse>>();
    std::future<HttpResponse> response = answer->get_future();
    site_->handle({.path = path, .headers = {{"host", host}}},
                  [answer](HttpResponse one) { answer->set_value(std::move(one)); });
    return response.get();
  }

  TestClass course_;
  StaffLinks links_{course_.results()};
  std::string secret_;
  std::unique_ptr<StaffSite> site_;
};

TEST_F(StaffAccess, ALinkStaysTheSameUntilItIsRevoked) {
  EXPECT_EQ(links_.invite("kim"), secret_);
  EXPECT_NE(links_.invite("lee"), secret_);
  EXPECT_EQ(get("/" + secret_ + "/").status, 200);
  links_.revoke("kim");
  for (const std::string& path : {"/" + secret_ + "/", std::string("/"), std::string("//queue")}) {
    EXPECT_EQ(get(path).status, 403) << path;
  }
  EXPECT_THROW(links_.revoke("kim"), InputError);
  for (const char* name : {"", "../kim", "-kim", " kim"})
    EXPECT_THROW(links_.invite(name), InputError) << name;
}

TEST_F(StaffAccess, OnlyAddressesAndTheServersOwnNamesAreAnswered) {
  for (const char* host : {"127.0.0.1:80", "[::1]:80", "marks.EXAMPLE"})
    EXPECT_EQ(get("/" + secret_ + "/", host).status, 200) << host;
  for (const char* host : {"", "other.example", "localhost.example"})
    EXPECT_EQ(get("/" + secret_ + "/", host).status, 403) << host;
}

TEST_F(StaffAccess, AStudentsPageIsFreshAndPendingOnlyWhileTheWorkIsHeld) {
  course_.handIn("bob", "broken");
  course_.giveRubric("visibility.tie-break = 'hidden'\nmanual.notes = {title = 'N', points = 2}\n");
  course_.grade();
  const auto pageOf = [&](const std::string& id) {
    return get("/" + secret_ + "/report/feedback/" + id + ".html").body;
  };
  for (const char* id : {"ann", "bob"}) EXPECT_THAT(pageOf(id), HasSubstr("Pending")) << id;
  course_.write("results/overrides/kim.csv", "student,check,points\nann,notes,2\nbob,total,11.5\n");
  for (const char* id : {"ann", "bob"})
    EXPECT_THAT(pageOf(id), testing::Not(HasSubstr("Pending"))) << id;
  EXPECT_THAT(pageOf("bob"), HasSubstr("11.5"));
}

TEST_F(StaffAccess, ReportsAreDrawnAgainAfterAChangeAndTheRecordsAreNeverServed) {
  const std::string reports = "/" + secret_ + "/report/";
  EXPECT_THAT(get(reports + "grades.csv").body, HasSubstr("ann,ann,graded,,9,15,9,"));
  course_.write("results/overrides/kim.csv", "student,check,points\nann,total,12\n");
  EXPECT_THAT(get(reports + "grades.csv").body, HasSubstr("ann,ann,graded,,9,15,12,"));
  for (const char* path :
       {"records/log.jsonl", "feedback/../records/staff/kim", "feedback/..", "overrides/kim.csv"}) {
    EXPECT_EQ(get(reports + path).status, 404) << path;
  }
  course_.report();
  EXPECT_THAT(course_.result.report.changes, testing::ElementsAre(HasSubstr("9/15 -> 12/15")));
}

}  // namespace
}  // namespace hangjury
