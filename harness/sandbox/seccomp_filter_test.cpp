// The lists of allowed calls and files must be long enough for real toolchains.

#include "harness/sandbox/testing/fixture.h"
#include "reference/support/embedded.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles sandboxGreeters();

namespace {

class Toolchains : public LayeredTest {
 protected:
  void SetUp() override {
    LayeredTest::SetUp();
    if (!cell) return;
    for (const EmbeddedFile& file : sandboxGreeters()) cell->write(file.name, file.bytes);
    command.limits.addressSpaceMegabytes = 0;
  }

  static bool installed(const std::string& program) { return access(program.c_str(), X_OK) == 0; }

  void build(const std::string& line) {
    const auto process = cell->start(
        {.arguments = splitWords(line), .profile = Profile::Build, .limits = command.limits});
    finish(*process, 60);
    EXPECT_EQ(process->exitStatus(), 0) << line << ' ' << process->ending() << process->output();
  }

  void expectGreeting(const std::vector<std::string>& arguments) {
    SCOPED_TRACE(arguments.front());
    command.arguments = arguments;
    command.console = true;
    const auto process = cell->start(command);
    EXPECT_EQ(finish(*process), Process::Event::WantsInput);
    EXPECT_EQ(process->replies(), "Name? ");
    process->send("Ada\n");
    process->closeInput();
    EXPECT_EQ(finish(*process), Process::Event::Ended);
    EXPECT_EQ(process->replies(), "Name? Hello, Ada\n");
    EXPECT_EQ(process->output(), "");
    EXPECT_EQ(process->exitStatus(), 0);
  }
};
INSTANTIATE_TEST_SUITE_P(Under, Toolchains, testing::Values("all", "seccomp", "seccomp_bubblewrap"),
                         LayeredTest::name);

TEST_P(Toolchains, RunScripts) {
  expectGreeting({cell->folder() / "greeter.sh"});
  if (installed("/usr/bin/python3")) expectGreeting({"/usr/bin/python3", "greeter.py"});
  if (installed("/usr/bin/node")) expectGreeting({"/usr/bin/node", "greeter.js"});
}

TEST_P(Toolchains, BuildAndRunJavaWithEveryJdk) {
  std::set<std::string> folders;
  std::error_code none;
  for (const auto& jdk : std::filesystem::directory_iterator("/usr/lib/jvm", none)) {
    if (installed(jdk.path() / "bin/javac")) folders.insert(canonical(jdk.path() / "bin"));
  }
  if (folders.empty()) GTEST_SKIP() << "no JDK";
  for (const std::string& bin : folders) {
    build(bin + "/javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 Greeter.java");
    expectGreeting({bin + "/java", "-XX:-UsePerfData", "Greeter"});
  }
}

TEST_P(Toolchains, BuildAndRunCppWithEitherLinkerAndTheSanitizers) {
  if (!installed("/usr/bin/g++")) GTEST_SKIP() << "no g++";
  build("/usr/bin/g++ greeter.cpp -o plain");
  expectGreeting({cell->folder() / "plain"});
  const std::string linker = installed("/usr/bin/mold") ? "mold" : "bfd";
  build("/usr/bin/g++ -fsanitize=address,undefined greeter.cpp -o checked -fuse-ld=" + linker);
  expectGreeting({cell->folder() / "checked"});
}

}  // namespace
}  // namespace hangjury
