#include <gmock/gmock.h>
#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

#include "harness/reports/formats.h"
#include "harness/scorecard/test_schemas.h"
#include "harness/scorecard/test_scorecards.h"
#include "reference/support/disk.h"

namespace hangjury {
namespace {

constexpr const char* kJunitSchema = "../shared/data/schemas/junit-10.xsd";
constexpr const char* kSarifSchema = "../shared/data/schemas/sarif-schema-2.1.0.json";

std::vector<Scorecard> scorecardsOfEveryKind() {
  Scorecard awkward = tieBreakScorecard();
  const std::string text = std::string("<&\"]]>\0\x1b\xff\xef\xbf\xbf", 12);
  awkward.submissionId = checkIn(awkward, "tie-break").message = text;
  awkward.notes = {text};
  checkIn(awkward, "tie-break").locations = {{"my é.java", 4, text}, {"B.java", 0}};
  checkIn(awkward, "advice-types").status = Status::Fail;
  checkIn(awkward, "call-order").status = Status::Blocked;
  checkIn(awkward, "style-features").status = Status::Skipped;
  return {
      awkward, perfectScorecard(), {.status = Grading::NotFound}, {.status = Grading::GraderError}};
}

template <typename T>
auto freedBy(void (*release)(T*), T* pointer) {
  return std::unique_ptr<T, void (*)(T*)>(pointer, release);
}

auto parsedXml(const std::string& xml) {
  return freedBy(xmlFreeDoc, xmlReadMemory(xml.data(), static_cast<int>(xml.size()), "junit.xml",
                                           nullptr, XML_PARSE_NONET));
}

TEST(Junit, IsWellFormedAndCountsOnlyScoredChecksAsFailures) {
  for (const Scorecard& card : scorecardsOfEveryKind()) {
    EXPECT_TRUE(parsedXml(render("junit", card, {})));
  }
  EXPECT_THAT(render("junit", scorecardsOfEveryKind().front(), {}),
              testing::HasSubstr(R"(tests="43" failures="4" errors="0">)"));
}

TEST(Junit, FitsThePublishedSchema) {
  if (!std::filesystem::exists(kJunitSchema)) GTEST_SKIP() << "no " << kJunitSchema;
  const auto parser = freedBy(xmlSchemaFreeParserCtxt, xmlSchemaNewParserCtxt(kJunitSchema));
  const auto schema = freedBy(xmlSchemaFree, xmlSchemaParse(parser.get()));
  ASSERT_TRUE(schema);
  const auto validator = freedBy(xmlSchemaFreeValidCtxt, xmlSchemaNewValidCtxt(schema.get()));
  for (const Scorecard& card : scorecardsOfEveryKind()) {
    EXPECT_EQ(xmlSchemaValidateDoc(validator.get(), parsedXml(render("junit", card, {})).get()), 0);
  }
}

TEST(Sarif, PointsAtTheStudentsLineWithAnEncodedPath) {
  const std::string sarif = render("sarif", scorecardsOfEveryKind().front(), {.sourcePrefix = "a"});
  EXPECT_EQ(jsonAt(sarif, "/runs/0/results/0/ruleId"), "\"tie-break\"");
  EXPECT_EQ(jsonAt(sarif, "/runs/0/results/0/locations/0/physicalLocation"),
            R"({"artifactLocation":{"uri":"a/my%20%C3%A9.java"},"region":{"startLine":4}})");
}

TEST(Sarif, FitsThePublishedSchema) {
  if (!std::filesystem::exists(kSarifSchema)) GTEST_SKIP() << "no " << kSarifSchema;
  for (const Scorecard& card : scorecardsOfEveryKind()) {
    EXPECT_EQ(schemaViolations(readFile(kSarifSchema), render("sarif", card, {})), "");
  }
}

}  // namespace
}  // namespace hangjury
