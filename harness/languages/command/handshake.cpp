#include "harness/languages/command/handshake.h"

#include <fmt/format.h>

#include "harness/languages/protocol.h"
#include "harness/languages/wire.h"
#include "reference/support/printable.h"
#include "reference/support/strings.h"

namespace hangjury {
namespace {

constexpr double kGreetingSeconds = 5;
constexpr double kFirstReplySeconds = 1;
constexpr double kGlanceSeconds = 0.2;

/// Waits for a line on descriptor 4. Throws ProtocolError if `expected` turns up elsewhere.
LineReader::Stop awaitLine(Process& process, LineReader& reader, std::string_view expected,
                           double untilClock) {
  LineReader::Stop stop = LineReader::Stop::TimeUp;
  while (stop == LineReader::Stop::TimeUp && process.clock() < untilClock) {
    stop = reader.next(process.clock() + kGlanceSeconds);
    const bool stillWorking = stop == LineReader::Stop::TimeUp && process.idleSeconds() == 0;
    if (stop == LineReader::Stop::None || stillWorking) continue;
    for (const std::string& line : splitLines(process.output())) {
      if (trimmed(line) != expected) continue;
      throw ProtocolError(line,
                          "that went to standard output or standard error, but replies belong on "
                          "descriptor 4");
    }
  }
  return stop;
}

std::string describeSilence(Process& process, LineReader::Stop stop) {
  if (!process.replies().empty() && !process.replies().ends_with('\n')) {
    const std::string& replies = process.replies();
    return ProtocolError(replies.substr(replies.rfind('\n') + 1), "a line feed must follow").what();
  }
  std::string text = stop == LineReader::Stop::Ended
                         ? fmt::format("the adapter {} before it was ready.", process.ending())
                         : fmt::format(
                               "the adapter did not send \"ready\" on descriptor 4 within {} s. "
                               "It must greet first, and flush what it writes.",
                               kGreetingSeconds);
  const std::string output = quotedOutput(process.output());
  if (!output.empty()) text += " It wrote:\n" + output;
  return text + childProcessAdvice(output);
}

}  // namespace

std::optional<std::string> handshakeFailure(Cell& cell, const Command& adapter) {
  const std::unique_ptr<Process> process = cell.start(adapter);
  LineReader reader(*process);
  try {
    Greeting greeting;
    do {
      const auto stop =
          awaitLine(*process, reader, greeting.begun ? "ready" : "hangjury 1", kGreetingSeconds);
      if (stop != LineReader::Stop::None) return describeSilence(*process, stop);
    } while (!readGreetingLine(reader.line(), greeting));
    // Any other trouble with a game may be the submission's, which the games will find.
    process->send("game careful reuse\n");
    awaitLine(*process, reader, "done", process->clock() + kFirstReplySeconds);
  } catch (const ProtocolError& error) {
    return error.what();
  }
  return std::nullopt;
}

std::string childProcessAdvice(const std::string& output) {
  const std::string text = lowercased(output);
  const auto has = [&](std::string_view words) { return text.find(words) != std::string::npos; };
  const bool refused = has("not permitted") || has("eperm");
  if (!has("cannot fork") && !has("fork: ") && !(refused && (has("spawn") || has("fork")))) {
    return "";
  }
  return "\nIt tried to start another process, which the sandbox forbids. Give --command the real "
         "program rather than a launcher, or have the script do nothing but \"exec PROGRAM\".";
}

}  // namespace hangjury
