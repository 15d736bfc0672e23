#include "harness/handouts/checker/checker.h"

#include <absl/strings/escaping.h>

#include "harness/handouts/checker/recording.h"
#include "harness/intake/archives/archive.h"
#include "reference/support/embedded.h"

namespace hangjury {

EmbeddedFiles checkerFiles();
EmbeddedFiles checkerJar();
EmbeddedFiles javaJar();
EmbeddedFiles pythonAdapterFiles();

namespace {

constexpr auto kRecordingEntry = "recording.txt";

void copyClasses(EmbeddedFiles jars, ArchiveWriter& writer) {
  ArchiveReader reader = ArchiveReader::ofBytes(jars[0].bytes);
  while (const std::optional<ArchiveEntry> entry = reader.next()) {
    if (entry->path.starts_with("hangjury/") && entry->path.ends_with(".class"))
      writer.add(entry->path, reader.read(SIZE_MAX).value());
  }
}

Handout javaChecker(const std::string& recording) {
  const std::string name = "hangjury-checker.jar";
  const auto fill = [&](ArchiveWriter& writer) {
    copyClasses(javaJar(), writer);
    copyClasses(checkerJar(), writer);
    writer.add(kRecordingEntry, recording);
  };
  return {{"Check.java", std::string(embedded(checkerFiles(), "java/Check.java"))},
          {name, archiveBytes(name, fill)}};
}

/// One file, whose last lines hold a zip of the modules and the recording.
Handout pythonChecker(const std::string& recording) {
  constexpr std::string_view kFolder = "python/";
  constexpr size_t kLineLength = 96;
  const std::string zip = archiveBytes("checker.zip", [&](ArchiveWriter& writer) {
    for (const auto& [name, text] : pythonAdapterFiles()) {
      if (!name.starts_with("hangjury_adapter/edits/")) writer.add(std::string(name), text);
    }
    for (const auto& [name, text] : checkerFiles()) {
      if (name.starts_with("python/hangjury_checker/")) {
        writer.add(std::string(name.substr(kFolder.size())), text);
      }
    }
    writer.add(kRecordingEntry, recording);
  });
  const std::string encoded = absl::Base64Escape(zip);
  std::string lines;
  for (size_t i = 0; i < encoded.size(); i += kLineLength) {
    lines += encoded.substr(i, kLineLength) + '\n';
  }
  return {{"check.py", filledIn(embedded(checkerFiles(), "python/check.py"), {{"ZIP", lines}})}};
}

}  // namespace

std::vector<std::string> checkerLanguages(const Rubric& rubric) {
  std::vector<std::string> languages = languagesOf(rubric);
  std::erase_if(languages, [&](const std::string& language) {
    return rubric.api.isConsoleProgram || (language != "java" && language != "python");
  });
  return languages;
}

Handout offlineChecker(const GradingSetup& setup, const std::string& language) {
  const std::string recording = checker::writeRecording(setup, language);
  return language == "java" ? javaChecker(recording) : pythonChecker(recording);
}

}  // namespace hangjury
