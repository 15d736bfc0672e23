#include "golden/classic/transcript.h"

#include <filesystem>

#include "properties/classic/reading/recognizer.h"
#include "reference/support/embedded.h"
#include "reference/support/encoding.h"
#include "reference/support/strings.h"

namespace hangjury {

EmbeddedFiles classicTranscriptFiles();

namespace classic {
namespace {

std::string afterColon(std::string_view line) {
  return std::string(trimmed(line.substr(line.find(':') + 1)));
}

std::string translated(const PrintedMessage& said, const Wording& wording, int misses) {
  std::vector<std::string> values{toUtf8(said.fit.values[0]), toUtf8(said.fit.values[1])};
  if (said.message == Message::Status) values[0] = wording.phraseAfter(misses);
  if (said.message == Message::WrongGuesses && misses == 0) values[0] = wording.say(Message::None);
  return std::string(trimmed(wording.say(said.message, values)));
}

RecordedGame readTranscript(const EmbeddedFile& file, Recognizer& english, const Wording& wording) {
  const std::vector<std::string> lines = splitLines(decodeText(file.bytes).text);
  RecordedGame transcript{
      std::filesystem::path(file.name).stem(),
      {std::vector{afterColon(lines.at(0))}, std::stoi(afterColon(lines.at(1)))}};

  const std::string prompt = english.wording().say(Message::Prompt);
  std::vector<std::string> pieces(1);
  for (const std::string& line : std::span(lines).subspan(2)) {
    if (line.starts_with(prompt)) {
      transcript.scenario.typed.push_back(afterColon(line));
      pieces.back() += prompt;
      pieces.emplace_back();
    } else {
      pieces.back() += line + '\n';
    }
  }

  int misses = 0;
  for (const std::vector<PrintedMessage>& piece : english.messagesIn(pieces)) {
    transcript.output.emplace_back();
    for (const PrintedMessage& said : piece) {
      if (said.message == Message::Round) misses = 0;
      if (said.message == Message::Miss) ++misses;
      transcript.output.back().push_back(translated(said, wording, misses));
    }
  }
  return transcript;
}

}  // namespace

std::vector<RecordedGame> builtInTranscripts(const Wording& wording) {
  Recognizer english{Wording(SpokenLanguage::English)};
  std::vector<RecordedGame> transcripts;
  for (const EmbeddedFile& file : classicTranscriptFiles()) {
    transcripts.push_back(readTranscript(file, english, wording));
  }
  return transcripts;
}

}  // namespace classic
}  // namespace hangjury
