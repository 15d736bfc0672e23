#include "harness/conformance/conformance.h"

#include <gmock/gmock.h>

#include "reference/evil/hangman_manager.h"

namespace hangjury {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Counts a letter once however often it shows, and copies the guesses to one address on each call.
class Careless : public HangmanManager {
 public:
  Careless(const Words& dictionary, int length, int max, const Contract& contract)
      : HangmanManager(dictionary, length, max, contract) {}

  int record(char guess) { return HangmanManager::record(guess) > 0 ? 1 : 0; }

  const std::set<char>& guesses() { return copy_ = std::set<char>(HangmanManager::guesses()); }

 private:
  std::set<char> copy_;
};

}  // namespace

template <>
struct ConformanceTraits<Careless> {
  static ConformanceOptions options() {
    return {.seed = 7, .contract = {.ties = {}, .separator = ""}};
  }

  static auto make(const Words& dictionary, int length, int max) {
    return std::make_unique<Careless>(dictionary, length, max, options().contract);
  }
};

namespace {

TEST(Conformance, HasOneTestForEachCheckAndTranscript) {
  std::set<std::string> wanted;
  for (const auto& [id, verdict] : conformanceOf<HangmanManager>()) {
    std::string name;
    for (size_t i = 0; i < id.size(); ++i) {
      const bool startsWord = i == 0 || std::isalpha(id[i - 1]) == 0;
      if (std::isalpha(id[i]) != 0) name += startsWord ? std::toupper(id[i]) : id[i];
    }
    wanted.insert(name);
  }
  std::set<std::string> registered;
  const testing::UnitTest& program = *testing::UnitTest::GetInstance();
  for (int i = 0; i < program.total_test_suite_count(); ++i) {
    const testing::TestSuite& suite = *program.GetTestSuite(i);
    for (int j = 0; suite.type_param() != nullptr && j < suite.total_test_count(); ++j) {
      registered.insert(suite.GetTestInfo(j)->name());
    }
  }
  EXPECT_EQ(registered, wanted);
}

TEST(Conformance, FailsOnlyTheBrokenRulesUnderTheGivenContract) {
  std::vector<std::string> failed;
  for (const auto& [id, verdict] : conformanceOf<Careless>()) {
    if (verdict.kind == ConformanceVerdict::Kind::Failed && !id.starts_with("transcript/")) {
      failed.push_back(id);
    }
  }
  EXPECT_THAT(failed, ElementsAre("record-count", "sets-stored"));
  EXPECT_EQ(conformanceOf<Careless>().at("transcript/tie").kind, ConformanceVerdict::Kind::Skipped);
}

TEST(Conformance, ReportsTheSmallestGameAndTheSeed) {
  EXPECT_THAT(conformanceOf<Careless>().at("record-count").report,
              AllOf(HasSubstr(R"(Careless(std::vector<std::string>{"aa"}, 2, 1);)"),
                    HasSubstr("m.record('a')"), HasSubstr("HANGJURY_SEED=7")));
}

}  // namespace
}  // namespace hangjury

INSTANTIATE_TYPED_TEST_SUITE_P(Reference, HangmanConformance, hangjury::HangmanManager);
