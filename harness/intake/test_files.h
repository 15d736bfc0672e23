#pragma once

#include <string>
#include <utility>
#include <vector>

#include "harness/intake/intake.h"
#include "reference/support/temporary_folder.h"

// Submissions and downloads made up for tests.
namespace hangjury {

/// Paths and their bytes.
using TestFiles = std::vector<std::pair<std::string, std::string>>;

inline constexpr const char* kJavaClass = "public class HangmanManager {}\n";

enum class Packing { Zip, EncryptedZip, Tar, TarGz };

/// The bytes of an archive. Content of the form "-> target" makes a symbolic link.
std::string packed(const TestFiles& files, Packing packing = Packing::Zip);

/// A temporary folder that holds `files`.
class TestFolder : public TemporaryFolder {
 public:
  explicit TestFolder(const TestFiles& files);
  TestFolder(std::initializer_list<TestFiles::value_type> files) : TestFolder(TestFiles(files)) {}
};

/// Options that look for the classes which the tests hand in.
IntakeOptions testOptions(const std::string& language = "");

Submission takeInFolder(const TestFiles& files, const IntakeOptions& options = testOptions());
Submission takeInFile(const std::string& name, const std::string& bytes);

std::vector<std::string> namesOf(const Submission& submission);
std::vector<std::string> pathsOf(const Submission& submission);

/// Little-endian with a byte-order mark, as Windows saves it.
std::string asUtf16(std::string_view utf8);

}  // namespace hangjury
